import { expect, test } from "vitest";
import { claimId } from "../../harness/judge/judge.ts";
import { claimsOf } from "../../harness/steps/model/claims-of.ts";
import { planOf, refusalOf, rollout } from "../support/environments.ts";

const installed = [rollout("staging"), rollout("prod")];
const pausesOn = { clusters: ["staging"], cause: "quota" };
const paused = [...installed, rollout("staging", { name: "paused", change: "more", gate: { pausesOn } })];
const partial = [...installed, rollout("prod", { change: "more", reaches: { count: 1 } })];
const hold = { hold: { clusters: ["prod-02"], by: "on-call" } };
const lift = { liftHold: hold.hold };

async function lastClaims(steps) {
  const plan = await planOf(steps);
  return claimsOf(plan, plan.steps.at(-1)).map((claim) => claimId({ name: "" }, claim).slice(1));
}

test("a gate's budget is rounded down, and its deadline outlasts the step's timeout", async () => {
  const gate = { failureBudget: "74%", deadline: "10m", soak: "1m" };
  const [step] = (await planOf([rollout("prod", { gate, timeout: "1m" })])).steps;
  expect(step.gate).toEqual({ failureBudget: 2, deadlineMs: 600_000, soakMs: 60_000 });
  expect(step.timeoutMs).toBeGreaterThan(660_000);
});

test("an approval after a gate must follow it", async () => {
  expect(await lastClaims([rollout("staging", { gate: {} }), rollout("prod")])).toContain("unlocked");
  expect(await lastClaims(installed)).not.toContain("unlocked");
});

test("a pause names its target, and asks that nothing else moves", async () => {
  expect(await lastClaims(paused)).toEqual(
    expect.arrayContaining(["paused", "fails/staging", "nothing-approved", "untouched/prod-01"]),
  );
  expect(await lastClaims([...paused, { resume: {} }])).toEqual(
    expect.arrayContaining(["gate", "recovered/staging", "nothing-approved", "unwritten-while-paused/prod-04"]),
  );
});

test("only the failed target is excused while the rollout is paused", async () => {
  const claims = await lastClaims([...paused, hold]);
  expect(claims).toEqual(expect.arrayContaining(["nothing-approved", "untouched/prod-01"]));
  expect(claims).not.toContain("untouched/staging");
  expect(await lastClaims([...paused, { resume: {} }, hold])).toContain("untouched/staging");
});

test("a gated revision of the same record ends a pause", async () => {
  const claims = await lastClaims([
    ...paused,
    rollout("staging", { revision: 1, gate: {} }),
    rollout("prod", { change: "more" }),
  ]);
  expect(claims).toEqual(expect.arrayContaining(["unlocked", "untouched/staging", "stays-healthy/staging"]));
  expect(claims).not.toContain("nothing-approved");
});

test("every target under a failure budget still has a claim, then and later", async () => {
  const budgeted = rollout("prod", { gate: { failureBudget: 1 } });
  const prod = ["prod-01", "prod-02", "prod-03", "prod-04"];
  expect(await lastClaims([budgeted])).toEqual(expect.arrayContaining(prod.map((name) => `passes-or-counted/${name}`)));
  expect(await lastClaims([budgeted, rollout("staging")])).toEqual(
    expect.arrayContaining(prod.map((name) => `undisturbed-or-counted/${name}`)),
  );
});

test("a hold is claimed in each step until it is lifted", async () => {
  const other = rollout("staging", { change: "more" });
  expect(await lastClaims([...installed, hold, other])).toContain("held/prod-02");
  expect(await lastClaims([...installed, hold, lift, rollout("prod", { change: "more" })])).not.toContain(
    "held/prod-02",
  );
});

test.each([
  [[rollout("prod", { gate: { failureBudget: 4 } })], /lets every target fail/],
  [[rollout("prod", { gate: { failureBudget: "100%" } })], /a percentage below 100%/],
  [[rollout("prod", { gate: { soak: "soon" } })], /must be a duration/],
  [[rollout("prod", { gate: { pausesOn } })], /"staging" is not among the clusters that this wave reaches/],
  [
    [rollout("prod", { gate: { failureBudget: 1, pausesOn: { clusters: ["prod-01"], cause: "x" } } })],
    /would not pause/,
  ],
  [[...installed, rollout("prod", { set: { "spec.maxUpdate": 1 }, reaches: [], gate: {} })], /and there are none/],
  [[...installed, { resume: {} }], /no wave is paused here/],
  [[...paused, { resume: {} }, { resume: {} }], /no wave is paused here/],
  [[...paused, rollout("prod", { change: "more", from: "staging", gate: {} })], /is paused at "paused"/],
  [[...paused, rollout("staging", { revision: 1 })], /through a gate/],
  [[...paused, { checkpoint: {} }], /put it after the `resume` step/],
  [[...installed, hold, rollout("prod", { change: "more" })], /would move "prod-02", which step "hold-2" holds/],
  [[...installed, hold, hold], /already held/],
  [[...installed, lift], /is not held/],
  [[rollout("prod", { reaches: { count: 5 } })], /only 4 of the clusters/],
  [[rollout("prod", { reaches: { count: 1 }, gate: {} })], /a gate needs every target/],
  [[...partial, { checkpoint: {} }], /only a rollout of "prod" that reaches all of them/],
  [[...partial, rollout("staging", { change: "more" })], /only a rollout of "prod" that reaches all of them/],
  [[...installed, { checkpoint: { value: "background.replica" } }], /sets background.replica,.*background.replicas/],
  [[...installed, { checkpoint: { release: "addon" } }], /need the `value`/],
  [[...installed, { checkpoint: { value: "background.replicas", release: "x" } }], /no cluster holds a release "x"/],
  [[{ checkpoint: {} }], /nothing to prove/],
])("bad input %# is refused with its line: $1", async (steps, cause) => {
  const refusal = await refusalOf(steps);
  expect(refusal).toMatch(cause);
  expect(refusal).toMatch(/scenario\.yaml:\d+/);
});
