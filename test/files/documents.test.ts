import fc from "fast-check";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { parseDocuments, readDocument } from "../../harness/files/documents.ts";
import { fileWith, refusal } from "./scratch.ts";

const valuesOf = (text, options?) => parseDocuments(text, "f.yaml", options).map(({ value }) => value);

test.each([
  ["empty documents", "---\n# none\n---\na: 1\n...\n---\n", [{ a: 1 }]],
  ["merges", "a: &a {x: 1, z: 1}\nb: {<<: *a, x: 2}", [{ a: { x: 1, z: 1 }, b: { x: 2, z: 1 } }]],
  ["a list of merges", "{<<: [{x: 1}, {x: 2, z: 2}]}", [{ x: 1, z: 2 }]],
  ["file modes", "defaultMode: 0644\nmode: 0o600", [{ defaultMode: 420, mode: 384 }]],
  ["dates and times", "[2020-01-01, 1:30, 1.0.0, 007]", [["2020-01-01", "1:30", "1.0.0", 7]]],
  ["quoted and tagged text", "['yes', !!str 1.10]", [["yes", "1.10"]]],
  ["a YAML 1.1 header", "%YAML 1.1\n---\na: 2020-01-01", [{ a: "2020-01-01" }]],
  ["JSON with tabs", '{\n\t"a": [\n\t\t"\\/"\n\t]\n}', [{ a: ["/"] }]],
  ["files joined with their BOMs", "\uFEFFa: 1\n---\n\uFEFFa: 2", [{ a: 1 }, { a: 2 }]],
])("reads %s", (_, text, values) => {
  expect(valuesOf(text)).toEqual(values);
});

test.each([
  ["a: 1\nb: yes", 'f.yaml:2: yes is true to Kubernetes but text in YAML 1.2; write true, or "yes" for text'],
  ["zone: 010", "f.yaml:1: 010 is the number 8 to Kubernetes but the number 10"],
  ["a: 1_000", "write 1000"],
  ["on: push", 'write "on"'],
  ["a: .inf", "JSON cannot hold"],
  ["commit: 1234e56", 'write "1234e56"'],
  ["a: 1\nb: 2\na: 3", 'f.yaml:3: the key "a" appears twice'],
  ["a: &a {x: 1}\nb:\n  x: 2\n  <<: *a", "f.yaml:4: this merge overrides"],
  ["a: &a [*a]", "no complete anchor"],
  ["a:\n\tb: 1", "f.yaml:2: YAML is indented with spaces"],
  ["a:\n\u00A0\u00A0b: 1", "no-break spaces"],
  ['{"a":1}\n{"a":2}', "f.yaml:2: not valid YAML"],
  ["a: {{ .Values.a }}", "template"],
  ["a: !vault x", "unknown !tag"],
  ["<<<<<<< HEAD\na: 1\n=======\na: 2\n>>>>>>> other", "merge conflict"],
])("refuses %j", (text, message) => {
  expect(refusal(() => valuesOf(text))).toContain(message);
});

test("takes many aliases of one anchor, but no explosion of them", () => {
  expect(valuesOf(`a: &a 1\nb: [${"*a, ".repeat(500)}]`)[0].b).toHaveLength(500);
  const levels = Array.from({ length: 12 }, (_, i) => `k${i + 1}: &k${i + 1} [${`*k${i}, `.repeat(9)}]`);
  expect(refusal(() => valuesOf(["k0: &k0 x", ...levels].join("\n")))).toContain("expands to more than");
});

test("refuses aliases that are few but expand to too much, in one document or in many", () => {
  const aliased = (uses) => `a: &a ${"x".repeat(100_000)}\nb: [${"*a,".repeat(uses)}]\n`;
  expect(refusal(() => valuesOf(aliased(200)))).toContain("f.yaml:2: this expands to more than the limit of 16");
  expect(refusal(() => valuesOf(Array(3).fill(aliased(60)).join("---\n")))).toContain("f.yaml:8: this expands");
});

