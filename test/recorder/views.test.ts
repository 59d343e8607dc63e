import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { HELM_RELEASE } from "../../harness/kube/objects.ts";
import { viewOf } from "../../harness/recorder/views/index.ts";

const SETTINGS = {
  quote: (message: string) => `<${message}>`,
  plannedStrings: new Set(["planned"]),
  withManagers: false,
};
const view = (object, paths: string[] = [], settings = {}) => viewOf(object, paths, { ...SETTINGS, ...settings });
const base64 = (data) => Buffer.from(data).toString("base64");

function object(apiVersion: string, kind: string, { metadata = {}, ...body } = {}) {
  return { apiVersion, kind, metadata: { namespace: "shop", name: "a", uid: "u", ...metadata }, ...body };
}

describe("any object", () => {
  const gadget = (body) => object("example.com/v1", "Gadget", { spec: { size: 1, other: "unlisted" }, ...body });

  test("keeps its identity and the listed fields alone", () => {
    const metadata = { resourceVersion: "7", generation: 2, deletionTimestamp: "2026-01-01T00:00:00Z" };
    const seen = view(gadget({ metadata }), ["spec.size", "spec.absent"]);
    expect(seen).toMatchObject({ kind: "Gadget", name: "a", uid: "u", rv: "7", generation: 2, deleting: true });
    expect(seen.fields).toStrictEqual({ "spec.size": 1 });
    expect(JSON.stringify(seen)).not.toContain("unlisted");
  });

  test.each([
    [{ spec: { size: 2 } }, true],
    [{ metadata: { labels: { a: "b" } } }, true],
    [{ metadata: { uid: "made again" } }, true],
    [{ metadata: { resourceVersion: "8", annotations: { a: "b" } } }, false],
    [{ status: { ready: true } }, false],
  ])("%j changes its content: %s", (change, changes) => {
    expect(view(gadget(change)).content !== view(gadget({})).content).toBe(changes);
  });

  test("names those who wrote last, status aside, only where there is no audit log", () => {
    const managedFields = [
      { manager: "helm", time: "2026-01-01T00:00:01Z" },
      { manager: "kubectl", time: "2026-01-01T00:00:02Z" },
      { manager: "argocd", time: "2026-01-01T00:00:02Z" },
      { manager: "controller", time: "2026-01-01T00:00:03Z", subresource: "status" },
    ];
    const managed = gadget({ metadata: { managedFields } });
    expect(view(managed).managers).toBeUndefined();
    expect(view(managed, [], { withManagers: true }).managers).toEqual({
      all: ["argocd", "helm", "kubectl"],
      last: ["argocd", "kubectl"],
    });
  });

  test("a Secret's values can be compared, but not read", () => {
    const secret = (password) => view(object("v1", "Secret", { data: { password } }), ["data.password", "data"]);
    const [one, other] = [secret(base64("hunter2")), secret(base64("hunter3"))];
    expect(JSON.stringify(one)).not.toMatch(new RegExp(`hunter2|${base64("hunter2")}`));
    expect(secret(base64("hunter2"))).toEqual(one);
    expect(other.fields["data.password"]).not.toBe(one.fields["data.password"]);
    expect(other.facts).not.toEqual(one.facts);
  });
});

describe("a workload", () => {
  const READY = { observedGeneration: 2, replicas: 3, updatedReplicas: 3, availableReplicas: 3 };
  const factsOf = (kind, status) =>
    view(object("apps/v1", kind, { metadata: { generation: 2 }, spec: { replicas: 3 }, status })).facts;

  test.each([
    [{}, { current: true, wanted: 3, available: 3 }],
    [{ observedGeneration: 1 }, { current: false }],
    [{ updatedReplicas: 2 }, { current: false }],
    [{ replicas: 4 }, { current: false }],
    [{ availableReplicas: undefined }, { current: true, available: 0 }],
    [{ conditions: [{ type: "ReplicaFailure", status: "True", message: "quota" }] }, { problem: "<quota>" }],
    [{ conditions: [{ type: "Progressing", status: "False", message: "late" }] }, { problem: "<late>" }],
    [{ conditions: [{ type: "Progressing", status: "True", message: "fine" }] }, { problem: undefined }],
  ])("with the status %j is %j", (status, facts) => {
    expect(factsOf("Deployment", { ...READY, ...status })).toMatchObject(facts);
  });

  test("a DaemonSet is counted by its nodes", () => {
    const status = { observedGeneration: 2, desiredNumberScheduled: 2, currentNumberScheduled: 2, numberAvailable: 1 };
    expect(factsOf("DaemonSet", { ...status, updatedNumberScheduled: 2 })).toMatchObject({
      current: true,
      wanted: 2,
      available: 1,
    });
    expect(factsOf("DaemonSet", { ...status, updatedNumberScheduled: 1 })).toMatchObject({ current: false });
  });
});

