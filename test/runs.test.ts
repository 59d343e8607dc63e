import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { scenarioFiles } from "../harness/cli/inputs.ts";
import { JUDGE_VERSION } from "../harness/evidence/entries.ts";
import { readRun } from "../harness/receipt/read-run.ts";
import { loadPlan } from "../harness/runner/load.ts";
import { digestOfJson } from "../harness/util/digest.ts";
import { packagePath } from "../harness/util/package-root.ts";
import { namedClaims } from "../scripts/known-faults.ts";
import { Evidence } from "./support/evidence.ts";
import { committedRuns, RELEASED_RUNS } from "./support/receipts.ts";

const files = scenarioFiles(["scenarios", "scenarios/large", "scenarios/known-faults"].map(packagePath));

test.each(files.map((file) => [file.slice(packagePath("").length), file]))(
  "%s has a committed run of today's plan, which verifies",
  async (_, file) => {
    const { plan } = await loadPlan(file);
    const runs = committedRuns(plan.name).map((receipt) => readRun(receipt));
    expect(runs).not.toEqual([]);
    for (const run of runs) {
      const { verdict, scenario, sabotage, fleet } = run.receipt;
      const { sveltosVersion } = run.plan;
      const mustFail = dirname(file).endsWith("known-faults") && namedClaims(file, sveltosVersion).length > 0;
      expect({ verdict, sabotage }).toEqual({ verdict: mustFail ? "fail" : "pass" });
      expect(run.receipt.run.judge).toBe(JUDGE_VERSION);
      expect(fleet.size).toBe(fleet.requestedSize ?? plan.clusters.length);
      expect(scenario.digest).toBe(
        digestOfJson((await loadPlan(file, { fleetSize: fleet.requestedSize, sveltosVersion })).plan),
      );
    }
  },
);

const receipts = [...committedRuns("*"), ...RELEASED_RUNS.map((run) => join(run, "receipt.yaml"))];

test.each(receipts.map((receipt) => [dirname(receipt).slice(packagePath("").length), receipt]))(
  "today's judge gives %s its stored verdicts",
  (_, receipt) => {
    const stored = parse(readFileSync(receipt, "utf8"));
    const verdicts = new Evidence(dirname(receipt)).verdicts({ recount: false });
    expect(stored.claims).not.toEqual([]);
    expect(verdicts).toMatchObject(Object.fromEntries(stored.claims.map(({ id, verdict }) => [id, verdict])));
    const failed = Object.keys(verdicts).filter((id) => verdicts[id] === "fail");
    if (stored.verdict === "pass") expect(failed).toEqual([]);
  },
);
