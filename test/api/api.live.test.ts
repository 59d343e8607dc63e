import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { defineScenario, run, verify } from "../../harness/index.ts";
import { packagePath } from "../../harness/util/package-root.ts";
import { content, DEPLOYMENT, DETECTS, PROD, policy, profile, SETTINGS, yamlOf } from "../init/profiles.ts";
import { tempFolder } from "../support/temp.ts";

const WEBHOOK = {
  apiVersion: "admissionregistration.k8s.io/v1",
  kind: "ValidatingWebhookConfiguration",
  metadata: { name: "guard" },
  webhooks: [
    {
      name: "guard.example.com",
      admissionReviewVersions: ["v1"],
      sideEffects: "None",
      clientConfig: { service: { namespace: "web", name: "guard" } },
      rules: [{ apiGroups: [""], apiVersions: ["v1"], operations: ["CREATE"], resources: ["pods"] }],
    },
  ],
};
const NEEDY = structuredClone(DEPLOYMENT);
Object.assign(NEEDY.spec.template.spec.containers[0], { envFrom: [{ secretRef: { name: "absent" } }] });
const HOOK = { "helm.sh/hook": "pre-install" };
const GUARD = {
  repositoryURL: "oci://registry.fleetproof.svc:5000/charts",
  repositoryName: "local",
  chartName: "guard",
  chartVersion: "1.0.0",
  releaseName: "guard",
  releaseNamespace: "web",
  registryCredentialsConfig: { plainHTTP: true },
};

function folderOf(files: Record<string, string>): string {
  const folder = tempFolder();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

function scenarioWith(rollout: object, drift: object, more: object = {}) {
  const target = { apiVersion: "v1", kind: "ConfigMap", namespace: "web", name: "settings" };
  return defineScenario({
    apiVersion: "fleetproof/v1",
    kind: "Scenario",
    name: "mine",
    clusters: [{ name: "one", labels: { env: "prod" } }],
    steps: [
      { rollout: { name: "out", file: "profile.yaml", approval: { by: "us" }, reaches: ["one"], ...rollout } },
      { drift: { name: "drift", clusters: ["one"], target, ...drift } },
    ],
    ...more,
  });
}

test.concurrent("a pod that lacks its Secret fails, and vitest passes only the claims that passed", async () => {
  const scenario = scenarioWith({ timeout: "60s" }, { delete: true }, { charts: ["guard"] });
  const cwd = folderOf({
    "profile.yaml": yamlOf([profile({ ...PROD, helmCharts: [GUARD] })]),
    "guard/Chart.yaml": "apiVersion: v2\nname: guard\nversion: 1.0.0\n",
    "guard/templates/all.yaml": yamlOf([{ ...WEBHOOK, metadata: { name: "guard", annotations: HOOK } }, NEEDY]),
    "mine.test.mjs": `import { describeScenario } from ${JSON.stringify(packagePath("harness/vitest.ts"))};
      await describeScenario(${JSON.stringify(scenario)});`,
  });
  symlinkSync(packagePath("node_modules"), join(cwd, "node_modules"));
  const vitest = [packagePath("node_modules/vitest/vitest.mjs"), "run", "--reporter=json"];
  const { exitCode, stdout, stderr } = await execa(process.execPath, vitest, { cwd, reject: false });
  expect(exitCode, stderr).toBe(1);
  const results = JSON.parse(stdout).testResults[0].assertionResults;
  const outcome = (start: string) => {
    const { status, failureMessages } = results.find(({ title }) => title.startsWith(start));
    return [status, ...failureMessages].join(" ");
  };
  expect(outcome("out/provisioned/one")).toBe("passed");
  expect(outcome("out/available/one")).toMatch(/^failed .*fail: /s);
  expect(outcome("out/available/one")).not.toContain("guard.example.com");
  expect(outcome("drift/restored/one")).toMatch(/^failed .*inconclusive: .*the step was not run/s);
  expect(outcome("the verdict")).toMatch(/^failed/);
});

test.concurrent("a drift that is said to be ignored, and is repaired, fails", async () => {
  const folder = folderOf({
    "profile.yaml": yamlOf([profile({ ...PROD, ...DETECTS, ...policy() }), content([SETTINGS])]),
  });
  const scenario = scenarioWith({}, { set: { 'data["app.conf"]': "loud" }, ignored: true });
  const { receipt, file } = await run(scenario, { folder, out: folder });
  expect(receipt.claims.find(({ id }) => id === "drift/ignored/one")).toMatchObject({
    verdict: "fail",
    observed: "the drift was reported",
  });
  expect(await verify(file)).toMatchObject({ passed: false, problems: [], receipt: { verdict: "fail" } });
});