test("takes 100 levels, and refuses more however they are written", () => {
  const nested = (levels, inner = "1") => "[".repeat(levels) + inner + "]".repeat(levels);
  expect(JSON.stringify(valuesOf(nested(100))[0])).toBe(nested(100));
  const texts = [nested(101), nested(50_000), "- ".repeat(50_000), `- &a ${nested(60)}\n- ${nested(60, "*a")}`];
  for (const text of texts) expect(refusal(() => valuesOf(text))).toMatch(/^f\.yaml:\d: .* limit of 100 levels$/);
});

test.each(['a: 1\nb: "x\nc: 2\nd: 3\ne: "4"\n', "a: 1\nb: [x\nc: 2\nd: 3\ne: 4\n"])(
  "blames what is not closed in %j near its start",
  (text) => expect(refusal(() => valuesOf(text))).toMatch(/^f\.yaml:[23]: not valid YAML/),
);

test("does not quote a password, nor anything of a text that is secret", () => {
  expect(refusal(() => valuesOf("adminPassword: *hunter2"))).not.toContain("hunter");
  expect(refusal(() => valuesOf("hunter: 1\nhunter: 2", { secret: true }))).not.toContain("hunter");
});

test.each(["0123456", "*hunter2", "|hunter2", '"hunter\\q"', "!hunter2 x", "12345678901234567890", "'a' hunter2"])(
  "does not quote the Secret value %s",
  (value) => {
    const message = refusal(() => valuesOf(`stringData:\n  password: ${value}\nkind: Secret`));
    expect(message).toMatch(/^f\.yaml:2: /);
    expect(message).not.toMatch(/hunter|\\q|\d{4}/);
  },
);

test("finds the line of a path, or of its nearest ancestor", () => {
  const [, document] = parseDocuments("x: 1\n---\na:\n  list:\n    - p\n    - q: 1.10\n", "f.yaml");
  expect(document.placeOf(["a", "list", 1, "q"])).toEqual({ file: "f.yaml", line: 6 });
  expect(document.placeOf(["a", "list", 7, "z"]).line).toBe(4);
  expect(document.sourceOf(["a", "list", 1, "q"])).toBe("1.10");
});

test("takes another code page in a comment, but not in a value", () => {
  expect(readDocument(fileWith(Buffer.from("# café\na: 1", "latin1"))).value).toEqual({ a: 1 });
  expect(refusal(() => readDocument(fileWith(Buffer.from("a: 1\nb: café", "latin1"))))).toContain(":2: this line");
});

test("readDocument wants exactly one", () => {
  expect(refusal(() => readDocument(fileWith("# none")))).toContain("empty");
  expect(refusal(() => readDocument(fileWith("a: 1\n---\nb: 2")))).toContain(":3: a second document");
});

test("any JSON comes back the same, as JSON and as YAML", () => {
  const leaf = fc.oneof(fc.string(), fc.integer(), fc.boolean(), fc.constantFrom(null, "yes", "010", "1.10", 0.5));
  const key = fc.oneof(fc.string(), fc.constantFrom("__proto__", "on", "constructor")).filter((text) => text !== "<<");
  const { map } = fc.letrec((tie) => ({
    map: fc.dictionary(key, tie("node"), { maxKeys: 4 }),
    node: fc.oneof({ maxDepth: 3 }, leaf, fc.array(tie("node"), { maxLength: 3 }), tie("map")),
  }));
  const property = fc.property(map, (value) => {
    for (const text of [JSON.stringify(value, null, "\t"), stringify(value, { compat: "yaml-1.1" })]) {
      expect(JSON.stringify(valuesOf(text))).toBe(JSON.stringify([value]));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test("any text is read or refused, and never crashes", () => {
  const piece = fc.constantFrom(..."\n \t:-?,[]{}'\"#|>", "a", ": ", "- ", "&a ", "*a", "<<: ", "---\n", "!!int ", "1");
  const property = fc.property(fc.array(piece, { maxLength: 20, size: "max" }), (pieces) => {
    try {
      valuesOf(pieces.join(""));
    } catch (error) {
      expect(error.name).toBe("InputError");
    }
  });
  fc.assert(property, { seed: 2, numRuns: 2000 });
});
