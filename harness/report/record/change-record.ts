import type { EvidenceRecord } from "../../evidence/entries.ts";
import { historyOf } from "../../evidence/history.ts";
import { Window } from "../../evidence/window.ts";
import { describeRef, MANAGEMENT } from "../../kube/objects.ts";
import { type Plan, revisionOf } from "../../plan/plan.ts";
import type { PlannedStep } from "../../plan/step.ts";
import { isBaseline, isRollout, publicationsOf } from "../../plan/step-kinds.ts";
import { stepOfPhase } from "../../receipt/derive/phases.ts";
import { clustersBlindToLoss, type Loss, lossesIn } from "../../receipt/losses.ts";
import { HELM_STORAGE } from "../../receipt/release-changes.ts";
import type { Receipt } from "../../receipt/schema.ts";
import { type SignOff, signOffOf } from "../../receipt/sign-off.ts";
import { type Unapproved, unapprovedIn } from "../../receipt/unapproved.ts";
import { profileOf } from "../../sveltos/profile.ts";
import { valueAt } from "../../util/field-path.ts";
import { groupBy } from "../../util/group-by.ts";
import { clusterNames } from "../cluster-names.ts";
import { joined, type Phrase, say } from "../phrase.ts";
import { actsOf, type RanStep } from "./acts.ts";
import { judge1Changes, type ObjectChange } from "./objects.ts";
import { profileStatements, shortfalls } from "./profiles.ts";
import { type ReleaseChange, releaseChanges } from "./releases.ts";
import { objectStatements, releaseObjectStatements, releaseStatements, tellsOf } from "./seen.ts";
import { type Statement, stated } from "./statement.ts";

/** What a run did, for a reader. The plan lends names, and what was asked for; all that was done is from the evidence. */
export interface ChangeRecord {
  /** Those that began, in order. */
  steps: StepRecord[];
  /** For each revision that a step set out to publish. */
  signOffs: (SignOff & { step: string })[];
  /** How Sveltos knows each cluster, as `<namespace>/<name>`. */
  registrations: { cluster: string; as: string }[];
  /** The clusters of which events were lost. */
  gaps: string[];
  /** The clusters on which data could have been deleted unseen. */
  blindToLoss: string[];
  unapproved: Unapproved[];
}

export interface StepRecord {
  name: string;
  /** The evidence after this `seq` is the step's. */
  from?: number;
  statements: Statement[];
  clusters: ClusterChanges[];
  destroyed: Loss[];
}

export interface ClusterChanges {
  cluster: string;
  /** `differs`: another chart or other values took effect, or none are left. */
  releases: { what: Phrase; differs: boolean }[];
  objects: ObjectChange[];
}

export function changeRecordOf(receipt: Receipt, plan: Plan, records: EvidenceRecord[]): ChangeRecord {
  const history = historyOf(records);
  const ran = plan.steps.flatMap((step): RanStep[] => {
    const window = Window.of(history, step.name);
    return window ? [{ plan, step, window, claims: receipt.claims.filter((one) => one.step === step.name) }] : [];
  });
  const clusters = [...new Set([...receipt.fleet.clusters.map(({ name }) => name), MANAGEMENT])];
  return {
    steps: ran.map((one) => stepRecord(one, clusters, receipt)),
    signOffs: ran.flatMap(({ step }) =>
      publicationsOf(step).map(({ revision }) => ({ step: step.name, ...signOffOf(plan, history, revision) })),
    ),
    registrations: history
      .of("cluster")
      .flatMap(({ cluster, registeredAs: it }) => (it ? [{ cluster, as: `${it.namespace}/${it.name}` }] : [])),
    gaps: clusters.filter((cluster) => history.cluster(cluster).gaps.length > 0),
    blindToLoss: clustersBlindToLoss(history),
    unapproved: unapprovedIn(plan, history),
  };
}

/** With no evidence, there is only what the receipt itself lists. */
export function recordOfReceipt(receipt: Receipt): ChangeRecord {
  const names = receipt.phases.flatMap(({ name }) => stepOfPhase(name) ?? []);
  const approvals = receipt.records.flatMap(({ revisions }) => revisions.flatMap((one) => one.approvals));
  return {
    steps: names.map((name) => {
      const clusters = [...listedChanges(receipt, name)].map(([cluster, objects]) => ({
        cluster,
        objects,
        releases: [],
      }));
      const delivered = receipt.records.flatMap(({ name: record, promotions }) =>
        promotions.filter(({ step }) => step === name).map(({ revision }) => `${record}/${revision}`),
      );
      const deliveries = delivered.length > 0 ? [stated("act", say`Delivered ${joined(delivered, ", ", 3)}`)] : [];
      return {
        name,
        clusters,
        statements: [...objectStatements(clusters), ...deliveries],
        destroyed: lostObjects(clusters),
      };
    }),
    signOffs: approvals
      .toSorted((a, b) => a.evidence - b.evidence)
      .map(({ step, by, reason }) => ({ step, signed: false, approvers: [{ by, reason }] })),
    registrations: [],
    gaps: [],
    blindToLoss: [],
    unapproved: [],
  };
}

