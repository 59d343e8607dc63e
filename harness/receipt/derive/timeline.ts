import type { Action } from "../../evidence/actions.ts";
import type { EvidenceRecord } from "../../evidence/entries.ts";
import type { History } from "../../evidence/history.ts";
import { MANAGEMENT } from "../../kube/objects.ts";
import { counted } from "../../util/words.ts";
import type { Moment, ReceiptClaim } from "../schema.ts";
import { stepOfPhase } from "./phases.ts";

type Span = { first: EvidenceRecord; untilMs: number; count: number; step: string; cluster: string };

/** What happened on each cluster, in order. */
export function timelineOf(records: EvidenceRecord[], history: History, claims: ReceiptClaim[]): Moment[] {
  return [
    ...(history.of("action") as Action[]).flatMap(momentsOfAction),
    ...changes(records, history),
    ...repairs(records, claims),
  ].sort((a, b) => a.evidence - b.evidence);
}

function momentsOfAction(record: Action): Moment[] {
  const { action, step, data, cluster = MANAGEMENT } = record;
  const moment = (kind: Moment["kind"], text: string): Moment[] => [momentAt(record, { kind, cluster, step, text })];
  if (action === "refused") return moment("refusal", `publishing ${data.revision} was refused`);
  if (action === "approved") return moment("approval", `${data.by} approved ${data.revision}`);
  if (action === "published") return moment("publication", `${data.revision} was published`);
  if (action === "delivered") return moment("delivery", `${data.revision} was delivered`);
  if (action === "gate-opened") return moment(action, `the gate of ${data.wave} opened`);
  if (action === "gate-shut") return moment(action, `the gate of ${data.wave} stayed shut`);
  if (action === "sabotaged") return moment("sabotage", `${data.name} was put in`);
  return action === "drifted" ? moment("drift", "drift was injected") : [];
}

/** In each step, from Sveltos's first write on a cluster to its last. With no audit log, watched objects stand for them. */
function changes(records: EvidenceRecord[], history: History): Moment[] {
  const audited = new Set(history.of("cluster").flatMap((record) => (record.audited ? [record.cluster] : [])));
  const spans = new Map<string, Span>();
  let step: string | undefined;
  for (const record of records) {
    if (record.type === "phase") step = stepOfPhase(record.name);
    if (step === undefined || (record.type !== "write" && record.type !== "object")) continue;
    const { cluster } = record;
    const counts =
      record.type === "write" ? record.actor === "sveltos" : record.change !== "listed" && !audited.has(cluster);
    if (!counts || cluster === MANAGEMENT) continue;
    const span = spans.get(`${step}/${cluster}`) ?? { first: record, count: 0, step, cluster };
    spans.set(`${step}/${cluster}`, { ...span, untilMs: Math.round(record.t), count: span.count + 1 });
  }
  return [...spans.values()].map(({ first, untilMs, count, step, cluster }) => {
    const text = first.type === "write" ? `${counted(count, "write")} by Sveltos` : `${counted(count, "change")} seen`;
    return momentAt(first, { untilMs, kind: "change", cluster, step, text });
  });
}

function repairs(records: EvidenceRecord[], claims: ReceiptClaim[]): Moment[] {
  return claims.flatMap(({ id, step, cluster, verdict, evidence }) => {
    if (verdict !== "pass" || cluster === undefined || id !== `${step}/restored/${cluster}`) return [];
    const last = records[evidence.reduce((a, b) => Math.max(a, b), 0) - 1];
    return last ? [momentAt(last, { kind: "repair", cluster, step, text: "the drift was undone" })] : [];
  });
}

function momentAt({ t, seq }: EvidenceRecord, what: Omit<Moment, "atMs" | "evidence">): Moment {
  return { atMs: Math.round(t), ...what, evidence: seq };
}
