import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { loadPlan } from "../../harness/runner/load.ts";
import { withValueAt } from "../../harness/util/field-path.ts";
import {
  cluster,
  clusterProfile,
  deployment,
  type Files,
  git,
  planCheck,
  policy,
  repository,
  settings,
  write,
} from "../support/repository.ts";

const PROD = { env: "prod" };
const web = (value: string, isTemplate = false) =>
  policy(
    "web",
    `apiVersion: v1\nkind: ConfigMap\nmetadata: {name: web, namespace: default}\ndata:\n  a: '${value}'\n`,
    isTemplate,
  );
const FLEET = [
  cluster("a", { env: "prod", region: "eu", owner: "x" }),
  cluster("b", { env: "prod", region: "eu", owner: "w" }),
  cluster("c", { env: "prod", region: "us" }),
  cluster("d", { env: "dev" }),
];
const BASE: Files = { "fleet.yaml": FLEET, "profile.yaml": clusterProfile("web", PROD), "web.yaml": web("1") };
const checked = (edits: Files, base: Files = {}, options = {}) =>
  planCheck(repository({ ...BASE, ...base }, edits), options);
const namesOf = ({ classes }: Awaited<ReturnType<typeof checked>>, affected = true) =>
  classes
    .filter(({ isAffected }) => isAffected === affected)
    .map(({ clusters }) => clusters.map((name) => name.split("/")[1]).join(""));

describe("a change that Sveltos does not read", () => {
  it.each<[string, Files]>([
    ["nothing", {}],
    ["a README", { "README.md": "apiVersion: config.projectsveltos.io/v1beta1" }],
    ["YAML that is no object", { "values.yaml": "a: 1" }],
    ["broken YAML of something else", { "other.yaml": "a: [" }],
    ["an object that no profile names", { "other.yaml": settings("other", { a: "1" }) }],
    ["a moved file", { "web.yaml": null, "moved/web.yml": web("1") }],
    [
      "a label that nothing reads",
      { "fleet.yaml": [cluster("a", { env: "prod", region: "eu", owner: "z" }), ...FLEET.slice(1)] },
    ],
  ])("passes with no fleet: %s", async (_, edits) => {
    expect(await checked(edits)).toMatchObject({
      verdict: "pass",
      plans: [],
      summary: expect.stringContaining("touches nothing"),
    });
  });

  it("names a changed object that no profile reads", async () => {
    expect((await checked({ "other.yaml": settings("other", { a: "1" }) })).unreadFiles).toEqual(["other.yaml"]);
  });

  it("still sees an edit that Git was told to overlook", async () => {
    const root = repository(BASE);
    git(root, "update-index", "--assume-unchanged", "web.yaml");
    write(root, { "web.yaml": web("2") });
    expect((await planCheck(root)).plans).toHaveLength(1);
  });
});

