import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { tryParseDocuments } from "../../harness/files/documents.ts";
import { valuesEditor } from "../../harness/scenario/revisions/values-editor.ts";
import { asSveltosReads } from "../../harness/scenario/revisions/values-yaml.ts";
import { sameJson } from "../../harness/util/json.ts";
import { programPath } from "../support/programs.ts";
import { folderWith } from "./scratch.ts";

const REFUSED = "refused";

/** What the real Helm makes of each text, in one call. */
async function helmReadings(texts: string[]): Promise<unknown[]> {
  const chart = folderWith({
    "Chart.yaml": "{apiVersion: v2, name: probe, version: 1.0.0}",
    "texts.json": JSON.stringify(texts),
    "templates/out.yaml":
      '{{ range .Files.Get "texts.json" | fromJsonArray }}\n#= {{ fromYaml . | toJson }}{{ end }}\n',
  });
  const options = { encoding: "utf8", env: { HOME: chart }, maxBuffer: 2 ** 26 } as const;
  const output = execFileSync(await programPath("helm"), ["template", chart], options);
  const readings = [...output.matchAll(/^#= (.*)$/gm)].map(([, json]) => JSON.parse(json) ?? {});
  expect(readings).toHaveLength(texts.length);
  return readings.map((reading) => ("Error" in reading ? REFUSED : reading));
}

function ourReading(text: string): unknown {
  const documents = tryParseDocuments(asSveltosReads(text), { lenient: true });
  return documents ? (documents[0]?.value ?? {}) : REFUSED;
}

async function compare(texts: string[]) {
  const helm = await helmReadings(texts);
  return texts.map((text, index) => ({ text, helm: helm[index], ours: ourReading(text) }));
}

const pick = fc.constantFrom;
const join = (...parts: (string | fc.Arbitrary<string>)[]): fc.Arbitrary<string> =>
  fc.tuple(...parts.map((part) => (typeof part === "string" ? fc.constant(part) : part))).map((all) => all.join(""));
const some = (item: fc.Arbitrary<string>, between: string): fc.Arbitrary<string> =>
  fc.array(item, { minLength: 1, maxLength: 3 }).map((items) => items.join(between));

const indent = pick("", " ", "  ", "     ");
const gap = fc.oneof(pick("", " ", "\t"), join(pick("\n", " # c\n", "\n# c\n", "\n\n", "\n\t"), indent));
const lineEnd = pick("\n", "\n", " # c\n", "#c\n", "\t# c\n", "\n# c\n", "\n       # c\n", "\n \n", " \n", "\t\n");
const key = pick("a", "b", "c", '"d"', "e f", "on", "1", "g ");
const scalar = fc.oneof(
  pick(
    "x",
    "1",
    "yes",
    "0644",
    "1_0",
    "0x1F",
    "1e3",
    "~",
    "x y",
    "a:b",
    "-x",
    "a#b",
    "*base",
    "&k v",
    "http://h/p",
    "''",
    "!!str 1",
    "é",
  ),
  join('"p', gap, pick("q", "\\\n q", "- q", "k: q"), gap, '"'),
  join("'p", gap, "q'"),
);

function flow(depth: number): fc.Arbitrary<string> {
  if (depth === 0) return scalar;
  const item = join(gap, flow(depth - 1), gap);
  const pair = join(gap, key, pick(": ", ":\n", ":\t"), item);
  return fc.oneof(scalar, join("[", some(item, ","), pick("]", ",]")), join("{", some(pair, ","), "}"));
}

function block(margin: string, depth: number): fc.Arbitrary<string> {
  const inner = `${margin}  `;
  const text = join(
    pick(" |", " >", " |-", " |+", " >2"),
    lineEnd,
    some(join(inner, pick("t", " t", "# t", "", "\tt"), "\n"), ""),
  );
  const leaf = fc.oneof(
    join(pick(" ", "\t", `\n${inner}`), flow(2), lineEnd),
    text,
    join(` x\n${inner}y`, lineEnd),
    lineEnd,
  );
  const nested = () => [
    join(lineEnd, block(inner, depth - 1)),
    join(lineEnd, some(join(margin, "-", leaf), "")),
    join(
      `\n${margin}- `,
      block(inner, depth - 1).map((map) => map.trimStart()),
    ),
  ];
  const merge = `${margin}<<: *base\n`;
  const entry = join(margin, key, ":", depth === 0 ? leaf : fc.oneof(leaf, ...nested()));
  return some(fc.oneof({ arbitrary: entry, weight: 9 }, fc.constant(merge)), "");
}

const layout = fc.tuple(join("base: &base {a: 0}\n", block("", 2)), pick("\n", "\n", "\r\n"), fc.boolean());
const texts = fc
  .sample(layout, { seed: 4, numRuns: 2000 })
  .map(([text, newline, cut]) => (cut ? text.slice(0, -1) : text).replaceAll("\n", newline));

test("whatever its layout, what the real Helm reads is read, and means the same", async () => {
  const read = (await compare(texts)).filter(({ helm }) => helm !== REFUSED);
  expect(read.length).toBeGreaterThan(800);
  const differing = read.filter(({ helm, ours }) => !sameJson(helm, ours));
  expect(differing.toSorted((a, b) => a.text.length - b.text.length).slice(0, 5)).toEqual([]);
});

test("to the real Helm, an edit changes only the value that it sets", async () => {
  const read = (await compare(texts.slice(0, 1000))).filter(({ helm }) => helm !== REFUSED);
  const edited = read.map(({ text }) => {
    const editor = valuesEditor(text);
    editor.set(["z"], "no");
    return editor.text();
  });
  const readings = await helmReadings(edited);
  const differing = read
    .map(({ text, helm }, index) => ({
      text,
      edited: edited[index],
      wanted: { ...(helm as object), z: "no" },
      got: readings[index],
    }))
    .filter(({ wanted, got }) => !sameJson(wanted, got));
  expect(differing.toSorted((a, b) => a.text.length - b.text.length).slice(0, 5)).toEqual([]);
});

test("!!binary means what it does to the real Helm, after an edit too", async () => {
  const texts = ["aGk=", "|\n  aGkg\n  eW91", '"w6k="', "4oI/", "/+Cg7aCA", "MTIzNDU2", '""', "aGk", "a-k="].map(
    (value) => `a: !!binary ${value}\n`,
  );
  const results = await compare(texts);
  expect(results.map(({ ours }) => ours)).toEqual(results.map(({ helm }) => helm));
  const read = results.filter(({ helm }) => helm !== REFUSED);
  expect(read).toHaveLength(7);
  expect(await helmReadings(read.map(({ text }) => valuesEditor(text).text()))).toEqual(read.map(({ helm }) => helm));
});

test("a tag means what it does to the real Helm, after an edit too", async () => {
  const tags = ["!!int", "!!float", "!!bool", "!!null", "!!str", "!mine", "!", "!!set", "!!omap"];
  const values = ["1", "010", "'0x1F'", "1_0", "1.5", "yes", '"off"', "~", "''", "", "x", "{b, c: 1}", "[b: 1]"];
  const texts = tags.flatMap((tag) => values.map((value) => `a: ${tag} ${value}\n`));
  const read = (
    await compare([...texts, "a: !!timestamp 2020-01-01\n", "a: &a {b: 1}\nc:\n  !!merge <<: *a\n"])
  ).filter(({ helm }) => helm !== REFUSED);
  expect(read.length).toBeGreaterThan(80);
  expect(read.filter(({ helm, ours }) => !sameJson(helm, ours))).toEqual([]);
  const edited = await helmReadings(read.map(({ text }) => valuesEditor(text).text()));
  expect(read.filter(({ helm }, index) => !sameJson(helm, edited[index]))).toEqual([]);
});

test("aliases are refused just where the real Helm refuses them", async () => {
  const texts = [10, 120, 200, 400].flatMap((items) =>
    [120, 190, 200, 210, 400].map((uses) => `a: &a [${"x,".repeat(items)}]\nb: [${"*a,".repeat(uses)}]`),
  );
  const results = await compare(texts);
  expect(new Set(results.map(({ helm }) => helm === REFUSED)).size).toBe(2);
  expect(results.map(({ helm, ours }) => sameJson(helm, ours))).not.toContain(false);
});
