import { describe, expect, test } from "vitest";
import { verifyCommand } from "../../harness/cli/verify.ts";
import { JUDGE_VERSION } from "../../harness/evidence/entries.ts";
import { verifyReceipt } from "../../harness/receipt/verify.ts";
import { alteredRun, captured, committedRun, forgedRun, leak } from "../support/receipts.ts";

const problemsOf = (run) => verifyReceipt(run.folder).problems?.join("\n") ?? "none";

describe("with every hash made good", () => {
  test("evidence that was not changed verifies, so the forger's hashes are right", () => {
    expect(problemsOf(forgedRun(() => {}))).toBe("none");
  });

  test("a pilot made Failed is judged afresh, and the stored pass is refused", () => {
    const run = forgedRun((evidence) => {
      evidence.records = JSON.parse(JSON.stringify(evidence.records).replaceAll('"Provisioned"', '"Failed"'));
    });
    expect(problemsOf(run)).toMatch(/: verdict is "pass", but the evidence gives "(fail|inconclusive)"/);
  });

  test.each([
    ["a write to a held cluster", leak, 'the evidence gives "fail"'],
    ["a step dropped from the plan", ({ plan }) => plan.steps.pop(), "where the plan has nothing"],
    [
      "a step added to the plan",
      ({ plan }) => plan.steps.push({ ...plan.steps.at(-1), name: "more" }),
      '"more" never ended',
    ],
    ["an empty plan", ({ plan }) => plan.steps.splice(0), "has no steps"],
    ["a cluster dropped from the plan", ({ plan }) => plan.clusters.pop(), "which the plan lacks"],
    ["a plan with a part missing", ({ plan }) => delete plan.revisions, "cannot be judged"],
    [
      "a step of an unknown kind",
      ({ plan }) => Object.assign(plan.steps.at(-1), { kind: "nothing" }),
      "cannot be judged",
    ],
    [
      "other content under a revision's digest",
      ({ plan }) => delete plan.revisions[0].objects.at(-1).spec.syncMode,
      "does not have its digest",
    ],
    [
      "other files under a chart's digest",
      ({ plan }) => Object.assign(plan.charts[0].files, { extra: "" }),
      "do not have its digest",
    ],
    [
      "a judge from the future",
      ({ records }) => Object.assign(records[0], { judge: JUDGE_VERSION + 1 }),
      "was made for judge",
    ],
    ["a judge that never was", ({ records }) => Object.assign(records[0], { judge: 0 }), "its judge is 0"],
    ["time running backwards", ({ records }) => Object.assign(records.at(-1), { t: 0 }), "goes back in time"],
    ["a second run record", ({ records }) => records.splice(1, 0, records[0]), "and no other"],
    ["a record after the end", ({ records }) => records.push(records.at(-1)), "follows the run's end"],
    ["a record of an unknown type", ({ records }) => Object.assign(records[1], { type: "toString" }), "unknown type"],
    [
      "a component of a third kind",
      ({ records }) =>
        Object.assign(
          records.find(({ kind }) => kind === "stand-in"),
          { kind: "nearly" },
        ),
      "its kind",
    ],
    [
      "a log outside the folder",
      ({ records }) => records.splice(1, 0, { t: records[0].t, type: "log", file: "../receipt.yaml", digest: "" }),
      "is missing",
    ],
  ])("%s is refused", (_, change, cause) => {
    expect(problemsOf(forgedRun(change))).toContain(cause);
  });
});

describe("a sound receipt exits as its run did", () => {
  test.each([
    ["a claim failed", leak, 1],
    [
      "it was interrupted after every claim had passed",
      ({ records }) => Object.assign(records.at(-1), { outcome: "interrupted" }),
      3,
    ],
    ["its evidence has no end", ({ records }) => records.pop(), 3],
    [
      "it broke off before any step",
      (evidence) => evidence.records.splice(1, Infinity, { t: 1e6, type: "end", outcome: "error" }),
      3,
    ],
  ])("%s", async (_, change, expected) => {
    const run = alteredRun(change);
    const { status, stdout } = await captured(() => verifyCommand([run.folder], { json: true }));
    expect(JSON.parse(stdout)).toMatchObject([{ consistent: true, status: expected }]);
    expect(status).toBe(expected);
  });

  test("a sabotaged pass is not bent, and is named", async () => {
    const run = alteredRun(({ records }) => Object.assign(records[0], { sabotage: { name: "x", does: "\u001b[2Jy" } }));
    const { status, stdout } = await captured(() => verifyCommand([run.folder], {}));
    expect(status).toBe(0);
    expect(stdout).toContain("SABOTAGED");
    expect(stdout).not.toContain("\u001b");
  });

  test("many receipts give the status that ranks first, and each is reported", async () => {
    const paths = [committedRun(), alteredRun(leak).folder, forgedRun(leak).folder, "no such folder"];
    const results = [];
    for (const count of [1, 2, 3, 4])
      results.push(await captured(() => verifyCommand(paths.slice(0, count), { json: true })));
    expect(results.map(({ status }) => status)).toEqual([0, 1, 4, 2]);
    expect(JSON.parse(results[3].stdout).map(({ status }) => status)).toEqual([0, 1, 4, 2]);
  });
});