describe("classes", () => {
  it.each([
    ["2", ["abc"], undefined],
    ["{{ .Cluster.metadata.labels.region }}", ["ab", "c"], undefined],
    ['{{ index .Cluster.metadata.labels "region" }}', ["ab", "c"], undefined],
    ["{{ .Cluster.metadata.name }}", ["abc"], "a template reads the cluster's name"],
    ['{{ if eq .Cluster.metadata.name "b" }}x{{ end }}', ["ac", "b"], "a template reads the cluster's name"],
    ["{{ toJson .Cluster.metadata.labels }}", ["abc"], "a template cannot be analysed"],
    ['{{ if hasKey .Cluster.metadata.labels "owner" }}x{{ end }}', ["a", "b", "c"], undefined],
  ])("of a policy with %s", async (value, classes, inferredBecause) => {
    const outcome = await checked({ "web.yaml": web(value, true) });
    expect(namesOf(outcome)).toEqual(classes);
    expect(outcome.classes[0]?.inferredBecause).toBe(inferredBecause);
    expect(outcome.plans[0]?.clusters).toHaveLength(classes.length + 1);
  });

  it("a changed label is a change", async () => {
    const outcome = await checked({ "fleet.yaml": [...FLEET.slice(0, 3), cluster("d", PROD)] });
    expect(outcome.classes.filter(({ isAffected }) => isAffected)).toMatchObject([
      { clusters: ["fleet/d"], gains: ["web"] },
    ]);
  });

  it("only the cluster whose own ConfigMap changes is affected", async () => {
    const policyRefs = [{ kind: "ConfigMap", namespace: "default", name: "web-{{ .Cluster.metadata.name }}" }];
    const own = (name: string, a: string) => policy(`web-${name}`, [settings("web", { a })]);
    const base = {
      "profile.yaml": clusterProfile("web", PROD, { policyRefs }),
      "web.yaml": ["a", "b", "c"].map((name) => own(name, "1")),
    };
    const outcome = await checked({ "web.yaml": [own("a", "1"), own("b", "2"), own("c", "1")] }, base);
    expect([namesOf(outcome), namesOf(outcome, false)]).toEqual([["b"], ["ac", "d"]]);
  });

  it("a prerequisite reaches the clusters of what depends on it", async () => {
    const base = {
      "profile.yaml": [
        clusterProfile("web", { env: "none" }),
        clusterProfile("app", { env: "dev" }, { dependsOn: ["web"] }),
      ],
      "app.yaml": policy("app", [settings("app", { a: "1" })]),
    };
    expect(namesOf(await checked({ "web.yaml": web("2") }, base))).toEqual(["d"]);
  });

  it("a batch's clusterRefs name its own clusters, a new one from the start", async () => {
    const refs = (...names: string[]) => ({
      "profile.yaml": clusterProfile(
        "web",
        {},
        {
          clusterSelector: undefined,
          clusterRefs: names.map((name) => ({
            apiVersion: "lib.projectsveltos.io/v1beta1",
            kind: "SveltosCluster",
            namespace: "fleet",
            name,
          })),
        },
      ),
    });
    const { plans, warnings } = await checked(
      { ...refs("a", "b", "e", "gone"), "e.yaml": cluster("e", {}) },
      refs("a", "b"),
    );
    expect(plans[0]?.revisions.map(({ objects }) => objects.at(-1).spec.clusterRefs.map(({ name }) => name))).toEqual([
      ["a"],
      ["a", "e"],
    ]);
    expect(plans[0]?.clusters.map(({ name }) => name)).toContain("e");
    expect(warnings).toEqual([expect.stringContaining("names fleet/gone")]);
  });

  it("run in batches, namesakes apart", async () => {
    const many = Array.from({ length: 25 }, (_, n) => cluster(`c${n}`, { env: "prod", region: `r${n}` }));
    const fleet = { "fleet.yaml": [cluster("c0", { env: "prod", region: "far" }, "other"), ...many] };
    const { plans } = await checked({ "web.yaml": web("{{ .Cluster.metadata.labels.region }}", true) }, fleet);
    expect(plans.flatMap(({ clusters }) => clusters.map(({ labels }) => labels.region)).sort()).toEqual(
      ["far", ...many.map((_, n) => `r${n}`)].sort(),
    );
    expect(Math.max(...plans.map(({ clusters }) => clusters.length))).toBeLessThanOrEqual(20);
  });
});

describe("the fleet", () => {
  it("comes from --fleet, with the repository's label edits laid over it", async () => {
    const live = [cluster("d", { env: "dev", region: "eu" }, "fleet", { status: { ready: true } }), cluster("z", PROD)];
    const root = repository(BASE, { "fleet.yaml": [...FLEET.slice(0, 3), cluster("d", PROD)] });
    const file = join(repository({ "live.yaml": { apiVersion: "v1", kind: "List", items: live } }), "live.yaml");
    const outcome = await planCheck(root, { fleet: file });
    expect([outcome.fleet, namesOf(outcome)]).toEqual([{ from: "file", clusters: 2, ofClusterApi: 0 }, ["d"]]);
    expect(outcome.warnings).toEqual(["ClusterProfile web now matches all 2 clusters; it reached 1 cluster."]);
  });

  it("is made from each value of each side's selectors", async () => {
    const clusterSelector = { matchExpressions: [{ key: "env", operator: "In", values: ["qa", "dev"] }] };
    const outcome = await planCheck(
      repository({ ...BASE, "fleet.yaml": "" }, { "profile.yaml": clusterProfile("web", {}, { clusterSelector }) }),
    );
    expect(outcome.fleet).toMatchObject({ from: "selectors", clusters: 3 });
    expect(outcome.classes).toMatchObject([{ gains: ["web"] }, { loses: ["web"] }]);
  });
});

