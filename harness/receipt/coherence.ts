import { join } from "node:path";
import type { EvidenceRecord } from "../evidence/entries.ts";
import { MANAGEMENT } from "../kube/objects.ts";
import type { Plan } from "../plan/plan.ts";
import { hasItsDigest } from "../plan/revision-digest.ts";
import { digestOfJson, shortDigest } from "../util/digest.ts";
import { quoted } from "../util/words.ts";
import { stepOfPhase } from "./derive/phases.ts";
import { PLAN_FILE, RECEIPT_API, RECORDS_FILE } from "./layout.ts";
import type { Evidence } from "./read/evidence.ts";
import { unsound } from "./unsound.ts";

/** Refuses a plan and entries that no one run could have left, even if every hash fits. */
export function checkCoherence({ folder, plan, records, digests }: Evidence): void {
  const [run] = records;
  const planProblem =
    run?.type === "run" && run.planDigest === digestOfJson(plan)
      ? problemOfPlan(plan)
      : `was changed: its digest is not the planDigest in line 1 of ${RECORDS_FILE}`;
  if (planProblem) throw unsound(planProblem, { file: join(folder, PLAN_FILE) });

  const problemOf = recordChecker(plan);
  for (const record of records) {
    const problem = problemOf(record);
    if (problem) throw unsound(problem, { file: join(folder, RECORDS_FILE), line: record.seq });
    if (record.type === "log" && digests.get(record.file) !== record.digest) {
      const cause = digests.has(record.file) ? "was changed" : "is missing";
      throw unsound(`${cause}; line ${record.seq} of ${RECORDS_FILE} has its digest`, {
        file: `${folder}/${record.file}`,
      });
    }
  }
}

function problemOfPlan(plan: Plan): string | undefined {
  if (plan.apiVersion !== RECEIPT_API || plan.kind !== "Plan") return `is not a ${RECEIPT_API} Plan`;
  if ([plan, ...plan.steps, ...plan.clusters].some(({ name }) => typeof name !== "string")) return "lacks a name";
  if (plan.steps.length === 0) return "has no steps, so it proves nothing";
  if (plan.clusters.length === 0) return "has no clusters, so it proves nothing";
  if (new Set(plan.steps.map(({ name }) => name)).size < plan.steps.length) return "has two steps of one name";
  const chart = plan.charts.find(({ files, digest }) => digestOfJson(files) !== digest);
  if (chart) return `the files of chart ${quoted(chart.name)} do not have its digest`;
  const chartDigests = new Map(plan.charts.map(({ name, version, digest }) => [`${name}:${version}`, digest]));
  const revision = plan.revisions.find(
    (one) =>
      !hasItsDigest(one) ||
      one.name !== `r${one.number}-${shortDigest(one.digest)}` ||
      Object.entries(one.charts).some(([key, wanted]) => chartDigests.get(key) !== wanted),
  );
  return revision && `the content of revision ${quoted(revision.id)} does not have its digest`;
}

/** Follows the run through the plan: each step begins in its turn, ends once, and a finished run ended them all. */
function recordChecker(plan: Plan): (record: EvidenceRecord) => string | undefined {
  const clusters = new Set([MANAGEMENT, ...[...plan.clusters, ...plan.laterClusters].map(({ name }) => name)]);
  const begun = new Set<string>();
  const ended = new Set<string>();
  return (record) => {
    if ("cluster" in record && record.cluster !== undefined && !clusters.has(record.cluster)) {
      return `names the cluster ${quoted(record.cluster)}, which the plan lacks`;
    }
    const starting = record.type === "phase" ? stepOfPhase(record.name) : undefined;
    if (starting !== undefined) {
      const due = plan.steps[begun.size]?.name;
      if (starting !== due) return `begins the step ${quoted(starting)}, where the plan has ${quoted(due)}`;
      begun.add(starting);
    }
    if ((record.type === "action" || record.type === "step-end") && !begun.has(record.step)) {
      return `belongs to the step ${quoted(record.step)}, which has not begun`;
    }
    if (record.type === "step-end") {
      if (ended.has(record.step)) return `ends the step ${quoted(record.step)} a second time`;
      ended.add(record.step);
    }
    const open =
      record.type === "end" && record.outcome === "finished" && plan.steps.find(({ name }) => !ended.has(name));
    return open ? `says that the run finished, but the step ${quoted(open.name)} never ended` : undefined;
  };
}
