import type { Version } from "../../evidence/facts.ts";
import { Window } from "../../evidence/window.ts";
import { describeRef, groupOf, isWorkload } from "../../kube/objects.ts";
import type { StandIn } from "../../plan/fleet.ts";
import type { Condition, ObjectCondition, PlannedStep } from "../../plan/step.ts";
import { SVELTOS_LIB_API } from "../../sveltos/names.ts";
import { counted, listed } from "../../util/words.ts";
import { allOf, broken, type Claim, type Finding, pending } from "../claim.ts";
import { describeFields } from "../cluster/objects.ts";
import { asConditionAsks, describeExpected, differenceFrom } from "./expectations.ts";
import { describeSelection, Selection } from "./selection.ts";

type About = Condition & ObjectCondition;

export function objectsClaim({ since }: PlannedStep, condition: About): Claim {
  const { id, tense, cluster, absent } = condition;
  const span = since === undefined ? "Throughout the step" : `From step ${since} to the end of this one`;
  const subject = describeSelection(condition);
  const isNegative = tense === "never" || absent;
  const expected = describeExpected(condition);
  const what = isNegative ? `no ${subject}${withFields(condition)}` : `${subject}${expected && ` (${expected})`}`;
  return {
    name: id,
    cluster,
    says: `${tense === "eventually" ? "When the step ends" : span}, ${cluster} has ${what}.`,
    expected: isNegative ? `none${withFields(condition)}` : expected || "it exists",
    standIns: standInsBehind(condition),
    reads: [cluster],

    ...(condition.realNodesOnly ? { onlyIfReal: "node-agent" } : {}),
    check(window) {
      const selection = new Selection(window, cluster, condition);
      if (tense === "eventually") return selection.fields.checked(eventually(window, selection, condition));
      const from = since === undefined ? window.from : Window.of(window.history, since)?.from;
      if (from === undefined) return pending(`step ${since} was not run`);
      return selection.fields.checked(
        isNegative ? never(selection, condition, from) : throughout(window, selection, condition, from),
      );
    },
  };
}

function eventually(window: Window, selection: Selection, condition: About): Finding {
  const early = selection.at(window.to).find((object) => selection.fields.awaitStatus(object));
  return early
    ? pending(`${describeRef(early)} has no status yet`, early)
    : stateAt(window, selection, condition, window.to);
}

function stateAt(window: Window, selection: Selection, condition: About, seq: number): Finding {
  const objects = selection.at(seq);
  const names = listed(objects.map(describeRef));
  if (condition.absent)
    return objects.length > 0 ? pending(`still there: ${names}`, ...objects) : selection.absence("none");
  if (objects.length === 0) return pending(`there is no ${describeSelection(condition)}`);
  if (objects.length !== (condition.count ?? objects.length))
    return pending(`${counted(objects.length, "object")}: ${names}`, ...objects);
  const start = selection.at(window.from);
  return allOf(objects.map((object) => asConditionAsks(window, selection.fields, condition, object, start)));
}

function throughout(window: Window, selection: Selection, condition: About, from: number): Finding {
  const start = selection.at(from);
  const first = stateAt(window, selection, condition, from);
  if (first.state !== "satisfied")
    return { ...first, state: start.length > 0 ? "broken" : "pending", observed: `at the start, ${first.observed}` };
  for (const change of selection.changesAfter(from)) {
    const difference =
      condition.unchanged && differenceFrom(selection.fields, start, selection.at(change.seq), condition.unchanged);
    if (difference) return broken(difference, ...start, change);
    const state = stateAt(window, selection, condition, change.seq);
    if (state.state !== "satisfied") return broken(`for a time, ${state.observed}`, change);
  }
  return { ...first, observed: `${condition.unchanged ? "unchanged" : "throughout"}: ${first.observed}` };
}

function never(selection: Selection, condition: About, from: number): Finding {
  const fits = (object: Version): boolean =>
    Object.entries(condition.fields).every(([path, value]) => selection.fields.mayHave(object, path, value));
  // A kind is recorded in one version, and another version's paths would be absent from every object.
  const isOtherVersion = ({ apiVersion, fields }: Version): boolean =>
    apiVersion !== condition.apiVersion && Object.keys(condition.fields).some((path) => !(path in fields));
  for (const seq of [from, ...selection.changesAfter(from).map((change) => change.seq)]) {
    const objects = selection.at(seq);
    const other = objects.find(isOtherVersion);
    if (other)
      return broken(`the condition is wrong: ${other.kind} is recorded in ${other.apiVersion}; use that`, other);
    const found = objects.find(fits);
    if (found) return broken(`there was ${describeRef(found)}${withFields(condition)}`, found);
  }
  return selection.absence("none at any moment");
}

function withFields({ fields }: ObjectCondition): string {
  return Object.keys(fields).length > 0 ? ` with ${describeFields(fields, fields)}` : "";
}

function standInsBehind(condition: ObjectCondition): StandIn[] {
  const { apiVersion, kind } = condition;
  if (isWorkload(condition) || ["Pod", "Node", "Job", "ReplicaSet", "Service", "PersistentVolumeClaim"].includes(kind))
    return ["node-agent"];
  if (groupOf(apiVersion) !== groupOf(SVELTOS_LIB_API)) return [];
  if (kind === "SveltosCluster") return ["heartbeat", "classification"];
  return kind === "ResourceSummary" ? ["drift-agent"] : ["classification"];
}
