import { isSameObject, MANAGEMENT, type ObjectRef } from "../../kube/objects.ts";
import {
  bearsOn,
  describeOutage,
  isSameOutage,
  type Outage,
  outagesTouched,
  revisionsBehind,
} from "../../plan/outages.ts";
import type { PlannedStep } from "../../plan/step.ts";
import { isStep } from "../../plan/step-kinds.ts";
import { clusterRefOf, PAUSED_FIELD } from "../../sveltos/cluster.ts";
import type { JsonObject } from "../../util/json.ts";
import { listed } from "../../util/words.ts";
import type { At, Planner } from "./planner.ts";

/** The plan can follow these during an outage. So it can any step that writes nothing to the management cluster. */
const DURING_OUTAGES = ["rollout", "wave", "resume", "expect", "drift", "restart-sveltos", "upgrade-sveltos"];
const WRITING = ["apply", "patch", "delete", "make-authority"];

/** Takes note of a patch that only pauses or resumes one of the scenario's clusters. False for any other. */
export function planPause(
  planner: Planner,
  { clusters, target, set, remove }: { clusters: string[]; target: ObjectRef; set: JsonObject; remove: string[] },
  at: At,
): boolean {
  const cluster = [...planner.clusters.values()].find((one) => isSameObject(clusterRefOf(one), target));
  const isPause = String(clusters) === MANAGEMENT && String([...Object.keys(set), ...remove]) === PAUSED_FIELD;
  if (!cluster || !isPause) return false;
  const pauses = set[PAUSED_FIELD] ?? false;
  if (typeof pauses !== "boolean") planner.refuse([...at, "set"], `${PAUSED_FIELD} is true or false`);
  (pauses ? beginOutage : endOutage)(planner, { of: "pause", cluster: cluster.name }, at);
  return true;
}

/** Refuses what the fleet cannot be put through, and asks the provider for the rest. */
export function admitOutage(planner: Planner, outage: Outage, at: At): void {
  const cluster = outage.cluster === undefined ? undefined : planner.clusters.get(outage.cluster);
  if (outage.of !== "pause") planner.requires.add("outages");
  if (outage.of === "credentials" && outage.in === "reference" && cluster?.kind)
    planner.refuse([...at, "in"], `"${cluster.name}" is Cluster API's, and has no reference to its kubeconfig`);
}

export function refuseIfInForce(planner: Planner, outage: Outage, at: At): void {
  if (isInForce(planner, outage)) planner.refuse(at, describeState(outage, "already"));
  const isPicked = [...planner.picks.values()].flat().includes(outage.cluster ?? "");
  if (isPicked && outage.of !== "pause")
    planner.refuse(at, `a set has picked "${outage.cluster}", and no plan can say when it would fail over`);
}

export function isInForce({ holdings }: Planner, outage: Outage): boolean {
  return holdings.outages.some((one) => isSameOutage(one, outage));
}

export function beginOutage(planner: Planner, outage: Outage, at: At): void {
  refuseIfInForce(planner, outage, at);
  const { holdings } = planner;
  holdings.outages.push(outage);
  if (outage.cluster !== undefined) holdings.kept.set(outage.cluster, holdings.of(outage.cluster));
}

/** Each cluster that nothing else holds back must now catch up. */
export function endOutage(planner: Planner, outage: Outage, at: At): void {
  if (!isInForce(planner, outage)) planner.refuse(at, describeState(outage, "not"));
  const { holdings } = planner;
  holdings.outages = holdings.outages.filter((one) => !isSameOutage(one, outage));
  for (const cluster of outage.cluster === undefined ? [...holdings.kept.keys()] : [outage.cluster]) {
    if (holdings.outageOf(cluster)) continue;
    if (isInForce(planner, { of: "registry" }) && holdings.isBehind(cluster))
      planner.refuse(at, `no plan can say how far "${cluster}" catches up without the registry; reconnect that first`);
    holdings.kept.delete(cluster);
  }
}

/** For `PlannedStep`. A pause leaves Sveltos idle, so only the other outages put a cluster `behind`. */
export function outagesInForce({ holdings, steps }: Planner): Pick<PlannedStep, "paused" | "outages" | "behind"> {
  const paused = holdings.outages.flatMap(({ of, cluster }) => (of === "pause" ? [cluster] : []));
  const outages = holdings.outages.filter(({ of }) => of !== "pause");
  const behind = [...holdings.kept].flatMap(([cluster, kept]): [string, string[]][] => {
    const isTried = outages.some((one) => bearsOn(one, cluster));
    const ids = holdings.dueOn(cluster).flatMap((due) => (kept.includes(due) ? [] : [due.id]));
    return ids.length > 0 && (isTried || revisionsBehind(steps.at(-1), cluster).length > 0) ? [[cluster, ids]] : [];
  });
  return {
    paused: paused.length > 0 ? paused : undefined,
    outages: outages.length > 0 ? outages : undefined,
    behind: behind.length > 0 ? Object.fromEntries(behind) : undefined,
  };
}

export function refuseDuringOutage(planner: Planner, step: PlannedStep & { clusters?: string[] }, at: At): void {
  const [outage] = planner.holdings.outages;
  const isPause = String(planner.steps.at(-1)?.paused) !== String(step.paused);
  if (!outage || isPause || DURING_OUTAGES.includes(step.kind) || outagesTouched(step).length > 0) return;
  if (WRITING.includes(step.kind) && !step.clusters?.includes(MANAGEMENT)) return;
  planner.refuse(
    at,
    `${describeOutage(outage)}, and no plan can say what this step leaves to catch up on; end that first`,
  );
}

/** What a scenario's outages leave unproven. */
export function warnOfLooseEnds(planner: Planner): void {
  const { holdings, steps } = planner;
  const behind = [...holdings.kept.keys()].filter((cluster) => holdings.isBehind(cluster));
  if (behind.length > 0)
    planner.warn(
      ["steps", steps.length - 1],
      `the scenario ends during an outage, so ${listed(behind)} never catches up`,
    );
  for (const [index, { kind, switches = [] }] of steps.entries()) {
    const isUsed = ({ cluster = "" }: Outage): boolean =>
      steps.slice(index).some((step) => (isStep(step, "drift") ? step.clusters : step.reaches)?.includes(cluster));
    const unused = kind === "rotate-credentials" ? switches.find((outage) => !isUsed(outage)) : undefined;
    if (unused)
      planner.warn(
        ["steps", index],
        `nothing is deployed to "${unused.cluster}" afterwards, so nothing shows that Sveltos uses the new credentials`,
      );
  }
}

function describeState(outage: Outage, state: "already" | "not"): string {
  const named = outage.cluster === undefined ? outage : { ...outage, cluster: `"${outage.cluster}"` };
  return describeOutage(named).replace(/ (is|are) (?=\w+$)/, ` $1 ${state} `);
}
