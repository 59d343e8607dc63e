import fc from "fast-check";
import { applyPatch } from "rfc6902";
import { expect, test } from "vitest";
import { setFields } from "../../../harness/clients/kube/set-fields.ts";
import { formatPath } from "../../../harness/util/field-path.ts";

const REF = { apiVersion: "v1", kind: "Thing", name: "a" };

/** The patch that is sent, and the spec once an RFC 6902 implementation has applied it. */
async function patched(spec, fields) {
  const object = JSON.parse(JSON.stringify({ spec }));
  const operations = await setFields({ get: async () => ({ spec }), patch: async (_, patch) => patch }, REF, fields);
  expect(applyPatch(object, structuredClone(operations)).filter(Boolean)).toEqual([]);
  return { operations, spec: object.spec };
}

const removing = (...paths) => Object.fromEntries(paths.map((path) => [path, undefined]));

test.each([
  [removing("spec.args[2]", "spec.args[1]"), ["a", "d"]],
  [removing("spec.args[1]", "spec.args[2]"), ["a", "d"]],
  [removing("spec.args[1]", 'spec["args"][1]'), ["a", "c", "d"]],
  [{ ...removing("spec.args[0]", "spec.args[1]"), "spec.args[2]": "x", "spec.args[4]": "e" }, ["x", "d", "e"]],
  [{ "spec.args": ["a", "b"] }, ["a", "b"]],
  [removing("spec.args[4]", "spec.absent.field"), ["a", "b", "c", "d"]],
])("an index names an item of the list as it was: %#", async (fields, args) => {
  expect((await patched({ args: ["a", "b", "c", "d"] }, fields)).spec).toEqual({ args });
});

test.each(["x", undefined])("an index beyond the end is refused, with the value %s", async (value) => {
  await expect(patched({ args: [] }, { "spec.args[1]": value })).rejects.toMatchObject({
    status: 422,
    message: "cannot set spec.args[1] of Thing a: spec.args has no item 1",
  });
});

test("a long list gets one operation for each path", async () => {
  const args = Array.from({ length: 20_000 }, () => "same");
  const { operations } = await patched({ args }, { ...removing("spec.args[9]", "spec.args[10]"), "spec.args[11]": 1 });
  expect(operations).toEqual([
    { op: "replace", path: "/spec/args/11", value: 1 },
    { op: "remove", path: "/spec/args/10" },
    { op: "remove", path: "/spec/args/9" },
  ]);
});

test("any fields, in any order, are set or removed, and the patch names no other", async () => {
  const { node } = fc.letrec((tie) => ({
    node: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(0, "a", null),
      fc.array(tie("node"), { maxLength: 12 }),
      fc.dictionary(fc.constantFrom("a", "b/c", "~1", "0", "d.e"), tie("node"), { noNullPrototype: true }),
    ),
  }));
  const property = fc.asyncProperty(
    fc.array(node, { minLength: 3 }),
    fc.infiniteStream(fc.nat()),
    async (spec, dice) => {
      const edits = [];
      // Picks the edits, and works out their result with no path or pointer. A removed value is an empty list.
      const edit = (value, path) => {
        const roll = path.length === 1 ? 5 : dice.next().value % 6;
        if (roll < 2) edits.push({ path, value: roll === 0 ? "set" : undefined, order: dice.next().value });
        if (roll === 0) return ["set"];
        let result = value;
        if (Array.isArray(value)) result = value.flatMap((item, index) => edit(item, [...path, index]));
        else if (value && typeof value === "object") {
          const entries = Object.entries(value).flatMap(([key, item]) =>
            edit(item, [...path, key]).map((v) => [key, v]),
          );
          result = Object.fromEntries(entries);
        }
        return roll === 1 ? [] : [result];
      };
      const [expected] = edit(spec, ["spec"]);
      edits.sort((a, b) => a.order - b.order);
      const result = await patched(spec, Object.fromEntries(edits.map(({ path, value }) => [formatPath(path), value])));
      expect(result.spec).toEqual(expected);
      const pointerOf = ({ path }) => path.map((key) => `/${`${key}`.replace("~", "~0").replace("/", "~1")}`).join("");
      expect(result.operations.map(({ path }) => path).sort()).toEqual(edits.map(pointerOf).sort());
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 500 });
});
