import { expect, test } from "vitest";
import { z } from "zod";
import { documentOf, parseDocuments } from "../../harness/files/documents.ts";
import { suggest } from "../../harness/files/suggest.ts";
import { validate } from "../../harness/files/validate.ts";
import { refusal } from "./scratch.ts";

const problems = (schema, text) => refusal(() => validate(schema, parseDocuments(text, "f.yaml")[0])).split("\n");

test("lists every problem in the file's order, and a misspelt field once", () => {
  const schema = z.strictObject({
    version: z.string(),
    replicas: z.int().min(1),
    mode: z.enum(["Continuous", "OneTime"]),
    clusters: z.array(z.strictObject({ name: z.string(), wait: z.boolean().optional() })),
    owner: z.string().regex(/-team$/, "must be a team"),
  });
  const text = "owner: me\nversion: 1.10\nreplicas: 0\nmode: Continous\nclusters:\n- nmae: a\n- wait: 'true'";
  expect(problems(schema, text)).toEqual([
    "f.yaml:1: owner: must be a team",
    'f.yaml:2: version: expected text, found the number 1.10; write "1.10"',
    "f.yaml:3: replicas: must be at least 1",
    'f.yaml:4: mode: expected Continuous or OneTime, found "Continous" (did you mean "Continuous"?)',
    'f.yaml:6: clusters[0].nmae: unknown field (did you mean "name"?)',
    "f.yaml:7: clusters[1].name: this field is required",
    'f.yaml:7: clusters[1].wait: expected true or false, found "true"; remove the quotes',
  ]);
});

test("picks the alternative that was meant", () => {
  const step = z.union([
    z.strictObject({ rollout: z.strictObject({ file: z.string(), by: z.string() }) }),
    z.strictObject({ drift: z.strictObject({ target: z.string() }) }),
    z.literal("pause"),
  ]);
  expect(problems(step, "drift: {}")).toEqual(["f.yaml:1: drift.target: this field is required"]);
  expect(problems(step, "drfit: {}")).toEqual(['f.yaml:1: drfit: unknown field (did you mean "drift"?)']);
  expect(problems(z.array(step), "[3]")).toEqual(['f.yaml:1: [0]: expected a map or "pause", found the number 3']);
  const tagged = z.discriminatedUnion("kind", [
    z.object({ kind: z.literal("chart") }),
    z.object({ kind: z.literal("file") }),
  ]);
  expect(problems(tagged, "kind: chrat")[0]).toContain('did you mean "chart"');
});

test("works with no lines, and returns the schema's output", () => {
  const schema = z.strictObject({ name: z.string(), size: z.int().default(2) });
  expect(validate(schema, documentOf({ name: "a" }, "s.ts"))).toEqual({ name: "a", size: 2 });
  expect(refusal(() => validate(schema, documentOf({ name: [] }, "s.ts")))).toBe(
    "s.ts: name: expected text, found a list",
  );
});

test("suggests only what is close", () => {
  expect(suggest("plainHttp", ["plainHTTP", "ca"])).toBe(' (did you mean "plainHTTP"?)');
  expect(suggest("production", ["pilot", "second"])).toBe("");
});