describe("a Helm release", () => {
  const RELEASE = {
    info: { status: "deployed" },
    chart: { metadata: { name: "web", version: "1.0.0" }, templates: [{ name: "a.yaml", data: base64("a") }] },
    config: { replicas: 2, nested: { mode: "planned", password: "hunter2" } },
    manifest: [
      "# Source: empty.yaml",
      "{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}}",
      "{apiVersion: v1, kind: List, items: [{apiVersion: apps/v1, kind: DaemonSet, metadata: {name: agent, namespace: other}}]}",
      "{apiVersion: v1, kind: ConfigMap, metadata: {name: about-a-Deployment}}",
    ].join("\n---\n"),
  };
  const factsOfData = (release: string) => {
    const metadata = { labels: { name: "site", version: "4" } };
    return view({ ...object("", "", { metadata, data: { release } }), ...HELM_RELEASE }).facts;
  };
  const factsOf = (release) => factsOfData(base64(base64(gzipSync(JSON.stringify(release)))));

  test("gives its chart and its workloads, and of its strings only the planned", () => {
    const facts = factsOf(RELEASE);
    expect(facts).toMatchObject({
      release: "site",
      revision: 4,
      status: "deployed",
      chart: "web",
      chartVersion: "1.0.0",
      values: { replicas: 2, "nested.mode": "planned", "nested.password": expect.stringMatching(/^sealed:/) },
      objects: 3,
      workloads: [
        { kind: "Deployment", namespace: "shop", name: "web" },
        { kind: "DaemonSet", namespace: "other", name: "agent" },
      ],
    });
    expect(JSON.stringify(facts)).not.toContain("hunter2");
  });

  test("tells two charts of one name and version apart", () => {
    const chart = { ...RELEASE.chart, templates: [{ name: "a.yaml", data: base64("b") }] };
    expect(factsOf({ ...RELEASE, chart }).fingerprint).not.toBe(factsOf(RELEASE).fingerprint);
  });

  test("that cannot be decoded is not taken for deployed", () => {
    expect(factsOfData(base64("damaged"))).toMatchObject({ status: "unreadable", objects: 0, workloads: [] });
  });
});

describe("Sveltos's objects", () => {
  const CONFIG = "config.projectsveltos.io/v1beta1";
  const spec = { syncMode: "Continuous", clusterSelector: { matchLabels: { a: "b" } } };
  const summary = (status, clusterProfileSpec = spec) =>
    view(
      object(CONFIG, "ClusterSummary", {
        spec: { clusterNamespace: "fleet", clusterName: "one", clusterProfileSpec },
        status,
      }),
    ).facts;

  test("a profile gives whom it selects, and the spec that a ClusterSummary must have", () => {
    const status = {
      matchingClusters: ["two", "one"].map((name) => ({ namespace: "fleet", name })),
      failedClusters: [{ failureMessage: "no" }, { failureMessage: "no" }],
    };
    const { facts } = view(object(CONFIG, "ClusterProfile", { spec, status }));
    expect(facts).toEqual({ spec: summary({}).spec, selects: ["fleet/one", "fleet/two"], messages: ["<no>"] });
    expect(summary({}, { ...spec, syncMode: "OneTime" }).spec).not.toBe(facts.spec);
  });

  test("a ClusterSummary gives each feature's state, and all that is wrong", () => {
    const status = {
      reconciliationSuspended: true,
      dependencies: "operator is not deployed",
      featureSummaries: [{ featureID: "Helm", status: "Failed", hash: base64([1, 255]), failureMessage: "timeout" }],
      helmReleaseSummaries: [{ conflictMessage: "taken" }],
    };
    expect(summary(status)).toMatchObject({
      cluster: "fleet/one",
      suspended: true,
      features: { Helm: { status: "Failed", hash: "01ff", failure: "<timeout>" } },
      messages: ["<taken>", "<operator is not deployed>"],
    });
    expect(summary({ dependencies: "All dependencies deployed" })).toMatchObject({ suspended: false, messages: [] });
  });

  test("a ClusterSummary names its releases, those that templates give too", () => {
    const release = (releaseName) => ({ releaseNamespace: "shop", releaseName });
    const spec = { clusterProfileSpec: { helmCharts: [release("web")] } };
    const status = { helmReleaseSummaries: [release("web"), release("db-east")] };
    const summary = object("config.projectsveltos.io/v1beta1", "ClusterSummary", { spec, status });
    expect(view(summary).facts.releases).toEqual(["shop/web", "shop/db-east"]);
  });

  const [watched, ignored] = [{ name: "a" }, { name: "b", ignoreForConfigurationDrift: true }];
  const finalized = { metadata: { finalizers: ["resourcesummaryfinalizer.projectsveltos.io"] } };
  test.each([
    [[ignored], {}, false],
    [[ignored], finalized, true],
    [[ignored], { status: {} }, true],
    [[watched, ignored], finalized, false],
    [[watched, ignored], { status: { resourceHashes: [watched] } }, true],
  ])("whether the agent has answered a ResourceSummary of %j with %j is %s", (resources, body, answered) => {
    const report = object("lib.projectsveltos.io/v1beta1", "ResourceSummary", { spec: { resources }, ...body });
    expect(view(report).facts).toMatchObject({ answered });
  });

  test("a ResourceSummary gives what drifted, and what the agent has yet to watch", () => {
    const entry = (name) => ({ group: "apps", version: "v1", kind: "Deployment", name });
    const group = [entry("watched"), entry("new"), { ...entry("ignored"), ignoreForConfigurationDrift: true }];
    const status = { helmResourceHashes: [entry("watched")], helmResourcesChanged: true, resourcesChanged: false };
    const report = object("lib.projectsveltos.io/v1beta1", "ResourceSummary", {
      spec: { chartResources: [{ group }] },
      status,
    });
    expect(view(report).facts).toMatchObject({
      listed: 3,
      unwatched: [expect.stringContaining("new")],
      changed: ["Helm"],
    });
  });
});

test.each([
  [[{ status: "Synced" }, { status: "OutOfSync", requiresPruning: true }], "Synced"],
  [[{ status: "OutOfSync" }, { status: "OutOfSync", requiresPruning: true }], "OutOfSync"],
  [[], "OutOfSync"],
])("an Application that Argo CD calls OutOfSync, with the resources %j, is %s", (resources, sync) => {
  const status = { sync: { status: "OutOfSync", revision: "sha256:a" }, resources };
  expect(view(object("argoproj.io/v1alpha1", "Application", { status })).facts).toMatchObject({
    sync,
    revision: "sha256:a",
  });
});
