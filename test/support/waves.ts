import { applyObjects } from "../../harness/delivery/apply.ts";
import { MANAGEMENT } from "../../harness/kube/objects.ts";
import { readRun } from "../../harness/receipt/read-run.ts";
import { loadPlan } from "../../harness/runner/load.ts";
import { runJob } from "../../harness/runner/run.ts";
import { tempFolder } from "./temp.ts";

/** Runs a scenario, and at the start of one step puts a revision on the management cluster, round every gate. */
export async function runWithStrayRevision(file: string, stray: { during: string; record: string; number: number }) {
  const { plan, secrets } = await loadPlan(file);
  const revision = plan.revisions.find(({ record, number }) => record === stray.record && number === stray.number);
  const sabotage = {
    name: "stray-revision",
    does: `applies ${revision.id} during ${stray.during}`,
    async beforeStep(step, context) {
      if (step.name === stray.during)
        await applyObjects(context.fleet.cluster(MANAGEMENT), revision.objects, context.signal);
      return context;
    },
  };
  const result = await runJob({ plan, secrets, file, sabotage }, { provider: "embedded", out: tempFolder() });
  const { receipt } = readRun(result.file);
  const why = [receipt.summary, receipt.claims.find(({ verdict }) => verdict !== "pass")?.observed].join("\n");
  return { receipt, why, failed: receipt.claims.filter(({ verdict }) => verdict === "fail").map(({ id }) => id) };
}

/** Each row of a checkpoint: its cluster, what was observed less the digests, and its verdict. */
export function observedAt({ matrix }, checkpoint: string): string[] {
  return matrix
    .filter((row) => row.checkpoint === checkpoint)
    .map(({ cluster, observed, verdict }) => `${cluster}: ${observed.replaceAll(/-[0-9a-f]{12}/g, "")} (${verdict})`);
}
