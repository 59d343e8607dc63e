import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseExclusions } from "../../../../harness/providers/embedded/stand-ins/drift-agent/exclusions.ts";
import { FEATURES, listedObjects } from "../../../../harness/providers/embedded/stand-ins/drift-agent/features.ts";
import { driftHash } from "../../../../harness/providers/embedded/stand-ins/drift-agent/hash.ts";
import { withValueAt } from "../../../../harness/util/field-path.ts";

const deployment = {
  apiVersion: "apps/v1",
  kind: "Deployment",
  metadata: { name: "web", namespace: "shop", labels: { tier: "front" } },
  spec: { replicas: 3, containers: [{ image: "a" }, { image: "b" }] },
};
const excluding = (path, target?) => parseExclusions([{ patch: `- op: remove\n  path: ${path}`, target }]);
const drifts = (object, path, value, exclusions = []) =>
  driftHash(object, exclusions) !== driftHash(withValueAt(object, path, value), exclusions);

describe("the drift hash", () => {
  it.each([
    ["spec.replicas", true],
    ["metadata.labels.tier", true],
    ["metadata.annotations.note", true],
    ["anything", true],
    ["status.readyReplicas", false],
    ["metadata.resourceVersion", false],
    ['metadata.annotations["deployment.kubernetes.io/revision"]', false],
  ])("a change of %s is drift: %s", (path, expected) => {
    expect(drifts(deployment, path, "7")).toBe(expected);
  });

  it("passes over a ConfigMap's annotations, and the rules of a role only if it is aggregated", () => {
    const role = { apiVersion: "rbac.authorization.k8s.io/v1", kind: "ClusterRole", metadata: { name: "r" } };
    const map = { apiVersion: "v1", kind: "ConfigMap", metadata: { name: "m" } };
    expect(drifts(map, "metadata.annotations.a", "b")).toBe(false);
    expect(drifts(role, "rules", [{}])).toBe(true);
    expect(drifts({ ...role, aggregationRule: {} }, "rules", [{}])).toBe(false);
  });

  it("ignores an excluded key, whatever its name, and no other", () => {
    const key = fc.stringMatching(/^[a-z~/.01]{0,5}[a-z]$/);
    fc.assert(
      fc.property(key, key, fc.jsonValue(), (excluded, other, value) => {
        const exclusions = excluding(`/spec/${excluded.replaceAll("~", "~0").replaceAll("/", "~1")}`);
        expect(drifts(deployment, ["spec", excluded], value, exclusions)).toBe(false);
        expect(drifts(deployment, ["spec", other], value, exclusions)).toBe(other !== excluded);
      }),
      { seed: 1 },
    );
  });

  it("excludes a field of one list item, and an annotation that is the only one", () => {
    const image = excluding("/spec/containers/1/image");
    expect(drifts(deployment, "spec.containers[1].image", "c", image)).toBe(false);
    expect(drifts(deployment, "spec.containers[0].image", "c", image)).toBe(true);
    expect(drifts(deployment, "metadata.annotations.a", "b", excluding("/metadata/annotations/a"))).toBe(false);
  });

  it.each([
    [{ group: "apps", version: "v1", kind: "Deployment", namespace: "shop", name: "web" }, true],
    [{ name: "w.*|other" }, true],
    [{ name: "we" }, false],
    [{ kind: "StatefulSet" }, false],
    [{ namespace: "other" }, false],
    [{ labelSelector: "tier in (front, back),!legacy" }, true],
    [{ labelSelector: "tier!=front" }, false],
    [{ annotationSelector: "note" }, false],
  ])("the target %j applies: %s", (target, applies) => {
    expect(drifts(deployment, "spec.replicas", 1, excluding("/spec/replicas", target))).toBe(!applies);
  });

  it("refuses a patch or a selector that it cannot follow", () => {
    expect(() => parseExclusions([{ patch: "- {op: add, path: /a, value: 1}" }])).toThrow(/not supported/);
    expect(() => excluding("/a", { labelSelector: "a=b=c" })).toThrow(/not a selector/);
  });
});

it("lists a chart's objects in its release's namespace, less those to be ignored", () => {
  const map = { group: "", version: "v1", kind: "ConfigMap" };
  const group = [
    { ...map, name: "a" },
    { ...map, name: "b", namespace: "own" },
    { ...map, name: "c", ignoreForConfigurationDrift: true },
  ];
  expect(listedObjects({ spec: { chartResources: [{ releaseNamespace: "release", group }] } }, FEATURES[0])).toEqual([
    { ...map, name: "a", namespace: "release" },
    { ...map, name: "b", namespace: "own" },
  ]);
});
