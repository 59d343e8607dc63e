import { isSameObject, MANAGEMENT, type ObjectRef } from "../../kube/objects.ts";
import type { PlannedStep } from "../../plan/step.ts";
import { clusterRefOf } from "../../sveltos/cluster.ts";
import type { JsonObject } from "../../util/json.ts";
import { listed } from "../../util/words.ts";
import type { At, Planner } from "./planner.ts";

const PAUSED = "spec.paused";
/** The plan can follow these while a cluster sits out. So it can any step that writes nothing to the management cluster. */
const WHILE_PAUSED = ["rollout", "wave", "resume", "expect", "drift", "restart-sveltos", "upgrade-sveltos"];
const WRITING = ["apply", "patch", "delete", "make-authority"];

/** Takes note of a patch that only pauses or resumes one of the scenario's clusters. False for any other. */
export function planPause(
  planner: Planner,
  { clusters, target, set, remove }: { clusters: string[]; target: ObjectRef; set: JsonObject; remove: string[] },
  at: At,
): boolean {
  const cluster = [...planner.clusters.values()].find((one) => isSameObject(clusterRefOf(one), target));
  if (!cluster || String(clusters) !== MANAGEMENT || String([...Object.keys(set), ...remove]) !== PAUSED) return false;
  const { name } = cluster;
  const { holdings } = planner;
  const pauses = set[PAUSED] ?? false;
  if (typeof pauses !== "boolean") planner.refuse([...at, "set"], `${PAUSED} is true or false`);
  if (pauses === holdings.paused.has(name)) planner.refuse(at, `"${name}" is ${pauses ? "already" : "not"} paused`);
  if (pauses) holdings.paused.set(name, holdings.of(name));
  else holdings.paused.delete(name);
  return true;
}

export function refuseWhilePaused(planner: Planner, step: PlannedStep & { clusters?: string[] }, at: At): void {
  const paused = planner.steps.at(-1)?.paused;
  if (!paused || WHILE_PAUSED.includes(step.kind) || String(paused) !== String(step.paused)) return;
  if (WRITING.includes(step.kind) && !step.clusters?.includes(MANAGEMENT)) return;
  planner.refuse(at, `no plan can say what this step leaves for ${listed(paused)} to catch up on; resume it first`);
}
