import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderWith } from "../files/scratch.ts";
import { helmChart, init } from "./planned.ts";
import { content, DEPLOYMENT, DETECTS, PROD, policy, profile, SETTINGS } from "./profiles.ts";

describe("who is reached", () => {
  test("matchExpressions give each cluster another of the values, as text", async () => {
    const matchExpressions = [{ key: "gpu", operator: "In", values: ["true", "1.10"] }];
    const { plan } = await init([profile({ clusterSelector: { matchExpressions }, ...policy() }), content([SETTINGS])]);
    expect(plan.clusters.map(({ labels }) => labels.gpu)).toEqual(["true", "1.10", "other"]);
  });

  test("the bystander misses by another label than the version's", async () => {
    const matchLabels = { "projectsveltos.io/k8s-version": "v1.34.3", env: "prod" };
    const { plan } = await init([profile({ clusterSelector: { matchLabels }, ...policy() }), content([SETTINGS])]);
    expect(plan.clusters.at(-1)).toMatchObject({ name: "bystander", labels: { ...matchLabels, env: "other" } });
  });

  test("clusterRefs become clusters, and the first is the pilot", async () => {
    const refs = ["east", "west"].map((name) => ({ kind: "SveltosCluster", name, namespace: "edge" }));
    const reachOf = async (spec) => (await init([profile({ ...spec, ...policy() }), content([SETTINGS])])).reach;
    expect(await reachOf({ clusterRefs: refs })).toEqual(["pilot: east", "widen: west"]);
    expect(await reachOf({ clusterRefs: [refs[0]] })).toEqual(["rollout: east"]);
    expect(await reachOf({ clusterRefs: refs, ...PROD })).toEqual(["pilot: pilot", "widen: east,west,second"]);
  });

  test("clusters that are named as Cluster API's are", async () => {
    const clusterRefs = ["east", "west"].map((name) => ({ kind: "Cluster", name, namespace: "edge" }));
    const { reach, plan } = await init([profile({ clusterRefs, ...PROD, ...policy() }), content([SETTINGS])]);
    expect(reach).toEqual(["pilot: pilot", "widen: east,west,second"]);
    expect(plan.clusters.filter(({ kind }) => kind).map(({ name }) => name)).toEqual(["east", "west"]);
  });

  test("clusters are named and labelled after the objects that templated references need", async () => {
    const name = "{{ .Cluster.metadata.name }}-in-{{ index .Cluster.metadata.labels `zone` }}";
    const { plan } = await init([
      profile({ ...PROD, policyRefs: [{ kind: "ConfigMap", name }] }),
      content([SETTINGS], { name: "shop-in-eu", namespace: "retail" }),
      content([DEPLOYMENT], { name: "depot-in-us", namespace: "retail" }),
    ]);
    expect(plan.clusters.slice(0, 2)).toMatchObject([
      { name: "shop", namespace: "retail", labels: { zone: "eu" } },
      { name: "depot", namespace: "retail", labels: { zone: "us" } },
    ]);
    expect(plan.steps.map((step) => step.expect.map(({ kind }) => kind))).toEqual([["ConfigMap"], ["Deployment"]]);
  });

  test("a Profile has a matching neighbour in another namespace", async () => {
    const objects = [
      profile({ ...PROD, ...policy() }, { namespace: "eng" }),
      content([SETTINGS], { namespace: "eng" }),
    ];
    const { plan, reach } = await init(objects);
    expect(plan.clusters.map(({ namespace }) => namespace)).toEqual(["eng", "eng", "eng", "elsewhere"]);
    expect(reach).toEqual(["pilot: pilot", "widen: second"]);
  });

  test("a prerequisite in the same file goes first", async () => {
    const { reach } = await init([
      profile({ ...PROD, ...policy(), dependsOn: ["base"] }),
      profile(policy("basics"), { name: "base" }),
      content([DEPLOYMENT]),
      content([SETTINGS], { name: "basics" }),
    ]);
    expect(reach).toEqual(["prerequisite-base: ", "pilot-web: pilot", "widen-web: second"]);
  });

  test("clusters get the labels that templates read, and the namespace that a bare reference needs", async () => {
    const settings = { ...SETTINGS, data: { zone: "{{ .Cluster.metadata.labels.zone }}" } };
    const template = content([settings], { namespace: "team", annotations: { "projectsveltos.io/template": "ok" } });
    const { plan } = await init([profile({ ...PROD, policyRefs: [{ kind: "ConfigMap", name: "content" }] }), template]);
    expect(plan.clusters[1]).toEqual({ name: "second", namespace: "team", labels: { env: "prod", zone: "example" } });
  });
});

