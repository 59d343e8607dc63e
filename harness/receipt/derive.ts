import { worstVerdict } from "../claims/claim.ts";
import type { EvidenceRecord } from "../evidence/entries.ts";
import { historyOf } from "../evidence/history.ts";
import { judge } from "../judge/judge.ts";
import { observedMatrix } from "../judge/matrix.ts";
import type { Plan } from "../plan/plan.ts";
import { changesOf } from "./derive/changes.ts";
import { environmentOf, fleetOf } from "./derive/fleet.ts";
import { notRealOf } from "./derive/not-real.ts";
import { phasesOf, stalledMs } from "./derive/phases.ts";
import { recordsOf } from "./derive/records.ts";
import { summaryOf } from "./derive/summary.ts";
import { timelineOf } from "./derive/timeline.ts";
import { EVIDENCE_DIRECTORY, type EvidenceDigests, RECEIPT_API, RECEIPT_FILE } from "./layout.ts";
import type { Receipt, ReceiptClaim } from "./schema.ts";
import { approversNote } from "./sign-off.ts";

/** The receipt that this evidence gives. `run` writes it; `verify` derives it again and compares. */
export function deriveReceipt(plan: Plan, records: EvidenceRecord[], digests: EvidenceDigests): Receipt {
  const [first, last] = [records[0], records.at(-1)];
  if (first?.type !== "run" || !last) throw new TypeError("The evidence does not begin with a run entry");
  const history = historyOf(records);

  const claims = judge(plan, history);
  const end = last.type === "end" ? last : undefined;
  const verdict = worstVerdict([
    worstVerdict(claims.map((claim) => claim.verdict)),
    end?.outcome === "finished" ? "pass" : "inconclusive",
  ]);
  const run: Receipt["run"] = {
    id: first.id,
    startedAt: first.startedAt,
    durationMs: Math.round(last.t + stalledMs(history.of("stall"))),
    outcome: end?.outcome ?? "cut-short",
    reason: end?.reason,
    provider: first.provider,
    user: first.user,
    platform: first.platform,
    commit: first.commit,
    uncommittedChanges: first.uncommittedChanges,
    reproduces: first.reproduces,
    version: first.version,
    judge: first.judge,
  };
  const environment = environmentOf(history);
  const standIns = [...new Set(environment.components.filter(({ kind }) => kind !== "real").map(({ name }) => name))];
  const supplied = environment.components.flatMap((one) => (one.supplied ? `${one.name} ${one.digest}` : []));

  return asPlainJson({
    apiVersion: RECEIPT_API,
    kind: "Receipt",
    verdict,
    summary: summaryOf(claims, run),
    standIns,
    ...notRealOf(history),
    supplied: supplied.length > 0 ? supplied : undefined,
    placeholders: plan.placeholders,
    sabotage: first.sabotage,
    scenario: { name: plan.name, description: plan.description, digest: first.planDigest, delivery: plan.delivery },
    run,
    claims: claims.map(inReadingOrder),
    matrix: observedMatrix(plan, history, claims),
    changes: history.hasDeployedObjects ? changesOf(plan, history) : undefined,
    ...environment,
    fleet: fleetOf(plan, history),
    approvers: approversNote(plan),
    records: recordsOf(plan, history),
    phases: phasesOf(history, last.t),
    timeline: timelineOf(records, history, claims),
    evidence: {
      records: records.length,
      files: [...digests.keys()].sort().map((path) => ({
        path: `${EVIDENCE_DIRECTORY}/${path}`,
        digest: digests.get(path) ?? "",
      })),
    },
    reproduce: first.sabotage
      ? `fleetproof falsify SCENARIO --only ${first.sabotage.name} --provider ${first.provider}`
      : `fleetproof reproduce ${RECEIPT_FILE} --provider ${first.provider}`,
  });
}

function inReadingOrder(claim: ReceiptClaim): ReceiptClaim {
  const { id, verdict, says, expected, observed, step, cluster, standIns, evidence } = claim;
  return { id, verdict, says, expected, observed, step, cluster, standIns, evidence };
}

/** Drops absent fields, and mends a message that was cut inside a character, which has no canonical JSON. */
function asPlainJson(receipt: Receipt): Receipt {
  const mend = (_key: string, value: unknown): unknown =>
    typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value;
  return JSON.parse(JSON.stringify(receipt, mend)) as Receipt;
}
