import { expect, test } from "vitest";
import { sourceIgnore } from "../../harness/artifacts/source-ignore.ts";

const PATHS = ["a.yaml", "logo.png", ".github/ci.yaml", ".gitignore", "apps/a.yaml", "apps/old/a.yaml", "docs/a.yaml"];

test.each<[string, Record<string, string>, string | undefined, string[]]>([
  ["no rule", {}, undefined, ["logo.png", ".github/ci.yaml", ".gitignore"]],
  ["a rule, which ends the defaults", {}, "# why\r\ndocs/\r\n", [".gitignore", "docs/a.yaml"]],
  ["all but one folder", {}, "/*\n!/apps", ["a.yaml", "logo.png", ".github/ci.yaml", ".gitignore", "docs/a.yaml"]],
  ["a nested file", { "apps/.sourceignore": "/a.yaml" }, undefined, [".gitignore", "apps/a.yaml"]],
  ["the spec over a file", { ".sourceignore": "apps/" }, "!apps/old/a.yaml", [".gitignore", "apps/a.yaml"]],
])("with %s", (_, files, ofSpec, leftOut) => {
  expect(PATHS.filter(sourceIgnore(new Map(Object.entries(files)), ofSpec))).toEqual(leftOut);
});
