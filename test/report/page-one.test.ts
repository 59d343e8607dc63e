import { readdirSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { describe, expect, test } from "vitest";
import { historyOf } from "../../harness/evidence/history.ts";
import { Window } from "../../harness/evidence/window.ts";
import { deriveReceipt } from "../../harness/receipt/derive.ts";
import { readEvidence } from "../../harness/receipt/read/evidence.ts";
import { receiptFileOf } from "../../harness/receipt/read/stored.ts";
import { readRun } from "../../harness/receipt/read-run.ts";
import { readAttempt } from "../../harness/report/attempt.ts";
import { clusterRanges } from "../../harness/report/cluster-names.ts";
import { matrixRows } from "../../harness/report/matrix-rows.ts";
import { failureOf } from "../../harness/report/page-one/failure.ts";
import { pageOneOf } from "../../harness/report/page-one/page-one.ts";
import { wentWrong } from "../../harness/report/page-one/went-wrong.ts";
import { plainText } from "../../harness/report/phrase.ts";
import { plainClaim } from "../../harness/report/plain-claims.ts";
import { anyStep } from "../../harness/report/record/acts.ts";
import { changeRecordOf } from "../../harness/report/record/change-record.ts";
import { fieldChanges } from "../../harness/report/record/values.ts";
import { renderReport } from "../../harness/report/render.ts";
import { packagePath } from "../../harness/util/package-root.ts";
import { CASES } from "../support/cases.ts";
import { alteredRun, committedRun, committedRuns, JUDGE_1_RUN, leak, RELEASED_RUNS } from "../support/receipts.ts";
import { eightyClusters, runWithoutEvidence } from "./attempts.ts";

const SIGNED_RUN = packagePath("test/fixtures/signed-approvals/run");
const CHECK_RUN = packagePath("test/fixtures/runs/check");

const attempts = new Map();

/** Judged once, for the tests that do not edit it. */
function read(run: string) {
  const file = receiptFileOf(run);
  if (!attempts.has(file)) attempts.set(file, readAttempt(file));
  return attempts.get(file);
}

/** Page one's lines, by their labels. */
function linesOf(attempt): Record<string, string> {
  const { lead, caveats, sections } = pageOneOf(typeof attempt === "string" ? read(attempt) : attempt);
  const lines = [{ label: "lead", text: lead }, ...caveats, ...sections.flatMap((section) => section.lines)];
  return Object.fromEntries(lines.map(({ label, text }) => [label, plainText(text, "short")]));
}

/** A real run as the page would tell it, had its plan and evidence been otherwise. Its claims stay as they were. */
function retold(run: string, change: (evidence) => void) {
  const evidence = readRun(run);
  change(evidence);
  const { receipt, plan, records } = evidence;
  return { ...readAttempt(run), receipt, record: changeRecordOf(receipt, plan, records) };
}

const lastLineOfPageOne = (attempt): number =>
  renderReport([attempt], "md")
    .split("\n")
    .findIndex((line) => line.startsWith("- **Ran:**")) + 1;

/** The run ends just before the first entry that fits. */
function stoppedAt(isNext: (record) => boolean, end: object) {
  return alteredRun(({ records }) => {
    const { t } = records[records.findIndex(isNext) - 1];
    records.splice(records.findIndex(isNext), records.length, { t, type: "end", ...end });
  }).folder;
}

/** A case of the verdicts' tests. Only its evidence is kept. */
function caseRun(name: string) {
  const { plan, records, digests } = readEvidence(join(CASES, name));
  const receipt = deriveReceipt(plan, records, digests);
  return {
    standing: "verified",
    file: name,
    receipt,
    cited: new Map(),
    record: changeRecordOf(receipt, plan, records),
  };
}

describe.each([...committedRuns("*"), ...RELEASED_RUNS, CHECK_RUN, SIGNED_RUN, ...readdirSync(CASES)])("%s", (run) => {
  test("has page one within 40 lines, claims in plain words, and no digest of a secret", () => {
    const attempt = isAbsolute(run) ? read(run) : caseRun(run);
    expect(attempt.standing).toBe("verified");
    expect(lastLineOfPageOne(attempt)).toBeGreaterThan(10);
    expect(lastLineOfPageOne(attempt)).toBeLessThanOrEqual(40);
    const lines = linesOf(attempt);
    expect(Object.values(lines).join("\n")).not.toMatch(/undefined|NaN|\[object/);
    expect("First failure" in lines).toBe(attempt.receipt.verdict === "fail");
    for (const format of ["md", "html"] as const)
      expect(renderReport([attempt], format)).not.toContain("sealed:sha256");
    const jargon =
      /\/r\d+-|\b(gate|record|digest|Provisioned|ClusterSummary|OCI|land|drift|budget|declared|UIDs|hold)\b(?![-/])/;
    const steps = new RegExp(`\\bstep (${attempt.record.steps.map(({ name }) => name).join("|")})\\b`, "g");
    expect(attempt.receipt.claims.map(plainClaim).filter((text) => jargon.test(text.replace(steps, "")))).toEqual([]);
  });
});

describe("what changed", () => {
  test("is each value, from old to new, on its clusters in their order, with who approved it", () => {
    const lines = linesOf(committedRun("env-rollout"));
    const change = "background.replicas: 1 → 2 in Helm release addon/addon on";
    expect(Object.entries(lines).filter(([label]) => label.startsWith("wave-"))).toEqual([
      ["wave-1", `${change} pilot.`],
      ["wave-2", `${change} staging.`],
      ["wave-3", `${change} prod-a, prod-b.`],
    ]);
    expect(lines.lead).toMatch(/^This was a rehearsal on 4 disposable clusters.*No production/);
    expect(lines["Stood in"]).toContain("node-agent (for the scheduler and kubelet");
    expect(lines["Approved by"]).toMatch(/^platform-team \(.*wave-2\); release-managers \(.*wave-3\)\. Declared only/);
    expect(lines["Deleted or made again"]).toMatch(/^None was recorded\./);
  });

  test.each([
    ["rollback-and-hold", "roll-back", /rolled back to its revision 1\. background.replicas: 2 → 1 .* on prod-c/],
    ["rollback-and-hold", "hold", /^on-call declared a freeze of prod-c/],
    ["pause-on-failure", "add-quota", /^Applied ResourceQuota addon\/pods on staging-b\.$/],
    ["pause-on-failure", "staging", /paused at step staging, because staging-b failed .* as the scenario expects/],
    ["pause-on-failure", "resume", /^The clusters of step staging now passed/],
    ["max-update", "unhealthy", /1 → 0 in Helm release addon\/addon on prod-0\d\. .*stopped after 1 of 3 clusters/],
    ["shared-operator", "join", /^late joined the fleet\. .* created on late/],
    ["shared-operator", "compliance", /^Label set: unset → "shared" on restricted/],
    ["shared-operator", "first-leaves", /ConfigMap billing\/queue was deleted on east, west, late/],
    ["classifier-lifecycle", "remove", /^leaves left the fleet/],
    [
      "classify-and-deploy",
      "remove-database",
      /Label database: "present" → unset on older\. .* was uninstalled on older/,
    ],
    ["ca-propagation", "first-ca", /^Stored a new certificate authority in Secret cert-manager\/ca-key-pair/],
    ["sveltos-upgrade", "upgrade", /^Sveltos was upgraded to v1\.14\.0\.$/],
    ["sveltos-upgrade", "drift", /behind Sveltos's back on east\. Sveltos put it back\. spec.replicas: 3 → 1 → 3/],
    ["large-fleet", "wave-3", /installed on broad-01 to broad-\d+ \(\d+ clusters\)/],
  ])("in %s, step %s", (scenario, step, text) => {
    expect(linesOf(committedRun(scenario))[step]).toMatch(text);
  });

  test("in a check, tells the change from its base, and hides a secret's values", () => {
    const lines = linesOf(CHECK_RUN);
    expect(lines.base).toMatch(/^This only set up the state before the change\. Profile lab was already broken on lab/);
    for (const text of [
      'chart version: "1.0.0" → "1.1.0" in Helm release north/shop on prod-a',
      'image: "nginx:1.27" → "nginx:1.28" in Deployment default/web on prod-a',
      "data.password: (hidden) → (hidden) in Secret default/db",
      'Label env: "none" → "dev" on edge',
    ])
      expect(lines.change).toContain(text);
    expect(lines["Deleted or made again"]).toContain("ClusterProfile old was marked for deletion");
  });

  test("is told for judge 1 too, with the limits of its evidence", () => {
    const lines = linesOf(JUDGE_1_RUN);
    expect(lines.drift).toContain("spec.replicas: 3 → 1 → 3 in Deployment addon/admission on pilot, second");
    expect(lines["Deleted or made again"]).toContain("This older run recorded only");
  });

  test("begins its list of what was destroyed with what holds data", () => {
    const all = committedRuns("wiped-release").map((run) => linesOf(run)["Deleted or made again"]);
    expect(all).toContainEqual(
      expect.stringMatching(/^PersistentVolumeClaim store\/data was deleted and made again .* installed again/),
    );
  });

  test("has an outage only if it took effect", () => {
    const withOutage = (data: object) =>
      retold(committedRun(), ({ records }) => {
        const began = records.find(({ action }) => action === "began");
        records.push({ ...began, action: "outage-began", cluster: "second", data });
      });
    expect(linesOf(withOutage({ of: "network", refusal: "refused" })).pilot).toContain(
      "Sveltos was cut off from second",
    );
    expect(linesOf(withOutage({ of: "network" })).pilot).toMatch(/on pilot\. The planned network outage did not begin/);
  });

  test("has a general line for a kind of step that it has no words for", () => {
    const { plan, records } = readRun(committedRun());
    const ran = { plan, step: plan.steps[2], window: Window.of(historyOf(records), "drift") };
    const line = (verdict: string) => plainText(anyStep({ ...ran, claims: [{ verdict }] })[0].text);
    expect(line("pass")).toBe("Done: change Deployment addon/admission on pilot, second");
    expect(line("fail")).toMatch(/^Attempted: change/);
  });

  test("shows where two long values differ", () => {
    const [from, to] = ["1.27", "1.28"].map((tag) => `${"x".repeat(200)} image: nginx:${tag} ${"y".repeat(200)}`);
    expect(plainText(fieldChanges([{ path: "a", from, to }]), "short")).toMatch(
      /^a: ….{0,30}1\.27.* → ….*1\.28.{0,60}$/,
    );
  });

  test("stays within 40 lines for any number of steps, and names those that it leaves out", () => {
    const attempt = readAttempt(alteredRun(leak).folder);
    attempt.record.steps.unshift(
      ...Array.from({ length: 60 }, (_, n) => ({ ...attempt.record.steps[0], name: `s${n}` })),
    );
    expect(lastLineOfPageOne(attempt)).toBe(40);
    expect(Object.keys(linesOf(attempt))).toEqual(
      expect.arrayContaining(["widen", expect.stringMatching(/steps not shown/)]),
    );
    expect(pageOneOf(attempt).inFull.map(({ label }) => label)).toEqual(expect.arrayContaining(["s0", "s59"]));
  });
});

describe("the page says no more than the evidence", () => {
  test.each(committedRuns("removed-values"))("a value that Sveltos did not remove was only asked for: %s", (run) => {
    expect(linesOf(run)["remove-values"]).toMatch(
      /^The profile web was edited to ask for replicas: 3 → unset\. .* kept its chart version and values.* not seen in place on staging\.$/,
    );
  });

  test.each([
    ["dry-run", "preview", /edited to ask for replicas: 2 → 3.* is a dry run\. No cluster was seen to change\.$/],
    ["one-time", "edit", /^The profile shop was edited to ask for replicas: 2 → 3\. No cluster was seen to change\.$/],
    ["paused-cluster", "upgrade", /^replicas: 2 → 3 in Helm release shop\/shop on east\.$/],
    ["secret-in-error", "install", /^The installation of Helm release shop\/shop did not succeed/],
    ["secret-rotated", "rotate", /word: \(hidden\) → \(hidden\) in Helm release/],
    ["resource-policy-keep", "leave", /uninstalled on east\. StatefulSet shop\/db was left behind on east\.$/],
    [
      "harmless-patch",
      "note",
      /^Patched Deployment shop\/web \(metadata.annotations.owner: unset → "team-a"\) on east\.$/,
    ],
  ])("in the case %s, step %s", (name, step, text) => {
    expect(linesOf(caseRun(name))[step]).toMatch(text);
  });

  test.each(["excluded-field-absent", "removed-values"].flatMap(committedRuns))(
    "no cell is marked for a change that did not come: %s",
    (run) => {
      expect(matrixRows(read(run))[0].cells.map(({ changed }) => changed)).toEqual([true, false]);
    },
  );

  test("a waived check is told", () => {
    const attempt = readAttempt(committedRun());
    Object.assign(attempt.receipt.records[0].revisions[0].checks[1], { result: "waived" });
    expect(linesOf(attempt)["Checks waived"]).toBe("chart-version-pinned, for revision 1 of addon.");
  });

  test("a run that is interrupted before an approval has neither that nor its change", () => {
    const lines = linesOf(
      stoppedAt(({ step, action }) => step === "widen" && action === "approved", { outcome: "interrupted" }),
    );
    expect(lines.widen).toMatch(/^The planned change to profile addon \(.*\) was never applied\.$/);
    expect(lines["Approved by"]).toMatch(/\(pilot\)\. .* Not approved: widen\.$/);
    expect(lines).toMatchObject({
      "Ended early": "The run was interrupted.",
      "Not proven": expect.stringMatching(/^In step widen, .* could not be decided: the step did not finish\.$/),
      "Therefore not run": expect.stringMatching(/^drift, with \d+ claims/),
      "Deleted or made again": expect.stringContaining("so there may be more"),
    });
    expect(lines).not.toHaveProperty("drift");
  });

  test("a run that broke off before any step changed nothing", () => {
    const end = { outcome: "error", reason: "etcd did not start" };
    expect(linesOf(stoppedAt(({ name }) => name === "step:pilot", end))).toMatchObject({
      "Ended early": "The run broke off: etcd did not start",
      Nothing: "No change was recorded.",
      "Therefore not run": expect.stringMatching(/^pilot, widen, drift,/),
      "Approved by": expect.stringMatching(/^Nobody/),
    });
  });

  test("lost events qualify the list of deletions", () => {
    const attempt = retold(committedRun(), ({ records }) =>
      records.push({ ...records.at(-1), type: "watch", cluster: "second", kind: "Secret", state: "gap" }),
    );
    expect(linesOf(attempt)["Deleted or made again"]).toContain("Events were lost on second");
  });

  test("a run on existing clusters names them, and is no rehearsal", () => {
    const { lead } = linesOf(alteredRun(({ records }) => Object.assign(records[0], { provider: "kubeconfig" })).folder);
    expect(lead).toMatch(
      /^This ran on existing clusters, not disposable ones: pilot, second \(registered in namespace fleet\)/,
    );
    expect(lead).not.toContain("rehearsal");
  });

  test("without evidence, names are not checked", () => {
    expect(linesOf(runWithoutEvidence().folder)).toMatchObject({
      Evidence: expect.stringMatching(/^Not verified/),
      "Approved by": expect.stringContaining("Not checked"),
      drift: expect.stringContaining("3 → 1 → 3"),
    });
  });

  test("a real signed approval has its key", () => {
    expect(linesOf(SIGNED_RUN)["Approved by"]).toMatch(/, with key sha256:[0-9a-f]{12}… \(.*\)\. Signed, with keys/);
  });

  test("signed approvals, declared ones and a proposer are told apart", () => {
    const attempt = retold(committedRun(), ({ plan }) => Object.assign(plan.steps[1], { proposedBy: "app-team" }));
    Object.assign(attempt.record.signOffs[1], { signed: true, approvers: [{ by: "security", key: "sha256:ab" }] });
    expect(linesOf(attempt)).toMatchObject({
      "Proposed by": "app-team (widen). Declared only, not signed.",
      "Approved by": expect.stringMatching(
        /^security, with key sha256:ab \(widen\)\. Signed, .*\(pilot\)\. Declared only/,
      ),
    });
  });
});

describe("a failure", () => {
  const ids = (claims) => claims.map(({ id }) => id);
  const grouped = (attempt) => failureOf(attempt).findings.map(({ claims, follows }) => [ids(claims), ids(follows)]);

  test.each(committedRuns("excluded-field-absent"))("has its cause, and what follows from it beneath: %s", (run) => {
    expect(grouped(readAttempt(run))).toEqual([
      [["upgrade/provisioned/staging"], ["upgrade/release/staging", "upgrade/available/staging"]],
    ]);
    expect(linesOf(run).Cause.match(/Unable to remove nonexistent key: replicas/g)).toHaveLength(1);
  });

  test("that has its own evidence, or is on another cluster, is not put down to another", () => {
    const attempt = readAttempt(committedRun());
    const fail = (id: string, observed: string) =>
      Object.assign(
        attempt.receipt.claims.find((claim) => claim.id === id),
        { verdict: "fail", observed },
      );
    const late = "not yet (timed out; all components were healthy)";
    fail("drift/reported/pilot", late);
    fail("drift/restored/pilot", "somebody else restored it");
    fail("drift/recovered/second", late);
    expect(grouped(attempt).map(([, follows]) => follows)).toEqual([[], [], []]);
  });

  test("is first if the evidence shows it first", () => {
    const attempt = readAttempt(alteredRun(leak).folder);
    Object.assign(
      attempt.receipt.claims.find(({ id }) => id === "pilot/available/pilot"),
      { verdict: "fail" },
    );
    expect(grouped(attempt).map(([claims]) => claims)).toEqual([["pilot/untouched/second"], ["pilot/available/pilot"]]);
  });

  test("on one of 80 clusters is named, and the page stays short", () => {
    const attempt = eightyClusters();
    expect(failureOf(attempt).findings[0].claims[0].cluster).toBe("odd-one");
    expect(linesOf(attempt).widen).toContain("second, production-eu-1 to production-eu-77 (77 clusters), odd-one");
    expect(renderReport([attempt], "md").split("\n").length).toBeLessThan(400);
  });
});

test("a range of clusters has no hole", () => {
  const names = ["a-08", "a-09", "a-10", "a-11", "a-13", "a-14", "b", "b-15"];
  expect(clusterRanges(names)).toEqual(["a-08 to a-11 (4 clusters)", "a-13", "a-14", "b", "b-15"]);
});

test("page one tells what a chart's new version did to objects, and its fold what new values did", () => {
  const upgraded = (chartVersion?: string) =>
    retold(committedRun(), ({ receipt, records }) => {
      const { clusters, objects } = receipt.changes.find(({ step }) => step === "widen");
      const step = { step: "drift", clusters, objects: [] };
      receipt.changes = [step];
      const drift = records.findIndex(({ name }) => name === "step:drift");
      const [{ object }] = objects.filter((one) => one.object.startsWith("Deployment"));
      step.objects.push({ object, change: "changed", by: [], fields: [{ path: "hostPID", to: true }] });
      for (const { facts } of records.slice(drift).filter(({ facts }) => facts?.chartVersion))
        Object.assign(facts, chartVersion ? { chartVersion } : { values: { more: 1 } });
    });
  expect(linesOf(upgraded("2.0.0")).drift).toMatch(/The upgrade of \S+ changed Deployment addon\//);
  const inFull = (attempt) => plainText(pageOneOf(attempt).inFull.find(({ label }) => label === "drift").text);
  for (const attempt of [upgraded("2.0.0"), upgraded()]) expect(inFull(attempt)).toContain("hostPID: unset → true");
});

test("the claims that follow from a failure add up", () => {
  const { receipt } = read(committedRun());
  const follows = ["a/x/one", "a/x/two", "a/y/one", "a/z/one", "a/z/two", "a/w/one"].map((id) => ({
    ...receipt.claims[0],
    id,
  }));
  const failure = { findings: [{ claims: [receipt.claims[0]], follows }], notRun: [], untested: [] };
  const { text } = wentWrong({ ...receipt, verdict: "fail" }, failure as never).find(
    ({ label }) => label === "Follows from it",
  );
  expect(plainText(text, "short")).toMatch(/^6 claims .*\(and on 1 other cluster\).* and 3 more$/);
});
