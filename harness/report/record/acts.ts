import { ALREADY_BROKEN } from "../../claims/cluster/baseline.ts";
import type { Version } from "../../evidence/facts.ts";
import type { Window } from "../../evidence/window.ts";
import { describeRef, type KubeObject, MANAGEMENT, type ObjectRef, objectKey, refOf } from "../../kube/objects.ts";
import type { Plan } from "../../plan/plan.ts";
import type { LabelChange, PlannedStep } from "../../plan/step.ts";
import { isBaseline } from "../../plan/step-kinds.ts";
import type { Loss } from "../../receipt/losses.ts";
import type { ReceiptClaim } from "../../receipt/schema.ts";
import { kindOf } from "../../steps/model/kinds.ts";
import { labelPath } from "../../util/field-path.ts";
import { groupBy } from "../../util/group-by.ts";
import type { JsonObject } from "../../util/json.ts";
import { clusterNames, sharedBy } from "../cluster-names.ts";
import { clipped, code, joined, type Phrase, say } from "../phrase.ts";
import { outageStatements } from "./outages.ts";
import { type Statement, stated } from "./statement.ts";
import { differences, fieldChanges } from "./values.ts";

/** A step as it ran. The fields that only some kinds store are empty for the others. */
export interface RanStep {
  plan: Plan;
  step: PlannedStep & Partial<OwnFields>;
  window: Window;
  claims: ReceiptClaim[];
}

interface OwnFields {
  clusters: string[];
  objects: KubeObject[];
  target: ObjectRef;
  targets: ObjectRef[];
  deletes: ObjectRef[];
  set: JsonObject;
  remove: string[];
  changes: LabelChange[];
  labelChanges: LabelChange[];
  to: string;
  count: number;
  among: string[];
}

type Teller = (ran: RanStep) => Statement[];

/** All that these do is told for every kind of step alike. */
const PLAIN_KINDS = [
  "rollout",
  "wave",
  "resume",
  "checkpoint",
  "expect",
  "label",
  "restart-sveltos",
  "upgrade-sveltos",
];

const TELLERS = new Map<string, Teller>([
  ["partial-rollout", stoppedPartWay],
  ["sync", (ran) => [...baseline(ran), ...deletions(ran)]],
  ["apply", (ran) => stored(ran, "Applied", (ran.step.objects ?? []).map(refOf))],
  ["make-authority", (ran) => stored(ran, "Stored a new certificate authority in", ran.step.targets ?? [])],
  ["patch", patch],
  ["delete", deletions],
  ["drift", drift],
  ["hold", holds],
  ["lift-hold", holds],
  ["add-cluster", (ran) => onClusters(registered(ran, "added"), (names) => say`${names} joined the fleet`)],
  ["remove-cluster", (ran) => onClusters(registered(ran, "deleted"), (names) => say`${names} left the fleet`)],
]);

/** What the step itself did, as far as the evidence shows it. */
export function actsOf(ran: RanStep): Statement[] {
  const isPlain = PLAIN_KINDS.includes(ran.step.kind) || "switches" in ran.step;
  return [
    ...(isPlain ? [] : (TELLERS.get(ran.step.kind) ?? anyStep)(ran)),
    ...labels(ran),
    ...disturbances(ran),
    ...keptOut(ran),
    ...gates(ran),
    ...refusals(ran),
  ];
}

/** A kind with no words of its own here: what it sets out to write, and whether its claims bear that out. */
export function anyStep({ plan, step, window, claims }: RanStep): Statement[] {
  const writes = kindOf(step).writes(step, plan);
  const what = writes.length > 0 ? joined(writes, "; ", 4) : say`a step of the kind ${code(step.kind)}`;
  const isShown = window.action("began") && claims.length > 0 && claims.every(({ verdict }) => verdict === "pass");
  return [stated("act", say`${isShown ? "Done" : "Attempted"}: ${what}`)];
}

function hasPassed({ step, claims }: RanStep, name: string): boolean {
  return claims.some(({ id, verdict }) => id === `${step.name}/${name}` && verdict === "pass");
}

function disturbances(ran: RanStep): Statement[] {
  const [first, ...rest] = [...outageStatements(ran.window), ...restart(ran)];
  if (!first) return [];
  return [
    hasPassed(ran, "interrupted") ? { ...first, text: say`In the middle of that: ${first.text}` } : first,
    ...rest,
  ];
}

function stoppedPartWay(ran: RanStep): Statement[] {
  const { count, among = [] } = ran.step;
  const text = say`Sveltos stopped after ${count} of ${among.length} clusters, as the scenario expects`;
  return hasPassed(ran, "count") ? [stated("trouble", text)] : [];
}