describe("the drift", () => {
  const initWith = (objects, more = {}) =>
    init([profile({ ...PROD, ...DETECTS, ...policy(), ...more }), content(objects)]);
  const annotations = { "projectsveltos.io/driftDetectionIgnore": "ok" };
  const ignored = { ...DEPLOYMENT, metadata: { ...DEPLOYMENT.metadata, annotations } };

  test("avoids what Sveltos is told to leave alone", async () => {
    const driftExclusions = [{ paths: ["/spec/replicas"], target: { kind: "Deployment" } }];
    const onSettings = { 'data["app.conf"]': "drifted" };
    expect((await initWith([SETTINGS, DEPLOYMENT])).drift.set).toEqual({ "spec.replicas": 1 });
    expect((await initWith([SETTINGS, ignored])).drift.set).toEqual(onSettings);
    expect((await initWith([SETTINGS, DEPLOYMENT], { driftExclusions })).drift.set).toEqual(onSettings);
  });

  test("has a step of its own for an exclusion", async () => {
    const driftExclusions = [{ paths: ["/spec/replicas"], target: { kind: "Deployment" } }];
    const { plan } = await initWith([SETTINGS, DEPLOYMENT], { driftExclusions });
    expect(plan.steps.at(-2)).toMatchObject({ name: "exclusion", ignored: true, set: { "spec.replicas": 3 } });
  });

  test("is a deletion where there is no field to change", async () => {
    const { drift } = await initWith([{ apiVersion: "v1", kind: "ServiceAccount", metadata: { name: "robot" } }]);
    expect(drift.target).toEqual({ apiVersion: "v1", kind: "ServiceAccount", namespace: "default", name: "robot" });
    expect(drift.set).toBeUndefined();
  });

  test("is a comment, with the reason, where it could not pass", async () => {
    const continuous = await initWith([DEPLOYMENT], { syncMode: "Continuous" });
    expect(continuous.drift).toBeUndefined();
    expect(continuous.text).toMatch(/syncMode is Continuous[\s\S]*# - drift:[\s\S]*# +target: .*name: web/);
    expect((await initWith([ignored])).text).toContain("No object was found");
  });
});

describe("refusals", () => {
  const widget = { apiVersion: "example.com/v1", kind: "Widget", metadata: { name: "w" } };
  const contradiction = { ...PROD.clusterSelector, matchExpressions: [{ key: "env", operator: "DoesNotExist" }] };
  const secret = { apiVersion: "v1", kind: "Secret", metadata: { name: "s" }, stringData: { a: "" } };

  test.each([
    [
      policy("absent"),
      /:\d+: spec\.policyRefs\[0\]: ConfigMap default\/absent is missing.*kubectl get configmap absent/,
    ],
    [policy("content", "other"), /has ConfigMap default\/content instead/],
    [{ policyRefs: [{ kind: "GitRepository", name: "g" }] }, /GitRepository fleet\/g is missing.*--source g=DIRECTORY/],
    [{ policyRefs: [{ kind: "Secret", name: "s" }] }, /only if its type is addons\.projectsveltos\.io/],
    [{ dependsOn: ["base"] }, /ClusterProfile base is missing/],
    [{ dependsOn: ["web"] }, /circle: web → web/],
    [{ clusterRefs: [{ kind: "Node", name: "c", namespace: "edge" }] }, /kind must be SveltosCluster or Cluster/],
    [{ clusterSelector: "env=prod" }, /write env=prod as \{matchLabels/],
    [{ setRefs: ["prod"] }, /ClusterSet/],
    [{ syncMode: "DryRun" }, /nothing to prove/],
    [{ clusterSelector: {} }, /selects no cluster/],
    [{ clusterSelector: contradiction }, /contradict/],
    [policy("widgets"), /Widget\.example\.com, and nothing in the file installs the CRD/],
    [helmChart("oci://registry.fleetproof.svc:5000/charts"), /--chart/],
    [helmChart("https://127.0.0.1:1", { signatureVerification: { provider: "Keyless" } }), /no signatures/],
  ])("%j", async (spec, message) => {
    const out = folderWith({});
    const objects = [
      profile({ ...PROD, ...policy(), ...spec }),
      content([SETTINGS]),
      content([widget], { name: "widgets" }),
      secret,
    ];
    await expect(init(objects, { out })).rejects.toMatchObject({
      name: "InputError",
      message: expect.stringMatching(message),
    });
    expect(readdirSync(out)).toEqual([]);
  });

  test("nothing is overwritten", async () => {
    const out = folderWith({ "web.yaml": "mine" });
    await expect(init([profile({ ...PROD, ...policy() }), content([SETTINGS])], { out })).rejects.toThrow(
      "overwrites nothing",
    );
    expect(readFileSync(join(out, "web.yaml"), "utf8")).toBe("mine");
  });
});
