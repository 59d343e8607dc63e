import { expect, test } from "vitest";
import { parseDocuments } from "../../harness/files/documents.ts";

test("too many tokens are refused before any is parsed, at the line where the limit is passed", () => {
  // The parser would stop at the nesting of the first line.
  const text = `a: ${"[".repeat(200)}${"]".repeat(200)}\nb: 1\nc: [${"1,".repeat(4_000_000)}]\n`;
  expect(() => parseDocuments(text, "values.yaml")).toThrow(/^values.yaml:3: .* 1000000 YAML tokens/);
});

test("too many lines are refused, also inside one scalar", () => {
  const text = `a: |\n x${"\n".repeat(16_000_000)} y\n`;
  expect(() => parseDocuments(text, "values.yaml")).toThrow(/^values.yaml:1000001: .* 1000000 lines/);
});
