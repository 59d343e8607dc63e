import { isDeployedBySveltos } from "../../claims/cluster/authorship.ts";
import { deployedKey, deployedObjects } from "../../claims/cluster/deployed-objects.ts";
import type { RecordOf } from "../../evidence/entries.ts";
import type { Version } from "../../evidence/facts.ts";
import type { History } from "../../evidence/history.ts";
import { liveAt, Window } from "../../evidence/window.ts";
import { isKubernetesManager } from "../../kube/managed-fields.ts";
import { describeRef } from "../../kube/objects.ts";
import { type Effect, effectsOf } from "../../plan/effects.ts";
import type { Plan } from "../../plan/plan.ts";
import { isSveltosManager } from "../../sveltos/ownership.ts";
import { canonicalJson } from "../../util/digest.ts";
import type { StepChanges } from "../schema.ts";

type ObjectChange = StepChanges["objects"][number];

/** Past this many for one object in one step, only the evidence has them. */
const MAX_FIELDS = 50;

/** What each step did to what Sveltos deploys. Clusters with the same changes share one entry. */
export function changesOf(plan: Plan, history: History): StepChanges[] {
  return plan.steps.flatMap((step) => {
    const window = Window.of(history, step.name);
    if (!window) return [];
    const effects = new Map(effectsOf(plan, step).map((effect) => [effect.cluster, effect]));
    const groups = new Map<string, StepChanges>();
    for (const { cluster } of history.of("cluster")) {
      const effect = effects.get(cluster);
      const objects = [
        ...window.lives(cluster).flatMap((versions) => changeOf(window, versions)),
        ...(effect ? leftBehind(window, effect) : []),
      ];
      if (objects.length === 0) continue;
      objects.sort((a, b) => (a.object < b.object ? -1 : 1));
      const key = canonicalJson(objects);
      const group = groups.get(key) ?? { step: step.name, clusters: [], objects };
      group.clusters.push(cluster);
      groups.set(key, group);
    }
    return [...groups.values()];
  });
}

function changeOf(window: Window, versions: Version[]): ObjectChange[] {
  const inside = versions.filter((version) => window.contains(version) && version.deployed);
  const [first, last] = [inside[0], inside.at(-1)];
  if (!first || !last || !isDeployedBySveltos(window, last)) return [];
  const existed = liveAt(versions, first.seq - 1) !== undefined || first.change !== "added";
  const fields = inside.flatMap(({ deployed }) => deployed?.changes ?? []);
  const changes: [ObjectChange["change"], boolean][] = [
    ["created and deleted", !existed && last.change === "deleted"],
    ["deleted", last.change === "deleted"],
    [
      "deleted and made again",
      new Set([liveAt(versions, first.seq - 1) ?? first, ...inside].map(({ uid }) => uid)).size > 1,
    ],
    ["created", !existed],
    ["changed", fields.length > 0],
  ];
  const change = changes.find(([, applies]) => applies)?.[0];
  if (!change) return [];
  const shown = fields.length > 0 ? fields.slice(0, MAX_FIELDS) : undefined;
  const more = fields.length > MAX_FIELDS ? fields.length - MAX_FIELDS : undefined;
  return [{ object: describeRef(last), change, by: authorsOf(window, inside, change), fields: shown, more }];
}

/** Field managers tell who set a value. Who removed one, or deleted the object, only the audit log knows. */
function authorsOf(window: Window, versions: Version[], change: ObjectChange["change"]): string[] {
  const [first] = versions as [Version];
  const writes = window.writesTo(first.cluster, first);
  const managers = versions.flatMap(({ deployed }) => deployed?.by ?? []);
  const isBookkeeping = ({ actor, verb }: RecordOf<"write">): boolean =>
    actor === "kubernetes" && !verb.startsWith("delete") && !managers.some(isKubernetesManager);
  const audited = writes.filter(
    (write) => !isBookkeeping(write) && (write.verb !== "deletecollection" || change.includes("deleted")),
  );
  const names =
    audited.length > 0
      ? audited.map(({ actor }) => actor)
      : managers.map((name) => (isSveltosManager(name) ? "sveltos" : name));
  return names.length > 0 ? [...new Set(names)].sort() : ["unknown"];
}

/** What a record deployed when the step began, that is still there, and that no record deploys now. */
function leftBehind(window: Window, { cluster, before, after, change }: Effect): ObjectChange[] {
  if (change === "none" || change === "undecided") return [];
  const stays = new Set(
    after.flatMap((revision) => deployedObjects(window, cluster, revision)).map((ref) => deployedKey(window, ref)),
  );
  return before
    .flatMap((revision) => deployedObjects(window, cluster, revision, window.from))
    .flatMap((ref) => (stays.has(deployedKey(window, ref)) ? [] : (window.latest(ref.site, ref) ?? [])))
    .map((version) => ({ object: describeRef(version), change: "left behind", by: [] }));
}
