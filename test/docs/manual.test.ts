import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { buildProgram } from "../../harness/cli/program.ts";
import { STEP_KINDS } from "../../harness/steps/model/kinds.ts";
import { packagePath } from "../../harness/util/package-root.ts";
import { codeBlocks, PAGES } from "./pages.ts";

const prose = (text: string) => text.replace(/^```.*?^```$/gms, "");
const linksIn = (text: string) => [...prose(text).matchAll(/\]\((?!https?:)([^)\s]+)\)/g)].map(([, link]) => link);

/** What is in backticks, and each line of shell. */
const codeIn = (text: string) => [
  ...[...prose(text).matchAll(/`([^`]+)`/g)].map(([, span]) => span),
  ...codeBlocks(text).flatMap(({ language, code }) =>
    language === "sh" ? code.replaceAll("\\\n", "").split("\n") : [],
  ),
];

/** As GitHub makes them of headings. */
const anchorsOf = (text: string) =>
  [...prose(text).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w\- ]/g, "")
      .replaceAll(" ", "-"),
  );

function leadsSomewhere(page: string, link: string): boolean {
  const [path, anchor] = link.split("#");
  const target = path ? join(dirname(page), path) : page;
  return anchor ? anchorsOf(PAGES.get(target) ?? "").includes(anchor) : existsSync(packagePath(target));
}

const sourcesIn = (folder: string) =>
  readdirSync(packagePath(folder), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".ts"))
    .map((file) => readFileSync(packagePath(`${folder}/${file}`), "utf8"));

function missingFrom(pages: string[], names: string[]): string[] {
  const words = new Set(pages.flatMap((page) => codeIn(PAGES.get(page) ?? "").flatMap((span) => span.split(/\s/))));
  return [...new Set(names)].filter((name) => !words.has(name));
}

const { commands } = buildProgram(() => undefined);

test.each([...PAGES])("each link in %s leads to a file or a heading", (page, text) => {
  expect(linksIn(text).filter((link) => !leadsSomewhere(page, link))).toEqual([]);
});

test("each page that the source names is there", () => {
  const links = sourcesIn("harness").flatMap((text) => text.match(/\bdocs\/[\w-]+\.md(#[\w-]+)?/g) ?? []);
  expect(links).not.toEqual([]);
  expect(links.filter((link) => !leadsSomewhere("README.md", link))).toEqual([]);
});

test("the README links to every page", () => {
  const linked = ["README.md", ...linksIn(PAGES.get("README.md"))];
  expect([...PAGES.keys()].filter((page) => !linked.includes(page))).toEqual([]);
});

test("every command and flag is documented", () => {
  const names = commands.map((command) => command.name());
  const flags = commands.flatMap(({ options }) => options.map(({ long }) => long));
  expect(missingFrom(["docs/commands.md"], names)).toEqual([]);
  expect(missingFrom([...PAGES.keys()], flags)).toEqual([]);
});

test("every step is documented", () => {
  expect(missingFrom(["docs/steps.md"], Object.keys(STEP_KINDS))).toEqual([]);
});

test("every claim is documented", () => {
  const names = [...sourcesIn("harness/claims"), ...sourcesIn("harness/steps")].flatMap((text) =>
    [...text.matchAll(/name: "([a-z-]+)",\s+(cluster|says)/g)].map(([, name]) => name),
  );
  expect(names.length).toBeGreaterThan(40);
  expect(missingFrom(["docs/claims.md", "docs/outages.md"], names)).toEqual([]);
});

test("each example names a real command, with flags that it has", () => {
  const examples = [...PAGES.values()].flatMap(codeIn).filter((line) => /^fleetproof [a-z]/.test(line));
  const isWrong = (line: string) => {
    const [, name, ...words] = line.replace(/ [#|>].*/, "").split(/\s+/);
    const flags = commands.find((command) => command.name() === name)?.options.map(({ long }) => long);
    return !flags || words.some((word) => word.startsWith("--") && !flags.includes(word));
  };
  expect(examples.length).toBeGreaterThan(20);
  expect(examples.filter(isWrong)).toEqual([]);
});

// npx would fetch whatever package has that name on npm.
test("the command has one spelling", () => {
  const other = /npx fleetproof|npm run (-s )?fleetproof|cli\/main\.[jt]s/;
  expect([...PAGES].filter(([, text]) => other.test(text)).map(([page]) => page)).toEqual([]);
});