function keptOut({ claims }: RanStep): Statement[] {
  const kept = claims.filter(({ id, verdict }) => id.split("/")[1]?.startsWith("sits-out") && verdict === "pass");
  const clusters = [...new Set(kept.flatMap(({ cluster }) => cluster ?? []))];
  return onClusters(clusters, (names) => say`An outage kept the change from ${names}`);
}

function onClusters(clusters: string[], sentence: (names: Phrase) => Phrase): Statement[] {
  return clusters.length > 0 ? [stated("act", sentence(clusterNames(clusters)))] : [];
}

function wasWritten(window: Window, cluster: string, ref: ObjectRef): boolean {
  return window.actions("wrote", cluster).some(({ data }) => data.object === objectKey(ref));
}

function stored({ step, window }: RanStep, verb: string, refs: ObjectRef[]): Statement[] {
  const found = (step.clusters ?? []).flatMap((cluster) => {
    const written = refs.filter((ref) => wasWritten(window, cluster, ref)).map(describeRef);
    return written.length > 0 ? [{ cluster, what: joined(written, ", ", 3) }] : [];
  });
  return sharedBy(found).map(({ what, clusters }) => stated("act", say`${verb} ${what} on ${clusterNames(clusters)}`));
}

/** The fields of an object that the step wrote, from the version before its write to the one that holds it. */
function edited(window: Window, cluster: string, ref: ObjectRef, paths: string[]): Phrase | undefined {
  const write = window.actions("wrote", cluster).find(({ data }) => data.object === objectKey(ref))?.data;
  const versions = window.versions(cluster, ref).filter(({ uid }) => uid === write?.uid);
  const index = versions.findIndex(({ rv }) => Number(rv) >= Number(write?.rv));
  const [before, after] = [versions[index - 1], versions[index]];
  if (!before || !after || !window.contains(after)) return undefined;
  const changes = differences(before.fields, after.fields).filter(({ path }) => paths.includes(path));
  return changes.length > 0 ? fieldChanges(changes) : undefined;
}

function patch({ step: { clusters = [], target, set = {}, remove = [] }, window }: RanStep): Statement[] {
  if (!target) return [];
  const paths = [...Object.keys(set), ...remove];
  const found = clusters
    .filter((cluster) => wasWritten(window, cluster, target))
    .map((cluster) => {
      const fields = edited(window, cluster, target, paths);
      return { cluster, what: say`Patched ${describeRef(target)}${fields && say` (${fields})`}` };
    });
  return sharedBy(found).map(({ what, clusters }) => stated("change", say`${what} on ${clusterNames(clusters)}`));
}

/** Whoever set them: the step, or a Classifier. */
function labels({ step, window }: RanStep): Statement[] {
  const planned = [...(step.changes ?? step.labelChanges ?? []), ...(step.labelled ?? [])];
  const found = [...groupBy(planned, ({ cluster }) => cluster)].flatMap(([cluster, changes]) => {
    const ref = window.registration(cluster);
    const [before, after] = [window.atStart(MANAGEMENT, ref), window.latest(MANAGEMENT, ref)];
    if (!before || !after) return [];
    const keys = changes.flatMap((change) => Object.keys(change.labels));
    const of = ({ fields }: Version) => Object.fromEntries(keys.map((key) => [key, fields[labelPath(key)]]));
    const changed = differences(of(before), of(after));
    return changed.length > 0 ? [{ cluster, what: fieldChanges(changed) }] : [];
  });
  return sharedBy(found).map(({ what, clusters }) => stated("change", say`Label ${what} on ${clusterNames(clusters)}`));
}

/** What the step itself deleted, as far as the watch saw it go. */
function deletedBy({ step, window }: RanStep): Loss[] {
  const { kind, clusters = [], target, deletes = [] } = step;
  const asked =
    kind === "delete" && target
      ? clusters.map((cluster) => ({ cluster, ref: target }))
      : deletes.map((ref) => ({ cluster: MANAGEMENT, ref }));
  return asked.flatMap(({ cluster, ref }) => {
    const versions = wasWritten(window, cluster, ref) ? window.changes(cluster, ref) : [];
    const isGone = versions.some(({ change }) => change === "deleted");
    const how = isGone ? "deleted" : versions.some(({ deleting }) => deleting) && "marked for deletion";
    return how ? [{ cluster, object: describeRef(ref), how }] : [];
  });
}

