import { ofRecord } from "../../plan/deployed.ts";
import { touchedFeatures } from "../../plan/effects.ts";
import { describeOutage } from "../../plan/outages.ts";
import type { Expectation, Revision } from "../../plan/plan.ts";
import { quietWindowMs } from "../../plan/quiet-window.ts";
import type { GatedStep, PartialStep, RolloutStep } from "../../plan/step-kinds.ts";
import type { At, Planner } from "../model/planner.ts";
import { applySets, selectedBy } from "../model/sets.ts";
import type { Own } from "../model/step-kind.ts";
import type { RolloutInput } from "./fields.ts";
import { planGate } from "./gate.ts";
import { planInterruption } from "./interruption.ts";
import { moveRecord } from "./reach.ts";

export async function planRollout(
  input: RolloutInput,
  planner: Planner,
  at: At,
  timeoutMs: number,
): Promise<(Own<RolloutStep> | Own<GatedStep> | Own<PartialStep>) & { timeoutMs?: number }> {
  const { proposedBy, changesOnly, workloads, reaches: wanted } = input;
  const approval = planner.approvalOf(input.approval, [...at, "approval"]);
  const place = [...at, "reaches"];
  const listed = Array.isArray(wanted) ? planner.clustersNamed(wanted, place) : undefined;
  const before = planner.holds();
  const revision = await planner.addRevision(input, at);
  const previous = planner.holdings.current.get(revision.record);
  const matched = previous ? selectedBy(planner, previous) : [];
  const others = [...planner.holdings.current.values()].filter((other) => other !== previous);
  const reachOfOthers = (): string => JSON.stringify(others.map((other) => selectedBy(planner, other)));
  const untouched = reachOfOthers();
  const picks = applySets(planner, revision, at, listed);
  if (reachOfOthers() !== untouched)
    planner.refuse(at, "it changes a set that another record goes by; use a `sync` step");
  const reach = moveRecord(planner, revision, listed, matched, place);
  const { reaches } = reach;
  const { holdings } = planner;
  const sittingOut = [...holdings.kept].flatMap(([name, kept]) =>
    holdings.dueOn(name).includes(revision) && touchedFeatures(ofRecord(kept, revision), revision).length > 0
      ? [name]
      : [],
  );
  const basics = {
    revision: revision.id,
    proposedBy,
    approval,
    changesOnly,
    picks,
    selects: [...planner.clusters.keys()].filter((name) => planner.holdings.dueOn(name).includes(revision)),
    workloads,
    expect: planExpectations(planner, input.expect ?? [], revision, [...reaches, ...sittingOut], [...at, "expect"]),
    quietMs: quietWindowMs(planner.revisions),
  };
  if (!Array.isArray(wanted) && wanted.count > reaches.length)
    planner.refuse(
      [...place, "count"],
      `by their labels, only ${reaches.length} of the clusters can get ${revision.id}`,
    );
  if (!Array.isArray(wanted) && (wanted.count < reaches.length || wanted.failsWith !== undefined)) {
    if (input.gate)
      planner.refuse([...at, "gate"], "a gate needs every target to get the revision, and this count leaves some out");
    const [outage] = planner.holdings.outages;
    if (outage) planner.refuse(place, `a count cannot be planned while ${describeOutage(outage)}`);
    if (input.interruptedBy) planner.refuse(place, "an interrupted rollout must reach all of its clusters");
    const undecided = { among: reaches, holds: before };
    return { kind: "partial-rollout", ...basics, ...wanted, ...undecided };
  }
  const interruptedBy =
    input.interruptedBy && planInterruption(planner, input.interruptedBy, reaches, timeoutMs, [...at, "interruptedBy"]);
  const whole = { ...basics, ...reach, interruptedBy };
  // Sveltos has its whole time again once the outages are over.
  const outageMs = interruptedBy ? Math.max(interruptedBy.forMs, timeoutMs) : 0;
  if (!input.gate) return { kind: "rollout", ...whole, ...(interruptedBy && { timeoutMs: timeoutMs + outageMs }) };
  const gated = planGate(planner, input.gate, reaches, timeoutMs, [...at, "gate"]);
  if (interruptedBy && (gated.gate.pausesOn || gated.gate.failureBudget > 0))
    planner.refuse([...at, "gate"], "an interrupted rollout must finish on all of its clusters");
  return { kind: "wave", ...whole, ...gated, timeoutMs: gated.timeoutMs + outageMs };
}

/** A later drift of these fields must return to these values. */
function planExpectations(
  planner: Planner,
  inputs: NonNullable<RolloutInput["expect"]>,
  { record }: Revision,
  reaches: string[],
  at: At,
): Expectation[] {
  if (inputs.length > 0 && reaches.length === 0)
    planner.refuse(at, "`expect` is checked on the clusters reached, and there are none");
  const expect = inputs.map((input) => ({ ...input, fields: planner.fieldsOf(input.kind, input.fields) }));
  for (const { fields, ...ref } of expect) planner.watch("workload", { ...ref, fields: Object.keys(fields) });
  const { expected } = planner.holdings;
  expected.set(record, new Map([...(expected.get(record) ?? []), ...reaches.map((name) => [name, expect] as const)]));
  return expect;
}