describe("what cannot be rehearsed", () => {
  const trigger = {
    apiVersion: "lib.projectsveltos.io/v1beta1",
    kind: "EventTrigger",
    metadata: { name: "on-service" },
    spec: {
      sourceClusterSelector: { matchLabels: { env: "edge" } },
      policyRefs: [{ kind: "ConfigMap", namespace: "default", name: "route" }],
    },
  };
  const other = (spec: object) => clusterProfile("other", PROD, { policyRefs: undefined, ...spec });
  const withSecret = other({ policyRefs: [{ kind: "Secret", namespace: "default", name: "keys" }] });
  const route = (a: string) => policy("route", [settings("route", { a })]);
  const old = (env: string) => ({
    ...other({ clusterSelector: `env=${env}` }),
    apiVersion: "config.projectsveltos.io/v1alpha1",
  });

  it.each<[string, Files, Files, string]>([
    [
      "an EventTrigger's policy",
      { "x.yaml": trigger, "route.yaml": route("1") },
      { "route.yaml": route("2") },
      "no controller",
    ],
    [
      "an EventTrigger's reach",
      { "x.yaml": trigger },
      { "fleet.yaml": [...FLEET.slice(0, 3), cluster("d", { env: "edge" })] },
      "no controller",
    ],
    ["a deleted EventTrigger", { "x.yaml": trigger }, { "x.yaml": null }, "no controller"],
    ["a v1alpha1 profile", { "x.yaml": old("prod") }, { "x.yaml": old("dev") }, "v1beta1"],
    [
      "a sealed Secret",
      { "x.yaml": withSecret },
      { "keys.yaml": { apiVersion: "bitnami.com/v1alpha1", kind: "SealedSecret", metadata: { name: "keys" } } },
      "--placeholder",
    ],
    [
      "a chart that cannot be fetched",
      {
        "x.yaml": other({
          helmCharts: [
            {
              repositoryURL: "https://127.0.0.1:1",
              repositoryName: "e",
              chartName: "e/x",
              chartVersion: "^1.0",
              releaseName: "x",
              releaseNamespace: "x",
            },
          ],
        }),
      },
      { "x.yaml": null },
      "cannot be fetched",
    ],
    [
      "a chart of profiles",
      {
        "c/Chart.yaml": "name: c",
        "c/templates/p.yaml": "apiVersion: config.projectsveltos.io/v1beta1\n{{ .Values.x }}",
      },
      { "envs/prod.yaml": "x: 2" },
      "chart",
    ],
  ])("is listed, and is inconclusive only if touched: %s", async (_, base, edits, cause) => {
    const listed = {
      cause: expect.stringContaining(cause),
      line: expect.any(Number),
      file: expect.stringMatching(/\.yaml$/),
    };
    expect(await checked(edits, base)).toMatchObject({
      verdict: "inconclusive",
      plans: [],
      notChecked: [{ ...listed, isTouched: true }],
    });
    const elsewhere = await checked({ "web.yaml": web("2") }, base);
    expect(elsewhere).toMatchObject({ plans: [expect.anything()], notChecked: [{ ...listed, isTouched: false }] });
  });

  it("takes a placeholder for a Secret, and names it in the plan", async () => {
    const outcome = await checked({ "x.yaml": withSecret }, {}, { placeholders: ["Secret/default/keys"] });
    expect(outcome).toMatchObject({ notChecked: [], placeholders: ["Secret default/keys"] });
    expect(outcome.plans[0]?.placeholders).toEqual(["Secret default/keys"]);
  });

  it("rehearses the loss of a ConfigMap that a profile still names", async () => {
    expect(await checked({ "web.yaml": null })).toMatchObject({
      notChecked: [],
      plans: [expect.anything()],
      warnings: [expect.stringMatching(/^ConfigMap default\/web is not in the repository/)],
    });
  });

  it("does not pass an edit to a cluster's other settings", async () => {
    const paused = cluster("d", { env: "dev" }, "fleet", { spec: { paused: true } });
    expect((await checked({ "fleet.yaml": [...FLEET.slice(0, 3), paused] })).verdict).toBe("inconclusive");
  });

  it("does not choose between two definitions", async () => {
    const { verdict, notChecked } = await checked({ "copy.yaml": web("2") });
    expect([verdict, notChecked[0]?.cause]).toEqual(["inconclusive", expect.stringContaining("another definition")]);
  });
});

