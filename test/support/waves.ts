import { applyObjects } from "../../harness/delivery/direct.ts";
import { History } from "../../harness/evidence/history.ts";
import { judge } from "../../harness/judge/judge.ts";
import { MANAGEMENT } from "../../harness/kube/objects.ts";
import { readRun } from "../../harness/receipt/read-run.ts";
import { loadPlan } from "../../harness/runner/load.ts";
import { runJob } from "../../harness/runner/run.ts";
import { tempFolder } from "./run.ts";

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

/** Judges an edited copy of a real run's plan and records. Gives the verdicts by claim id. */
export function verdictsIf(run: { plan; records }, edit: (copy: { plan; records; step(name: string) }) => void) {
  const { plan, records } = structuredClone({ plan: run.plan, records: run.records });
  edit({ plan, records, step: (name) => plan.steps.find((step) => step.name === name) });
  const history = new History();
  const counts = new Map<string, number>();
  for (const [index, record] of records.entries()) {
    const count = counts.get(record.cluster) ?? 0;
    if (record.type === "object" || record.type === "write") counts.set(record.cluster, count + 1);
    history.append({ ...record, seq: index + 1, ...(record.type === "barrier" && { count }) });
  }
  return Object.fromEntries(judge(plan, history).map(({ id, verdict }) => [id, verdict]));
}

export function indexOfAction(records, step: string, action: string): number {
  const index = records.findIndex((record) => record.step === step && record.action === action);
  if (index < 0) throw new Error(`${step} has no action ${action}`);
  return index;
}

/** Each row of a checkpoint: its cluster, what was observed less the digests, and its verdict. */
export function observedAt({ matrix }, checkpoint: string): string[] {
  return matrix
    .filter((row) => row.checkpoint === checkpoint)
    .map(({ cluster, observed, verdict }) => `${cluster}: ${observed.replaceAll(/-[0-9a-f]{12}/g, "")} (${verdict})`);
}
