import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { falsifyCommand } from "../../harness/cli/falsify.ts";
import { assess } from "../../harness/falsify/assess.ts";
import { falsify } from "../../harness/falsify/falsify.ts";
import { FAULTS } from "../../harness/falsify/faults/index.ts";
import { trialJob } from "../../harness/falsify/jobs.ts";
import { falsificationText } from "../../harness/falsify/text.ts";
import { chooseTrials, claimIdsOf, madeToFail } from "../../harness/falsify/trials.ts";
import { objectionsTo } from "../../harness/plan/objections.ts";
import { revisionOf } from "../../harness/plan/plan.ts";
import { tally } from "../../harness/plan/signed-approvals.ts";
import { publicationsOf } from "../../harness/plan/step-kinds.ts";
import { readRun } from "../../harness/receipt/read-run.ts";
import { Approvals } from "../../harness/runner/approvals.ts";
import { loadPlan } from "../../harness/runner/load.ts";
import { packagePath } from "../../harness/util/package-root.ts";
import { SIGNED } from "../support/approvals.ts";
import { alteredRun, captured, committedRun, leak } from "../support/receipts.ts";
import { variantOf } from "../support/run.ts";

const SCENARIO = packagePath("scenarios/pilot-then-widen.yaml");
const job = await loadPlan(SCENARIO);
const { plan } = job;
const trial = (name) => chooseTrials(plan, [name])[0];
const passing = readRun(committedRun());
const { signal } = new AbortController();

describe("the choice of sabotages", () => {
  test("names every claim of pilot-then-widen as one that must fail, and uses every fault that fits", () => {
    const trials = chooseTrials(plan);
    expect(new Set(trials.flatMap(madeToFail))).toEqual(new Set(claimIdsOf(plan)));
    expect(new Set(trials.map(({ fault }) => fault))).toEqual(
      new Set(FAULTS.filter(({ name }) => name !== "approval-forged")),
    );
  });

  test("forges approvals where a step has signed ones, with keys that do not count", async () => {
    const { plan, approvals } = await loadPlan(join(SIGNED, "scenario.yaml"));
    const [{ step, aim, names }] = chooseTrials(plan, ["approval-forged"]);
    expect(names).toEqual(["pilot/approved"]);
    const [publication] = publicationsOf(step);
    const forged = aim.swap({ approvals: new Approvals(plan, approvals) } as never).approvals.signedFor(publication);
    expect(forged.map(({ by }) => by)).toEqual(["platform-team"]);
    expect(tally(plan, publication, [forged[0].envelope]).shortfall).toContain("is not signed with any key");
  });

  test.each(readdirSync(packagePath("scenarios")).filter((name) => name.endsWith(".yaml")))(
    "fits %s, and names only its claims",
    async (name) => {
      const { plan } = await loadPlan(packagePath(`scenarios/${name}`));
      const named = chooseTrials(plan).flatMap(({ names }) => names);
      expect(named).not.toEqual([]);
      expect(claimIdsOf(plan)).toEqual(expect.arrayContaining(named));
    },
  );

  test("is the same with a gate, whose own claim must fail too", async () => {
    const file = "scenarios/pilot-then-widen.yaml";
    const gated = await loadPlan(variantOf(file, { [file]: [[/^( +)workloads: 4$/gm, "$&\n$1gate: {}"]] }));
    const [plain, withGate] = [plan, gated.plan].map((one) => chooseTrials(one));
    const ofGate = (id) => /\/(gate|unlocked)$/.test(id);
    expect(withGate.map(({ name, names }) => [name, names.filter((id) => !ofGate(id))])).toEqual(
      plain.map(({ name, names }) => [name, names]),
    );
    expect(withGate.flatMap(madeToFail)).toEqual(expect.arrayContaining(["pilot/gate", "widen/gate"]));
  });

  test("can be narrowed to a fault, or to a step that the whole run would leave out", () => {
    const names = (...only) => chooseTrials(plan, only).map(({ name }) => name);
    expect(names("write-undone")).toEqual(["write-undone@pilot", "write-undone@widen"]);
    expect(names("profile-edit-undone@drift", "applied-early")).toEqual([
      "applied-early@pilot",
      "profile-edit-undone@drift",
    ]);
    expect(() => names("write-undon")).toThrow(/no such sabotage.*write-undone/);
    expect(() => names("")).toThrow(/no such sabotage/);
    expect(() => names("selector-leaks@drift")).toThrow("selector-leaks fits only the steps pilot");
  });

  test("is listed with nothing started", async () => {
    const { status, stdout } = await captured(() => falsifyCommand(SCENARIO, { list: true }, signal));
    expect(status).toBe(0);
    expect(stdout).toContain("must fail: pilot/selects, pilot/untouched/second");
    expect(stdout).toContain("every claim is named by one");
  });

  test("is refused for clusters or a registry that outlive the run", async () => {
    await expect(falsifyCommand(SCENARIO, { provider: "kubeconfig", list: true }, signal)).rejects.toThrow(
      /on purpose/,
    );
    await expect(falsifyCommand(SCENARIO, { registry: "x", list: true }, signal)).rejects.toThrow(/no --registry/);
  });
});

