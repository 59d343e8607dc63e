import { expect, test } from "vitest";
import { cluster, clusterProfile, type Files, planCheck, policy, repository, settings } from "../support/repository.ts";

const capi = (name: string, cidr: string, owner: string) => ({
  apiVersion: "cluster.x-k8s.io/v1beta1",
  kind: "Cluster",
  metadata: { name, namespace: "fleet", labels: { env: "prod" }, annotations: { owner } },
  spec: { clusterNetwork: { pods: { cidrBlocks: [cidr] } }, topology: { class: "small", version: "v1.34.3" } },
});
const FLEET = [capi("a", "10.0.0.0/16", "x"), capi("b", "10.0.0.0/16", "z"), capi("c", "10.1.0.0/16", "z")];
const web = (value: string) =>
  policy("web", `apiVersion: v1\nkind: ConfigMap\nmetadata: {name: web}\ndata:\n  a: '${value}'\n`, true);
const checked = (edits: Files, base: Files = {}) =>
  planCheck(
    repository(
      { "fleet.yaml": FLEET, "p.yaml": clusterProfile("web", { env: "prod" }), "web.yaml": web("1"), ...base },
      edits,
    ),
  );
const namesOf = ({ classes }) =>
  classes.flatMap(({ clusters, isAffected }) => (isAffected ? clusters.map((name) => name.slice(6)).join("") : []));

test.each([
  ["{{ index .Cluster.spec.clusterNetwork.pods.cidrBlocks 0 }}", ["ab", "c"]],
  ['{{ index .Cluster.metadata.annotations "owner" }}', ["bc", "a"]],
  ["{{ .Cluster.spec.topology.classRef.name }}", ["abc"]],
])("Cluster API clusters are of one class if they agree in %s", async (value, classes) => {
  const outcome = await checked({ "web.yaml": web(value) });
  expect(namesOf(outcome)).toEqual(classes);
  expect(outcome.plans[0].clusters[0]).toMatchObject({
    kind: "Cluster",
    spec: { topology: { classRef: { name: "small" } } },
  });
});

test.each<[string, Files, Files]>([
  ["a template that reads a status", { "web.yaml": web("{{ .Cluster.status.phase }}") }, {}],
  [
    "an edit to an annotation that a template reads",
    { "fleet.yaml": [capi("a", "10.0.0.0/16", "w"), ...FLEET.slice(1)] },
    { "web.yaml": web("{{ .Cluster.metadata.annotations.owner }}") },
  ],
])("%s is no pass", async (_, edits, base) => {
  expect((await checked(edits, base)).notChecked).toMatchObject([{ isTouched: true }]);
});

test("a reference whose name branches reaches the clusters of each branch", async () => {
  const name = '{{ if eq .Cluster.metadata.annotations.owner "x" }}web{{ else }}other{{ end }}';
  const base = {
    "p.yaml": clusterProfile(
      "web",
      { env: "prod" },
      { policyRefs: [{ kind: "ConfigMap", namespace: "default", name }] },
    ),
    "other.yaml": policy("other", [settings("other", { a: "1" })]),
  };
  expect(namesOf(await checked({ "other.yaml": policy("other", [settings("other", { a: "2" })]) }, base))).toEqual([
    "bc",
  ]);
});

test("a chart's version may come from a ConfigMap of each cluster's choosing", async () => {
  const chart = (version: string) => ({
    [`charts/${version}/Chart.yaml`]: { apiVersion: "v2", name: "shop", version },
  });
  const resource = {
    apiVersion: "v1",
    kind: "ConfigMap",
    namespace: "default",
    name: "v-{{ .Cluster.metadata.annotations.owner }}",
  };
  const helmCharts = [
    {
      ...{ repositoryURL: "oci://registry.fleetproof.svc:5000/charts", repositoryName: "local", chartName: "shop" },
      ...{
        chartVersion: '{{- index (getResource "V").data "version" -}}',
        releaseName: "shop",
        releaseNamespace: "shop",
      },
    },
  ];
  const spec = { policyRefs: undefined, helmCharts, templateResourceRefs: [{ identifier: "V", resource }] };
  const versions = (z: string) => ({
    "v.yaml": [settings("v-x", { version: "1.0.0" }), settings("v-z", { version: z })],
  });
  const base = {
    "p.yaml": clusterProfile("web", { env: "prod" }, spec),
    ...chart("1.0.0"),
    ...chart("2.0.0"),
    ...versions("1.0.0"),
  };
  const outcome = await checked(versions("2.0.0"), base);
  expect(namesOf(outcome)).toEqual(["bc"]);
  const { a, b } = outcome.plans[0].steps.at(-1).releases;
  expect([a, b].map((held) => Object.values(held)[0][0].version)).toEqual(["1.0.0", "2.0.0"]);
});

const set = (maxReplicas: number) => ({
  apiVersion: "lib.projectsveltos.io/v1beta1",
  kind: "ClusterSet",
  metadata: { name: "prod" },
  spec: { clusterSelector: { matchLabels: { env: "prod" } }, maxReplicas },
});
const BY_SET = {
  "fleet.yaml": [...FLEET, cluster("d", { env: "dev" })],
  "p.yaml": clusterProfile("web", {}, { clusterSelector: undefined, setRefs: ["prod"] }),
  "set.yaml": set(1),
};

test("every cluster that a set may pick is rehearsed, with a warning", async () => {
  const outcome = await checked({ "web.yaml": web("2") }, BY_SET);
  expect(namesOf(outcome)).toEqual(["abc"]);
  expect(outcome.warnings).toEqual([expect.stringContaining("picks only 1 of its 3 clusters")]);
});

test("a set that picks another number is no pass", async () => {
  expect(await checked({ "set.yaml": set(2) }, BY_SET)).toMatchObject({ verdict: "inconclusive" });
});

test("a template that reads its own cluster through getField makes classes", async () => {
  const resource = { apiVersion: "cluster.x-k8s.io/v1beta1", kind: "Cluster", name: "{{ .Cluster.metadata.name }}" };
  const base = {
    "p.yaml": clusterProfile("web", { env: "prod" }, { templateResourceRefs: [{ identifier: "me", resource }] }),
  };
  expect(namesOf(await checked({ "web.yaml": web("{{ getField `me` `metadata.annotations.owner` }}") }, base))).toEqual(
    ["bc", "a"],
  );
});

test.each([true, false])(
  "what the management cluster gets from a changed profile touches its reader; optional: %s",
  async (optional) => {
    const boot = (a: string) => ({
      "boot.yaml": [clusterProfile("boot", { env: "hub" }), policy("boot", [policy("made", [settings("a", { a })])])],
    });
    const base = {
      "hub.yaml": cluster("mgmt", { env: "hub" }, "mgmt"),
      "p.yaml": clusterProfile(
        "web",
        { env: "prod" },
        { policyRefs: [{ kind: "ConfigMap", namespace: "default", name: "made", optional }] },
      ),
      ...boot("1"),
    };
    expect((await checked(boot("2"), base)).notChecked).toMatchObject([
      { what: "ClusterProfile web", isTouched: true },
    ]);
  },
);
