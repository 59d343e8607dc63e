import { describe, expect, test } from "vitest";
import { clustersRead } from "../../harness/claims/claim.ts";
import { claimsOf } from "../../harness/steps/model/claims-of.ts";
import { STEP_KINDS } from "../../harness/steps/model/kinds.ts";
import { planOf, refusalOf, rollout } from "../support/environments.ts";

const clusters = ["staging"];
const map = { apiVersion: "v1", kind: "ConfigMap", namespace: "default", name: "settings" };
const admission = { apiVersion: "apps/v1", kind: "Deployment", namespace: "addon", name: "admission" };
const pausing = rollout("prod", { gate: { pausesOn: { clusters: ["prod-01"], cause: "quota" } } });

/** A name, a step, and what must come before it. */
const STEPS = [
  ["rollout", rollout("prod")],
  ["rollout with a gate", rollout("prod", { gate: {} })],
  ["rollout with a count", rollout("prod", { reaches: { count: 1 } })],
  ["drift", { drift: { clusters, target: admission, delete: true } }],
  ["checkpoint", { checkpoint: {} }],
  ["resume", { resume: {} }, pausing],
  ["hold", { hold: { clusters, by: "on-call" } }],
  ["liftHold", { liftHold: { clusters, by: "on-call" } }, { hold: { clusters, by: "on-call" } }],
  ["apply", { apply: { clusters, objects: [{ apiVersion: "v1", kind: "ConfigMap", metadata: { name: "a" } }] } }],
  ["patch", { patch: { clusters, target: map, set: { "data.a": "b" } } }],
  ["delete", { delete: { clusters, target: map } }],
  ["label", { label: { clusters, set: { a: "b" } } }],
  ["addCluster", { addCluster: { clusters: [{ name: "late" }] } }],
  ["removeCluster", { removeCluster: { clusters: ["prod-04"] } }],
  ["makeAuthority", { makeAuthority: { clusters, configMap: { namespace: "default", name: "ca" } } }],
  ["sync", { sync: { objects: [], approval: { by: "team" } } }],
  ["restartSveltos", { restartSveltos: {} }],
  ["upgradeSveltos", { upgradeSveltos: { to: "v1.14.0" } }],
  ["disconnectCluster", { disconnectCluster: { clusters } }],
  ["reconnectCluster", { reconnectCluster: { clusters } }, { disconnectCluster: { clusters } }],
  ["pauseCluster", { pauseCluster: { clusters } }],
  ["resumeCluster", { resumeCluster: { clusters } }, { pauseCluster: { clusters } }],
  ["disconnectRegistry", { disconnectRegistry: {} }],
  ["reconnectRegistry", { reconnectRegistry: {} }, { disconnectRegistry: {} }],
  ["breakCredentials", { breakCredentials: { clusters } }],
  ["rotateCredentials", { rotateCredentials: { clusters } }],
  ["rollout that is interrupted", rollout("prod", { interruptedBy: { restartSveltos: {} } })],
  ["expect", { expect: { eventually: [{ clusters, ...admission }] } }],
];

function stepsWith(step, fields, before) {
  const [[key, body]] = Object.entries(step);
  return [rollout("staging", { name: "first" }), ...(before ? [before] : []), { [key]: { ...body, ...fields } }];
}

test("each kind of step is tried here", () => {
  expect(new Set(STEPS.flatMap(([, step]) => Object.keys(step)))).toEqual(new Set(Object.keys(STEP_KINDS)));
});

describe.each(STEPS)("%s", (_, step, before) => {
  const claimsWith = async (fields) => {
    const plan = await planOf(stepsWith(step, fields, before));
    return claimsOf(plan, plan.steps.at(-1));
  };

  test("takes eventually, throughout and never, and watches for a whole quiet window", async () => {
    const condition = [{ clusters, ...admission }];
    const claims = await claimsWith({ eventually: condition, throughout: condition, never: condition, since: "first" });
    expect(claims.filter(({ name }) => /^(eventually|throughout|never)/.test(name))).toMatchObject(
      ["eventually-1", "throughout-1", "never-1"].map((name) => ({ name, cluster: "staging", quietMs: 12_000 })),
    );
  });

  test("passes no claim about a cluster before its `for` is over", async () => {
    const claims = (await claimsWith({ for: "10m" })).filter((claim) => clustersRead(claim).length > 0);
    expect(new Set(claims.map(({ quietMs }) => quietMs))).toEqual(new Set([600_000]));
  });

  test("refuses a condition about an unknown cluster, with its line", async () => {
    const steps = stepsWith(step, { never: [{ clusters: ["stagng"], ...admission }] }, before);
    expect(await refusalOf(steps)).toMatch(/scenario\.yaml:\d+.*unknown cluster "stagng"/);
  });
});