function listedChanges({ changes = [] }: Receipt, step: string): Map<string, ObjectChange[]> {
  const own = changes.filter((one) => one.step === step);
  const isDeployed = ({ object }: ObjectChange): boolean => !object.includes(`/${HELM_STORAGE}`);
  return new Map(
    own.flatMap(({ clusters, objects }) => clusters.map((cluster) => [cluster, objects.filter(isDeployed)])),
  );
}

function stepRecord(ran: RanStep, names: string[], receipt: Receipt): StepRecord {
  const { plan, step, window } = ran;
  const listed = listedChanges(receipt, step.name);
  const releases = names.flatMap((cluster) => releaseChanges(window, cluster));
  const releasesOn = groupBy(releases, ({ cluster }) => cluster);
  const clusters = names
    .map((cluster) => ({
      cluster,
      releases: (releasesOn.get(cluster) ?? []).map(({ what, change }) => ({
        what,
        differs: change !== "rewritten" && change !== "unfinished",
      })),
      objects: window.history.hasDeployedObjects ? (listed.get(cluster) ?? []) : judge1Changes(window, cluster),
    }))
    .filter(({ releases, objects }) => releases.length + objects.length > 0);
  const target = ["patch", "delete"].includes(step.kind) && step.target && describeRef(step.target);
  const isOwnAct = ({ object, by }: ObjectChange): boolean => object === target && String(by) === "harness";
  const untold = clusters.map(({ cluster, objects }) => ({
    cluster,
    objects: objects.filter(
      (one) => !isOwnAct(one) && !releasesOn.get(cluster)?.some((release) => tellsOf(release, one)),
    ),
  }));
  // The repair of drift is an upgrade to the same values, which the step's own sentence tells better.
  const isRepair = ({ change, cluster }: ReleaseChange): boolean =>
    change === "rewritten" && window.action("drifted", cluster) !== undefined;
  const seen = [
    ...releaseStatements(releases.filter((one) => !isRepair(one))),
    ...objectStatements(untold),
    ...releaseObjectStatements(releases, clusters),
    ...orderOfArrival(ran, receipt),
  ];
  // What else befalls a rollout follows its change; any other step's act causes it.
  const acts = actsOf(ran);
  const [before, after] = isRollout(step) ? [[], acts] : [acts, []];
  const statements = [
    ...before,
    ...profileStatements(
      plan,
      step,
      window,
      releases,
      untold.some(({ objects }) => objects.length > 0),
    ),
    ...seen,
    ...(window.action("delivered") && clusters.length === 0 ? [stated("act", say`No cluster was seen to change`)] : []),
    ...(isBaseline(step) ? [] : shortfalls(ran)),
    ...after,
  ];
  const losses = lossesIn(window);
  const isListed = (one: Loss): boolean =>
    losses.some(({ cluster, object }) => cluster === one.cluster && object === one.object);
  // Judge 1 did not mark what Sveltos deployed.
  const ofJudge1 = window.history.hasDeployedObjects ? [] : lostObjects(clusters).filter((one) => !isListed(one));
  const destroyed = [...ofJudge1, ...losses];
  return { name: step.name, from: window.from, statements, clusters, destroyed };
}

/** Under `maxUpdate`, Sveltos takes a step's clusters in turn. Otherwise their order is chance. */
function orderOfArrival({ plan, step }: { plan: Plan; step: PlannedStep }, { timeline }: Receipt): Statement[] {
  const isInTurn = publicationsOf(step).some(({ revision }) =>
    valueAt(profileOf(revisionOf(plan, revision)), "spec.maxUpdate"),
  );
  const order = timeline.filter((one) => one.kind === "change" && one.step === step.name).map(({ cluster }) => cluster);
  return isInTurn && order.length > 1
    ? [stated("act", say`Sveltos came to them in this order: ${clusterNames(order)}`)]
    : [];
}

function lostObjects(clusters: ClusterChanges[]): Loss[] {
  return clusters.flatMap(({ cluster, objects }) =>
    objects.flatMap(({ object, change }) => (change.includes("deleted") ? [{ cluster, object, how: change }] : [])),
  );
}
