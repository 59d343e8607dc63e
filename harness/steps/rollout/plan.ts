import type { Expectation, Revision } from "../../plan/plan.ts";
import { quietWindowMs } from "../../plan/quiet-window.ts";
import type { GatedStep, PartialStep, RolloutStep } from "../../plan/step-kinds.ts";
import type { At, Planner } from "../model/planner.ts";
import { applySets, selectedBy } from "../model/sets.ts";
import type { Own } from "../model/step-kind.ts";
import type { RolloutInput } from "./fields.ts";
import { planGate } from "./gate.ts";
import { moveRecord } from "./reach.ts";

export async function planRollout(
  input: RolloutInput,
  planner: Planner,
  at: At,
  timeoutMs: number,
): Promise<Own<RolloutStep> | Own<GatedStep> | Own<PartialStep>> {
  const { proposedBy, approval, changesOnly, workloads, reaches: wanted } = input;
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
  const basics = {
    revision: revision.id,
    proposedBy,
    approval,
    changesOnly,
    picks,
    selects: [...planner.clusters.keys()].filter((name) => planner.holdings.dueOn(name).includes(revision)),
    workloads,
    expect: planExpectations(planner, input.expect ?? [], revision, reaches, [...at, "expect"]),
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
    if (planner.holdings.paused.size > 0) planner.refuse(place, "a count cannot be planned while a cluster is paused");
    const undecided = { among: reaches, holds: before };
    return { kind: "partial-rollout", ...basics, ...wanted, ...undecided };
  }
  if (!input.gate) return { kind: "rollout", ...basics, ...reach };
  return { kind: "wave", ...basics, ...reach, ...planGate(planner, input.gate, reaches, timeoutMs, [...at, "gate"]) };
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
