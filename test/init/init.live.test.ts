import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { expectPass, fleetproof, runScenario } from "../support/run.ts";
import { tempFolder } from "../support/temp.ts";
import { content, DEPLOYMENT, DETECTS, policy, profile, SETTINGS, yamlOf } from "./profiles.ts";

/** The two commands of a newcomer, in a folder that holds only their file. */
async function initAndRun(objects: object[]) {
  const cwd = tempFolder();
  writeFileSync(join(cwd, "my profile.yaml"), yamlOf(objects));
  const { exitCode, stdout, stderr } = await fleetproof(["init", "my profile.yaml", "--json"], { cwd });
  expect(exitCode, stderr).toBe(0);
  const run = await runScenario(JSON.parse(stdout).scenario, [], { cwd });
  expectPass(run);
  return run;
}

test.concurrent("matchExpressions, a patch, a template, a reloader and an exclusion", async () => {
  const matchExpressions = [
    { key: "region", operator: "In", values: ["eu", "us"] },
    { key: "frozen", operator: "DoesNotExist" },
  ];
  const about = { ...SETTINGS, metadata: { name: "about" }, data: { cluster: "{{ .Cluster.metadata.name }}" } };
  const { claim, receipt } = await initAndRun([
    profile({
      ...DETECTS,
      clusterSelector: { matchExpressions },
      policyRefs: [...policy().policyRefs, ...policy("template").policyRefs],
      patches: [{ target: { kind: "Deployment" }, patch: "- {op: replace, path: /spec/replicas, value: 3}" }],
      driftExclusions: [{ target: { kind: "ConfigMap", name: "about" }, paths: ["/data/cluster"] }],
      reloader: true,
    }),
    content([SETTINGS, DEPLOYMENT]),
    content([about], { name: "template", annotations: { "projectsveltos.io/template": "ok" } }),
  ]);
  expect(claim("widen/available/second").observed).toBe("Deployment web/web 3/3");
  expect(claim("widen/expect/second").says).toContain("ConfigMap about");
  expect(claim("drift/restored/pilot").observed).toContain('data["app.conf"]="quiet"');
  expect(claim("exclusion/ignored/second").observed).toContain('data.cluster="drifted" throughout');
  expect(receipt.accommodations.join()).toContain("Reloader");
});

test.concurrent("a namespaced Profile that names Cluster API clusters", async () => {
  const clusterRefs = ["east", "west"].map((name) => ({
    apiVersion: "cluster.x-k8s.io/v1beta2",
    kind: "Cluster",
    namespace: "eng",
    name,
  }));
  const { claim, passed } = await initAndRun([
    profile({ ...DETECTS, clusterRefs, ...policy("content", "eng") }, { namespace: "eng" }),
    content([{ apiVersion: "v1", kind: "ServiceAccount", metadata: { name: "robot" } }], { namespace: "eng" }),
  ]);
  expect(passed).toEqual(expect.arrayContaining(["pilot/untouched/west", "widen/resources/west"]));
  expect(claim("drift/landed/east").observed).toBe("it was deleted");
});
