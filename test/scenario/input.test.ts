import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Lexer } from "yaml";
import { readText } from "../../harness/files/text.ts";
import { objectionsTo } from "../../harness/plan/objections.ts";
import { LIMITS } from "../../harness/receipt/layout.ts";
import { loadPlan, planOfValue } from "../../harness/runner/load.ts";
import { PLAN_LIMITS } from "../../harness/scenario/size.ts";
import { InputError } from "../../harness/util/errors.ts";
import { packagePath } from "../../harness/util/package-root.ts";
import { folderWith } from "../files/scratch.ts";
import { caseNamed } from "../support/cases.ts";

const PLANS = packagePath("test/fixtures/plans");

test.each(readdirSync(PLANS))("%s plans as its first line says", async (name) => {
  const { file, statuses, secret } = caseNamed(name, PLANS);
  const { status, text } = await loadPlan(file).then(
    ({ plan }) => {
      const objections = plan.revisions.flatMap((revision, index) => objectionsTo(revision, plan.steps[index]));
      return { status: objections.length > 0 ? 1 : 0, text: String(objections) };
    },
    (error) => ({ status: error instanceof InputError ? 2 : 3, text: error.message }),
  );
  expect(statuses, text).toContain(status);
  if (secret) expect(text).not.toMatch(secret);
});

/** Rolls out a local chart and a policy, and then makes each edit. */
async function planWith({ chart = {}, version = "1.0.0", policy = "", cluster = {}, edits = [] as object[] }) {
  const release = {
    repositoryName: "a",
    chartName: "app",
    chartVersion: version,
    releaseName: "a",
    releaseNamespace: "a",
  };
  const spec = {
    clusterSelector: { matchLabels: { ring: "one" } },
    helmCharts: [{ repositoryURL: "oci://registry.fleetproof.svc:5000/charts", ...release, ...chart }],
    policyRefs: [{ kind: "ConfigMap", namespace: "default", name: "p" }],
  };
  const folder = folderWith({
    "chart/Chart.yaml": `{apiVersion: v2, name: app, version: "${version}"}`,
    "profile.json": JSON.stringify([
      { apiVersion: "v1", kind: "ConfigMap", metadata: { name: "p" }, data: { policy } },
      { apiVersion: "config.projectsveltos.io/v1beta1", kind: "ClusterProfile", metadata: { name: "a" }, spec },
    ]),
  });
  const clusters = [{ name: "edge", labels: { ring: "one" }, ...cluster }];
  const steps = [{ file: "profile.json" }, ...edits.map((edit) => ({ record: "a", ...edit }))].map((rollout) => ({
    rollout: { ...rollout, approval: { by: "ops" }, reaches: [clusters[0].name] },
  }));
  const scenario = { apiVersion: "fleetproof/v1", kind: "Scenario", name: "a", charts: ["chart"], clusters, steps };
  return (await planOfValue(scenario, join(folder, "scenario.yaml"))).plan;
}

const problemsOf = async (input) => (await planWith(input)).revisions[0].checks.flatMap(({ problems }) => problems);

test.each([
  ["a: 1 # password: hunter2", 0],
  ["a: |\n  # token=hunter2\n  run", 0],
  ["password: # set at install\nb: 1", 0],
  ["# the database's\npassword: hunter2 # weak", 1],
  ['a: "b # password: hunter2"', 1],
  ["env:\n- name: DB_PASSWORD # weak\n  value: hunter2", 1],
])("the values %j hold %i credentials", async (values, count) => {
  expect(await problemsOf({ chart: { values } })).toHaveLength(count);
});

test("a password in a comment still stays out of the plan", async () => {
  expect(JSON.stringify(await planWith({ chart: { values: "# password: hunter2" } }))).not.toContain("hunter2");
});

test("a short version is exact in a registry, and not in a repository's index", async () => {
  const repositoryURL = "https://charts.example";
  expect(await problemsOf({ version: "1.0" })).toEqual([]);
  expect(await problemsOf({ version: "2024.01.15", chart: { repositoryURL } })).toEqual([]);
  expect(await problemsOf({ version: "1.0", chart: { repositoryURL } })).toHaveLength(1);
  await expect(planWith({ chart: { chartVersion: "1.0" } })).rejects.toThrow("have no app 1.0; they have app 1.0.0");
});

test("oddly laid out values can be edited, and a policy is read as Kubernetes reads it", async () => {
  const { revisions } = await planWith({
    chart: { values: 'a:\n  b: [\n"c"]#d\n  on: 1\n' },
    policy: "apiVersion: v1\nkind: ConfigMap\nmetadata: {\nname: c}\nimmutable: yes\n",
    edits: [{ values: { "a.on": 2, "e.f": 3, "e.g": 4, "a.b[1]": "h" } }],
  });
  const { changed, deploys } = revisions[1];
  expect(deploys.releases[0].values).toEqual({ "a.b[0]": "c", "a.b[1]": "h", "a.true": 2, "e.f": 3, "e.g": 4 });
  expect(changed.map((path) => path.split("values.")[1])).toEqual(["a.b[1]", "a.on", "e.f", "e.g"]);
  expect(deploys.objects[0].fields).toEqual({ immutable: true });
});

test("a cluster's name is refused only if Kubernetes or Sveltos cannot take it", async () => {
  await expect(planWith({ cluster: { name: "a..b" } })).rejects.toThrow("must be lower-case letters");
  for (const cluster of [{ name: "a".repeat(64) }, { name: "a".repeat(61), count: 2 }])
    await expect(planWith({ cluster })).rejects.toThrow("label projectsveltos.io/cluster-name, which holds 63");
});

test("refuses a scenario whose run could not be verified", async () => {
  const edits = (length) => Array.from({ length }, (_, i) => ({ values: { a: i } }));
  await expect(planWith({ cluster: { count: 1000 }, edits: edits(2) })).rejects.toThrow("limit of 7000 claims");
  const deep = (levels) => ({ values: { [Array(levels).fill("a").join(".")]: 1 } });
  await expect(planWith({ edits: [deep(20_000)] })).rejects.toThrow("limit of 100 levels");
});

test.each(["large-fleet", "env-rollout", "shared-operator"])(
  "a receipt like %s's fits at the limit of claims",
  (name) => {
    const folder = packagePath(`runs/${name}`);
    const text = readText(join(folder, readdirSync(folder).sort()[0], "receipt.yaml"));
    const scale = PLAN_LIMITS.claims / text.match(/^ {2}- id: /gm).length;
    expect([...new Lexer().lex(text)].length * scale).toBeLessThan(LIMITS.yamlTokens);
    expect(text.length * scale).toBeLessThan(LIMITS.receiptBytes);
    expect(PLAN_LIMITS.bytes).toBeLessThanOrEqual(LIMITS.planBytes);
  },
);
