import fc from "fast-check";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { chartVersionsIn } from "../../harness/sources/chart-index.ts";

test("a chart's versions are found in any layout, whatever the other entries say", () => {
  const name = fc.constantFrom("app", "app-two", "urls", "constructor", "10");
  const description = fc
    .array(fc.constantFrom("app:", "  app:", "- x", "", "entries:", "# x"))
    .map((l) => l.join("\n"));
  const version = fc.record({ version: fc.constantFrom("1.10", "2.0.0"), description, urls: fc.constant(["a.tgz"]) });
  const entries = fc.dictionary(name, fc.array(version, { maxLength: 3 }));
  const layout = fc.record({ indent: fc.constantFrom(2, 4), indentSeq: fc.boolean() });
  fc.assert(
    fc.property(entries, name, layout, fc.constantFrom("\n", "\r\n"), (all, chart, options, lineEnd) => {
      const index = stringify({ apiVersion: "v1", entries: all, generated: "now" }, options).replaceAll("\n", lineEnd);
      const wanted = Object.hasOwn(all, chart) ? all[chart] : [];
      expect(chartVersionsIn(index, chart)).toEqual(wanted.map(({ version }) => ({ version, url: "a.tgz" })));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  "entries:\n  app:\n  - version: 1.10\n  other:\n  - [unclosed\n",
  "entries:\r\n  other:\r\n  - [unclosed\r\n  app:\r\n  - version: 1.10\r\ngenerated: now\r\n",
  '---\nentries: # all\n\n    other:\n        - [unclosed\n    "app":\n        - version: 1.10\n...\n',
])("in %j the other charts are not parsed, even to find that one is absent", (index) => {
  expect(chartVersionsIn(index, "app")).toEqual([{ version: "1.10" }]);
  expect(chartVersionsIn(index, "ap")).toEqual([]);
});

test.each([
  "entries:\n  other: &all\n  - version: 1.10\n  app: *all\n",
  "entries:\n  ? app\n  : - version: 1.10\n",
  "entries:\n  {app: [{version: 1.10}]}\n",
])("%j is parsed whole", (index) => {
  expect(chartVersionsIn(index, "app")).toEqual([{ version: "1.10" }]);
});
