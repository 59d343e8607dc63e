import fc from "fast-check";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { planReleases } from "../../../harness/scenario/revisions/helm-releases.ts";
import { asSveltosReads } from "../../../harness/scenario/revisions/values-yaml.ts";

const NAMES = { repositoryURL: "https://example.com", chartName: "a", releaseName: "a", releaseNamespace: "a" };
const manifest = (object: object) => ({ object, placeOf: () => ({ file: "f.yaml" }) }) as never;

function releaseOf(
  entry: object,
  holders: { name: string; data: object; annotations?: object }[] = [],
  revisions = [] as object[],
) {
  const valuesFrom = holders.map(({ name }) => ({ kind: "ConfigMap", name }));
  const profile = manifest({ spec: { helmCharts: [{ ...NAMES, valuesFrom, ...entry }] } });
  const others = holders.map(({ data, ...metadata }) => manifest({ kind: "ConfigMap", metadata, data }));
  return planReleases({ sources: [], revisions } as never, profile, others).releases[0];
}

test.each<[string, object]>([
  ["a: |\n  x", { a: "x" }],
  ["a: |\n  x\n", { a: "x\n" }],
  ["a: >+\n  x\n  z", { a: "x z" }],
  ["a: |\n  x\n# end", { a: "x\n" }],
  ["a: |2\n    x\n  ", { a: "  x\n" }],
  ["a:\r\n  - |\r\n    x ", { "a[0]": "x " }],
  ["# c\n---\na: |\n  x\n---\nb: [", { a: "x\n" }],
  ["---\n---\na: 1", {}],
  ["a: !!binary |\n  aGkg\n  eW91\n", { a: "hi you" }],
  ["a: yes\non: 010\nb: 12345678901234567890", { a: true, true: 8, b: 12345678901234567000 }],
  ["a: &a {b: ~}\nc.d: {<<: *a, e: []}", { "a.b": null, '["c.d"].b': null, '["c.d"].e': [] }],
  ['a: !!float 1\nb: !!bool "yes"\nc: !!int 010\nd: !mine 1', { a: 1, b: true, c: 8, d: "1" }],
  ["{{ .Cluster.metadata.name }}: 1\nb: 2", { b: 2 }],
])("the values %j", (values, leaves) => {
  expect(releaseOf({ values })?.values).toEqual(leaves);
});

test.each(["a: !!int 1.5", "a: !!bool 1"])("%j is refused, as Helm refuses it", (values) => {
  expect(() => releaseOf({ values })).toThrow("does not fit its !!tag");
});

test("a last block scalar has a final newline only if the text has", () => {
  const lines = fc.array(fc.stringMatching(/^[a-z#|>-][a-z #:|]{0,8}$/), { minLength: 1 });
  fc.assert(
    fc.property(lines, (some) => {
      const text = stringify({ a: { b: `${some.join("\n")}\n` } }, { blockQuote: "literal" });
      expect(asSveltosReads(text)).toBe(text);
      expect(parse(asSveltosReads(text.slice(0, -1)))).toEqual({ a: { b: some.join("\n") } });
    }),
  );
});

test("`valuesFrom` goes by sorted key, and templates come last", () => {
  const template = { name: "t", annotations: { "projectsveltos.io/template": "ok" }, data: { v: "a: 9" } };
  const plain = { name: "p", data: { b: "a: 3\nk: b", a: "k: a", 9: "o: 9", 10: "o: 10" } };
  expect(releaseOf({ values: "a: 1" }, [template, plain])?.values).toEqual({ a: 9, k: "b", o: 9 });
});

test.each<[object, string, boolean]>([
  [{ reuseValues: true }, "b: 1", false],
  [{ reuseValues: true }, "a: 2", true],
  [{ reuseValues: true, resetValues: true }, "b: 1", true],
  [{}, "b: 1", true],
])("with %j after a: 1, are %j all the values? %s", (upgradeOptions, values, complete) => {
  const earlier = { deploys: { releases: [releaseOf({ values: "a: 1" })] } };
  expect(releaseOf({ values, options: { upgradeOptions } }, [], [earlier])?.valuesComplete).toBe(complete);
});