describe("what Sveltos rests on", () => {
  const object = (apiVersion: string, kind: string, name: string, more = {}, namespace?: string) => ({
    apiVersion,
    kind,
    metadata: { name, namespace },
    ...more,
  });
  const role = (...verbs: string[]) =>
    object("rbac.authorization.k8s.io/v1", "ClusterRole", "addon-controller-role-extra", {
      rules: [{ apiGroups: [""], resources: ["configmaps"], verbs }],
    });
  const flux = (ENV: string) =>
    object("kustomize.toolkit.fluxcd.io/v1", "Kustomization", "all", {
      spec: { path: "./", postBuild: { substitute: { ENV } } },
    });

  it.each<[string, object, object | null]>([
    ["the clusters' Namespace", object("v1", "Namespace", "fleet"), null],
    ["a policy's Namespace", object("v1", "Namespace", "default"), null],
    ["a kubeconfig", object("v1", "Secret", "a-sveltos-kubeconfig", {}, "fleet"), null],
    ["a permission", role("get", "create"), role("get")],
    ["a Cluster API cluster", object("cluster.x-k8s.io/v1beta1", "Cluster", "big", {}, "fleet"), null],
    ["Flux's substitutions", flux("prod"), flux("dev")],
  ])("is no pass to take away: %s", async (_, was, now) => {
    expect((await checked({ "x.yaml": now }, { "x.yaml": was })).notChecked).toMatchObject([{ isTouched: true }]);
  });

  it("may gain a permission, or lose another Namespace", async () => {
    const base = { "x.yaml": [role("get"), object("v1", "Namespace", "other")] };
    expect((await checked({ "x.yaml": role("get", "create") }, base)).verdict).toBe("pass");
  });

  it("a deleted prerequisite touches what depends on it", async () => {
    const base = {
      "app.yaml": [clusterProfile("app", PROD, { dependsOn: ["web"] }), policy("app", [settings("app", {})])],
    };
    expect((await checked({ "profile.yaml": null }, base)).notChecked).toMatchObject([
      { what: "ClusterProfile app", isTouched: true },
    ]);
  });

  it("an edit that OneTime holds back is warned of", async () => {
    const base = { "profile.yaml": clusterProfile("web", PROD, { syncMode: "OneTime" }) };
    expect((await checked({ "web.yaml": web("2") }, base)).warnings).toEqual([
      expect.stringContaining("web is OneTime"),
    ]);
  });
});

describe("bad input", () => {
  it.each<[Files, object, RegExp]>([
    [{ "web.yaml": "a: [" }, {}, /^web\.yaml:1/],
    [{ "profile.yaml": clusterProfile("web", PROD, { syncMod: "x" }) }, {}, /^profile\.yaml:\d+.*syncMod/],
    [{ "web.yaml": policy("web", "a: [") }, {}, /^web\.yaml:\d+/],
    [
      { "new.yaml": { ...clusterProfile("new", PROD), apiVersion: "config.projectsvelto.io/v1beta1" } },
      {},
      /^new\.yaml:1.*apiVersion/,
    ],
    [{}, { base: "nowhere" }, /no such commit/],
    [{}, { paths: ["nowhere"] }, /^nowhere: /],
    [{ "fleet.yaml": FLEET.slice(1) }, { paths: ["fleet.yaml"] }, /no Sveltos profile/],
    [{}, { fleet: "web.yaml" }, /no SveltosCluster/],
    [{}, { allowRemoval: ["pvc/data"] }, /PersistentVolumeClaim\/NAMESPACE\/NAME/],
  ])("is refused: %#", async (edits, options, message) => {
    await expect(checked(edits, {}, options)).rejects.toThrow(message);
  });

  it("reads no file through a link out of the repository", async () => {
    const root = repository(BASE, { "web.yaml": null });
    symlinkSync(join(repository({ "web.yaml": web("2") }), "web.yaml"), join(root, "web.yaml"));
    await expect(planCheck(root)).rejects.toThrow("outside the repository");
  });
});

it("writes a scenario that plans the same", async () => {
  const root = repository(BASE, { "web.yaml": web("2") });
  const file = join(repository({}), "made.yaml");
  const { plans } = await planCheck(root, { writeScenario: file });
  expect(readFileSync(file, "utf8")).toContain("baseline: true");
  expect((await loadPlan(file)).plan).toEqual(plans[0]);
});

describe("nodes", () => {
  const pinned = (pool: string, replicas = 1) => ({
    "web.yaml": policy("web", [
      withValueAt(deployment("web", "nginx:1", replicas), "spec.template.spec.nodeSelector", { pool }),
    ]),
  });

  it("that pods ask for at the base are taken to be there, with a warning", async () => {
    const { plans, notChecked, warnings } = await checked(pinned("gpu", 2), pinned("gpu"));
    expect(plans[0].clusters[0].nodePools).toEqual([{ pool: "gpu" }]);
    expect({ notChecked, warnings }).toEqual({ notChecked: [], warnings: [expect.stringContaining("pool=gpu")] });
  });

  it("that pods newly ask for are not checked, unless they are given", async () => {
    expect((await checked(pinned("gup"), pinned("gpu"))).notChecked).toMatchObject([
      { file: "web.yaml", isTouched: true, cause: expect.stringContaining("--node-labels pool=gup") },
    ]);
    expect((await checked(pinned("big"), {}, { nodeLabels: ["zone=a, pool=big"] })).notChecked).toEqual([]);
    await expect(checked(pinned("big"), {}, { nodeLabels: ["big"] })).rejects.toThrow("KEY=VALUE");
  });
});
