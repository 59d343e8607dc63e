import { expect, test } from "vitest";
import { objectionsTo } from "../../../harness/plan/objections.ts";
import { policyChecks } from "../../../harness/scenario/revisions/policy-checks.ts";
import { planOf, rollout } from "../../support/environments.ts";

const selector = { clusterSelector: { matchLabels: { environment: "staging" } } };
const chart = (rest) => ({ ...selector, helmCharts: [{ chartName: "app", chartVersion: "1.2.3", ...rest }] });

function failing(spec, others = []) {
  const profile = {
    apiVersion: "config.projectsveltos.io/v1beta1",
    kind: "ClusterProfile",
    metadata: { name: "a" },
    spec,
  };
  return policyChecks(profile, others).flatMap(({ name, problems }) => (problems.length > 0 ? [name] : []));
}

test.each(["1.2.3", "v1.2.3", "1.2.3-rc.1+build"])("chart version %s is pinned", (chartVersion) => {
  expect(failing(chart({ chartVersion }))).toEqual([]);
});

test.each(["^1.2.3", "1.x", "1.2", ">=1.0.0", "*", "latest", "", undefined])(
  "chart version %s is not pinned",
  (chartVersion) => expect(failing(chart({ chartVersion }))).toEqual(["chart-version-pinned"]),
);

test.each([
  {},
  { clusterSelector: {} },
  { clusterSelector: { matchLabels: {}, matchExpressions: [] }, clusterRefs: [] },
])("%j selects nothing", (spec) => expect(failing(spec)).toEqual(["selector-not-empty"]));

test.each([
  { clusterSelector: { matchExpressions: [{ key: "environment", operator: "Exists" }] } },
  { clusterRefs: [{ kind: "SveltosCluster", name: "a" }] },
  { setRefs: ["production"] },
])("%j selects something", (spec) => expect(failing(spec)).toEqual([]));

test.each([
  "admin:\n  password: hunter2",
  "apiKey: 'abc123'",
  "url: postgres://app:hunter2@db/app",
  "env:\n  - name: ACCESS_TOKEN\n    value: abc123",
])("the values %j hold a credential", (values) => {
  expect(failing(chart({ values }))).toEqual(["no-inline-credential"]);
});

test.each(["existingSecret: admin", 'password: ""', "password: {{ .Secret }}", "automountServiceAccountToken: false"])(
  "the values %j hold none",
  (values) => expect(failing(chart({ values }))).toEqual([]),
);

test("a credential belongs in a Secret, and not in a ConfigMap", () => {
  const holder = (kind) => ({
    apiVersion: "v1",
    kind,
    metadata: { name: "login" },
    data: { password: "aHVudGVyMg==" },
  });
  expect(failing(selector, [holder("ConfigMap")])).toEqual(["no-inline-credential"]);
  expect(failing(selector, [holder("Secret")])).toEqual([]);
});

test.each([
  ["type: kubernetes.io/service-account-token", []],
  ["stringData: {word: hunter2}", ["no-inline-credential"]],
])("each manifest in a ConfigMap is checked by itself: a Secret with %s", (line, expected) => {
  const manifests = `kind: Secret\n${line}\n---\nkind: ConfigMap\ndata: {a: b}\n`;
  const holder = { apiVersion: "v1", kind: "ConfigMap", metadata: { name: "all" }, data: { manifests } };
  expect(failing(selector, [holder])).toEqual(expected);
});

test("a failed check stands against approval until it is waived, and the plan never holds the credential", async () => {
  const values = { "admin.password": "hunter2" };
  const plan = await planOf([rollout("staging", { values })]);
  expect(objectionsTo(plan.revisions[0], plan.steps[0])).toEqual([expect.stringContaining("no-inline-credential")]);
  expect(JSON.stringify(plan)).not.toContain("hunter2");

  const waiving = (check) => planOf([rollout("staging", { values, approval: { by: "team", waive: [check] } })]);
  const [waived, other] = [await waiving("no-inline-credential"), await waiving("chart-version-pinned")];
  expect(objectionsTo(waived.revisions[0], waived.steps[0])).toEqual([]);
  expect(objectionsTo(other.revisions[0], other.steps[0])).toHaveLength(1);
});

test("a credential in a variant is sealed too", async () => {
  const set = { "metadata.name": "a", "spec.clusterSelector.matchLabels.environment": "staging" };
  const values = { "admin.password": "hunter2", 'auth["api-key"]': "hunter3" };
  const plan = await planOf([rollout("staging")], {
    records: [{ name: "staging", base: "base.yaml", variant: { set, values } }],
  });
  expect(JSON.stringify(plan)).not.toMatch(/hunter/);
});
