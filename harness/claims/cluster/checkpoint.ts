import type { ProfileFacts, ReleaseFacts, SummaryFacts } from "../../evidence/facts.ts";
import type { Window } from "../../evidence/window.ts";
import { describeRef, HELM_RELEASE, MANAGEMENT } from "../../kube/objects.ts";
import { holdsInForce, stepsBefore } from "../../plan/earlier-steps.ts";
import type { Effect } from "../../plan/effects.ts";
import type { Plan, Revision } from "../../plan/plan.ts";
import type { CheckpointStep } from "../../plan/step-kinds.ts";
import { CLUSTER_SUMMARY } from "../../sveltos/names.ts";
import { isDryRun, profileOf } from "../../sveltos/profile.ts";
import { sameJson } from "../../util/json.ts";
import { counted, listed, shown } from "../../util/words.ts";
import { allOf, type Claim, type Finding, pending, satisfied } from "../claim.ts";
import { hasTaken } from "../revision/taken.ts";
import { registeredName } from "./authorship.ts";
import { healthy } from "./healthy.ts";
import { newestRelease } from "./helm-release.ts";
import { objectAbsent, objectAsExpected } from "./objects.ts";
import { summaryOf } from "./provisioned.ts";

/** The cluster has these revisions, Provisioned and healthy, and no other record's. */
export function hasExactly(plan: Plan, window: Window, cluster: string, revisions: Revision[]): Finding {
  const watch = window.watching(MANAGEMENT, CLUSTER_SUMMARY);
  if (!watch) return pending("ClusterSummaries are not being watched");
  for (const other of plan.revisions) {
    const summary = revisions.some(({ record }) => record === other.record)
      ? undefined
      : window.latest<SummaryFacts>(MANAGEMENT, summaryOf(window, cluster, other));
    const isPreview = (one: Revision): boolean => isDryRun(profileOf(one)) && hasTaken(window, one, summary);
    if (summary && !plan.revisions.some(isPreview))
      return pending(`record ${other.record} is deployed to it too`, summary);
  }
  if (revisions.length === 0) return satisfied("no record is deployed to it", watch);
  const finding = allOf(revisions.map((revision) => healthy(window, cluster, revision)));
  return finding.state === "satisfied"
    ? { ...finding, observed: `${listed(revisions.map(({ id }) => id))}, Provisioned and available` }
    : finding;
}

export function revisionClaim(plan: Plan, cluster: string, revisions: Revision[]): Claim {
  return {
    name: "revision",
    cluster,
    says: `${cluster} has exactly the planned revisions, and is healthy.`,
    expected: listed(revisions.map(({ id }) => id)),
    standIns: ["node-agent", "heartbeat"],
    check: (window) => hasExactly(plan, window, cluster, revisions),
  };
}

export function valueClaims({ value: path, values, seenIn }: CheckpointStep, cluster: string): Claim[] {
  if (path === undefined) return [];
  const planned = Object.hasOwn(values, cluster) ? values[cluster] : undefined;
  const inHelm = (window: Window): Finding => {
    const watch = window.watching(cluster, HELM_RELEASE);
    const release = planned
      ? newestRelease(window, cluster, planned.release)
      : window.all<ReleaseFacts>(cluster, HELM_RELEASE).findLast(({ facts }) => Object.hasOwn(facts.values, path));
    const value = release?.facts.values[path];
    return (watch && sameJson(value, planned?.value) ? satisfied : pending)(
      `${path}=${shown(value)}`,
      release ?? watch,
    );
  };
  const live = (window: Window): Finding[] => {
    if (!seenIn) return [];
    return [
      planned
        ? objectAsExpected(window, cluster, { ...seenIn, fields: { [seenIn.field]: planned.value } })
        : objectAbsent(window, cluster, seenIn),
    ];
  };
  return [
    {
      name: "value",
      cluster,
      says: `${path} has its planned value on ${cluster}${seenIn ? `, in the Helm release and in ${describeRef(seenIn)}` : ""}.`,
      expected: `${path}=${shown(planned?.value)}`,
      reads: [cluster],
      check: (window) => allOf([inHelm(window), ...live(window)]),
    },
  ];
}

export function accountedClaim(plan: Plan, step: CheckpointStep, effects: Effect[]): Claim {
  const held = new Map(effects.map(({ cluster, after }) => [cluster, after]));
  const onHold = holdsInForce(stepsBefore(plan.steps, step));
  const groups = new Map<string, string[]>();
  for (const [cluster, revisions] of held) {
    const where = `${onHold.has(cluster) ? "held at" : "on"} ${revisions.map(({ id }) => id).join(" and ") || "no revision"}`;
    if (!groups.has(where)) groups.set(where, []);
    groups.get(where)?.push(cluster);
  }
  const account = `${counted(held.size, "cluster")}: ${[...groups].map(([where, clusters]) => `${listed(clusters)} ${where}`).join("; ")}`;
  return {
    name: "accounted",
    says: "Every cluster is accounted for, and no record selects a cluster outside the plan.",
    expected: account,
    standIns: ["node-agent", "heartbeat"],
    reads: [MANAGEMENT, ...held.keys()],
    check(window) {
      const known = new Set([...held.keys()].map((cluster) => registeredName(window, cluster)));
      for (const { profile, record } of plan.revisions) {
        const version = window.latest<ProfileFacts>(MANAGEMENT, profile);
        const strangers = version?.facts.selects.filter((name) => !known.has(name)) ?? [];
        if (strangers.length > 0) return pending(`record ${record} also selects ${listed(strangers)}`, version);
      }
      const findings = [...held].map(([cluster, revisions]) => {
        const finding = hasExactly(plan, window, cluster, revisions);
        return { ...finding, observed: `${cluster}: ${finding.observed}` };
      });
      const finding = allOf(findings);
      return finding.state === "satisfied" ? { ...finding, observed: account } : finding;
    },
  };
}