function deletions(ran: RanStep): Statement[] {
  const found = deletedBy(ran).map(({ cluster, object, how }) => ({ cluster, what: say`${object} was ${how}` }));
  return sharedBy(found).map(({ what, clusters }) => stated("act", say`${what} on ${clusterNames(clusters)}`));
}

function registered({ step, window }: RanStep, change: "added" | "deleted"): string[] {
  return (step.clusters ?? []).filter((cluster) =>
    window.changes(MANAGEMENT, window.registration(cluster)).some((version) => version.change === change),
  );
}

function drift(ran: RanStep): Statement[] {
  const { clusters = [], target, set } = ran.step;
  if (!target) return [];
  const tried = clusters.filter((cluster) => ran.window.action("drifted", cluster));
  const passing = (name: string): string[] => tried.filter((cluster) => hasPassed(ran, `${name}/${cluster}`));
  const [landed, restored, ignored] = [passing("landed"), passing("restored"), passing("ignored")];
  const [object, done] = [describeRef(target), set ? "changed" : "deleted"];
  const lost = tried.filter((one) => !landed.includes(one));
  const open = landed.filter((one) => !restored.includes(one) && !ignored.includes(one));
  const outcome = (some: string[], text: string): Statement[] =>
    onClusters(some, (names) => (some.length === tried.length ? [text] : say`${text} on ${names}`));
  return [
    ...onClusters(landed, (names) => say`As a test, ${object} was ${done} behind Sveltos's back on ${names}`),
    ...onClusters(lost, (names) => say`As a test, a write to ${object} was sent to ${names}; its effect is not proven`),
    ...outcome(restored, "Sveltos put it back"),
    ...outcome(ignored, "Sveltos rightly left that alone"),
    ...outcome(open, "Sveltos is not shown to have dealt with that as planned"),
  ];
}

function gates(ran: RanStep): Statement[] {
  const { window } = ran;
  return [
    ...window.actions("gate-shut").map(({ data: { wave, failed } }) => {
      const why = failed.length > 0 && say`, because ${clusterNames(failed)} failed the health check`;
      const isMeant = hasPassed(ran, "paused") && ", as the scenario expects";
      return stated("trouble", say`The rollout was paused at step ${wave}${why}${isMeant}`);
    }),
    ...window.actions("gate-opened").flatMap(({ data: { wave, failed } }) => {
      if (failed.length > 0)
        return stated("trouble", say`${clusterNames(failed)} failed the health check, and the rollout went on`);
      return wave === window.step ? [] : stated("act", say`The clusters of step ${wave} now passed the health check`);
    }),
  ];
}

function holds({ window }: RanStep): Statement[] {
  return (["hold", "lift-hold"] as const).flatMap((kind) =>
    window.actions(kind).map(({ data: { by, clusters, reason } }) => {
      const done = kind === "hold" ? "declared a freeze of" : "declared an end to the freeze of";
      return stated("act", say`${by} ${done} ${clusterNames(clusters)}${reason && say` (“${clipped(reason, 80)}”)`}`);
    }),
  );
}

function restart({ step, window }: RanStep): Statement[] {
  const [stopped, started] = [window.action("sveltos-stopped"), window.action("sveltos-started")];
  if (!started) return stopped ? [stated("trouble", say`Sveltos was stopped, and not seen to start again`)] : [];
  if (step.kind !== "upgrade-sveltos" || started.data.digest === stopped?.data.digest)
    return [stated("act", say`Sveltos was restarted`)];
  return [stated("change", say`Sveltos was upgraded to ${step.to}`)];
}

function baseline({ step, claims }: RanStep): Statement[] {
  if (!isBaseline(step)) return [];
  const broken = claims
    .filter(({ observed }) => observed.startsWith(ALREADY_BROKEN))
    .map(({ id, cluster = MANAGEMENT }) => ({ cluster, what: [id.split("/")[1]?.replace(/^baseline-/, "") ?? ""] }));
  return [
    stated("trouble", say`This only set up the state before the change`),
    ...sharedBy(broken).map(({ what, clusters }) =>
      stated("trouble", say`Profile ${what} was already broken on ${clusterNames(clusters)}`),
    ),
  ];
}

function refusals({ step, window }: RanStep): Statement[] {
  const refused = [...window.history.all("write-refused"), ...window.history.all("rejected")]
    .filter((action) => action.step === step.name)
    .map(({ cluster = MANAGEMENT, data }) => ({ cluster, what: [clipped(data.message, 160)] }));
  return sharedBy(refused).map(({ what, clusters }) =>
    stated("trouble", say`A write was refused on ${clusterNames(clusters)}: ${what}`),
  );
}