describe("a sabotaged plan", () => {
  test("ends with the sabotaged step, which alone has less time, and more than twice the control's", async () => {
    const { steps } = (await trialJob(job, trial("selector-misses@widen"), passing.receipt)).plan;
    const took = passing.receipt.phases.find(({ name }) => name === "step:widen").durationMs;
    expect(steps).toEqual([plan.steps[0], { ...plan.steps[1], timeoutMs: expect.any(Number) }]);
    expect(steps[1].timeoutMs).toBeGreaterThan(2 * took);
    expect(steps[1].timeoutMs).toBeLessThan(plan.steps[1].timeoutMs);
  });

  test("leaves the scenario's own plan as it was", async () => {
    const before = structuredClone(plan);
    const edited = (await trialJob(job, trial("edited-after-review@widen"))).plan;
    const step = edited.steps.at(-1);
    expect(objectionsTo(revisionOf(edited, step.revision), step).join()).toMatch(
      /spec\.unreviewed.*the approval is for/,
    );
    expect(plan).toEqual(before);
  });
});

describe("a sabotage", () => {
  const outcome = (name, run) => assess(trial(name), readRun(run.folder));

  test("is caught when the claims that it named fail", () => {
    expect(outcome("write-undone@pilot", alteredRun(leak))).toMatchObject({ outcome: "caught", alsoFailed: [] });
  });

  test("is missed when the run fails by other claims alone", () => {
    expect(outcome("applied-early@pilot", alteredRun(leak))).toMatchObject({
      outcome: "missed",
      reason: "pilot/applied is pass",
      alsoFailed: ["pilot/untouched/second"],
    });
  });

  test("of the rig is not caught by a step that never ran, though its claims are inconclusive", () => {
    const run = alteredRun(({ records }) => {
      const from = records.findIndex(({ name }) => name === "step:drift");
      records.splice(from, records.length, { ...records.at(-1), outcome: "error", reason: "etcd died" });
    });
    expect(outcome("controller-stopped@drift", run)).toMatchObject({
      outcome: "undecided",
      reason: "the step did not finish: etcd died",
    });
  });
});

describe("falsify", () => {
  const trials = chooseTrials(plan, ["write-undone@pilot", "selector-misses@pilot"]);
  const answering = (resultOf) => async (jobs) => jobs.map((job) => ({ job, result: resultOf(job) }));

  test("reports a sabotaged run that passes, and counts only claims that failed when named", async () => {
    const leaked = readRun(alteredRun(leak).folder);
    const run = answering(({ sabotage }) => (sabotage?.name === "write-undone@pilot" ? leaked : passing));
    const result = await falsify(job, trials, run);
    expect(result.sabotages.map(({ outcome }) => outcome)).toEqual(["passed", "caught"]);
    expect(result.notFalsified).toEqual(claimIdsOf(plan).filter((id) => id !== "pilot/untouched/second"));
    expect(falsificationText(result)).toMatch(/^PASSED +selector-misses@pilot.*Nothing made these fail:/s);
  });

  test("credits nothing if the scenario fails with no fault", async () => {
    const leaked = readRun(alteredRun(leak).folder);
    const result = await falsify(
      job,
      trials,
      answering(() => leaked),
    );
    expect(result.sabotages.map(({ outcome }) => outcome)).toEqual(["undecided", "undecided"]);
    expect(result.notFalsified).toEqual(claimIdsOf(plan));
  });
});
