import { generateKeyPairSync } from "node:crypto";
import { expect, test } from "vitest";
import { historyOf } from "../../../harness/evidence/history.ts";
import { consentIn, signApproval } from "../../../harness/plan/approval-statement.ts";
import { hasItsDigest, sealedDigestOf } from "../../../harness/plan/revision-digest.ts";
import { readRun } from "../../../harness/receipt/read-run.ts";
import { signOffOf } from "../../../harness/receipt/sign-off.ts";
import { jobToReproduce } from "../../../harness/runner/reproduce/job.ts";
import { encodeEnvelope } from "../../../harness/signing/dsse.ts";
import { SIGNED_RUN } from "../../support/approvals.ts";
import { Evidence } from "../../support/evidence.ts";
import { forgedRun, JUDGE_1_RUN } from "../../support/receipts.ts";

const presented = (run: Evidence, step = "widen") => run.all({ step, action: "approval-presented" });
const { privateKey } = generateKeyPairSync("ed25519");

test("a real run's signed approvals are checked, and named", () => {
  const { receipt, plan, records } = readRun(SIGNED_RUN);
  expect(receipt).toMatchObject({ verdict: "pass", approvers: expect.stringContaining("must be signed") });
  const key = expect.stringMatching(/^sha256:/);
  expect(plan.revisions.map(({ id }) => signOffOf(plan, historyOf(records), id))).toEqual([
    { proposedBy: "app-team", signed: true, approvers: [{ by: "platform-team", reason: expect.any(String), key }] },
    {
      signed: true,
      approvers: [
        { by: "platform-team", reason: "The pilot is healthy", key },
        { by: "security-team", reason: "No new permissions", key },
      ],
    },
  ]);
});

test("a run of judge 1 has declared approvers, and cannot be given signed ones", () => {
  const { plan, records } = readRun(JUDGE_1_RUN);
  expect(signOffOf(plan, historyOf(records), plan.revisions[0].id)).toEqual({
    signed: false,
    approvers: [{ by: "platform-team", reason: expect.any(String) }],
  });
  const { signed } = new Evidence(SIGNED_RUN).step("pilot").approval;
  const relabelled = forgedRun((run) => Object.assign(run.plan.steps[0].approval, { signed }), JUDGE_1_RUN);
  expect(() => readRun(relabelled.folder)).toThrow("has signed approvals, which need a later judge");
});

test.each<[string, (run: Evidence) => unknown, string]>([
  ["one is missing", (run) => run.remove(presented(run)[1]), "none by security-team"],
  ["one is there twice", (run) => Object.assign(presented(run)[1].data, presented(run)[0].data), "has 1"],
  [
    "one is of the revision before",
    (run) => Object.assign(presented(run)[0].data, { envelope: presented(run, "pilot")[0].data.envelope }),
    'is of the revision "addon/r1-',
  ],
  [
    "one is signed with another key",
    (run) => {
      const forged = signApproval(run.plan, run.plan.revisions[1], { by: "security-team", reason: "x" }, privateKey);
      presented(run)[1].data.envelope = encodeEnvelope(forged);
    },
    "is not signed with any key",
  ],
  [
    "one came too late",
    (run) => {
      const late = presented(run)[1];
      run.insertBefore(run.end("widen"), late);
      run.remove(late);
    },
    "has 1",
  ],
  [
    "the run names other approvers",
    (run) => Object.assign(run.action("widen", "approved").data, { by: "audit-team" }),
    "audit-team is said to have approved",
  ],
  [
    "the plan asks for none, and has none",
    (run) => {
      run.step("widen").approval.signed.count = 0;
      run.remove(...presented(run));
    },
    "has 0",
  ],
])("the approval fails when %s", (_, edit, observed) => {
  const run = new Evidence(SIGNED_RUN);
  edit(run);
  const claims = run.judge();
  expect(claims["widen/approved"]).toMatchObject({ verdict: "fail", observed: expect.stringContaining(observed) });
  expect(claims["pilot/approved"].verdict).toBe("pass");
});

test("a declared approval cannot be dressed up with keys", () => {
  const run = new Evidence(SIGNED_RUN);
  run.step("pilot").approval = { by: "platform-team" };
  expect(run.verdicts()["pilot/approved"]).toBe("fail");
});

test("other objects cannot hide under an approved digest, by way of a sealed value", () => {
  const { plan } = new Evidence(SIGNED_RUN);
  const [revision] = plan.revisions;
  const envelope = signApproval(plan, revision, { by: "team", reason: "Reviewed" }, privateKey);
  expect(consentIn(envelope, plan, revision)).toEqual({ by: "team", reason: "Reviewed" });
  revision.objects[0].spec.helmCharts[0].values = `sealed:sha256:${"0".repeat(64)}`;
  revision.sealedDigest = sealedDigestOf(revision);
  expect(hasItsDigest(revision)).toBe(true);
  expect(consentIn(envelope, plan, revision)).toEqual({ problem: expect.stringContaining("other content") });
});

test("a reproduction is offered the approvals that the evidence holds", () => {
  const run = new Evidence(SIGNED_RUN);
  const { approvals } = jobToReproduce(readRun(SIGNED_RUN), []);
  expect([...approvals.values()]).toEqual(
    ["pilot", "widen"].map((step) => presented(run, step).map(({ data }) => data.envelope)),
  );
});
