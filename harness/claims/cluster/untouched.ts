import type { RecordOf } from "../../evidence/entries.ts";
import type { SummaryFacts, Version } from "../../evidence/facts.ts";
import type { Window } from "../../evidence/window.ts";
import { describeRef, groupOf, HELM_RELEASE, isKind, MANAGEMENT } from "../../kube/objects.ts";
import type { Revision } from "../../plan/plan.ts";
import { CLUSTER_SUMMARY } from "../../sveltos/names.ts";
import { isForClassifierAgent, isForOtherManagers, isSveltosManager } from "../../sveltos/ownership.ts";
import { counted, listed } from "../../util/words.ts";
import { broken, type Claim, type Finding, pending, satisfied } from "../claim.ts";
import { belongsToSveltos, deploysWith, isAppliedForProfile, registeredName } from "./authorship.ts";
import { mayExpire } from "./deployed-objects.ts";
import { summaryOf } from "./provisioned.ts";

/** `left` are the revisions that Sveltos stops managing there, whose ClusterSummaries rightly go. */
export function untouchedClaim(cluster: string, quietMs: number, left: Revision[] = []): Claim {
  return {
    name: "untouched",
    cluster,
    says: `Sveltos writes nothing to ${cluster} during the whole step.`,
    expected: `no write by Sveltos, for at least ${quietMs / 1000} s`,
    standIns: ["heartbeat"],
    quietMs,
    check(window) {
      const finding = untouched(window, cluster, left);
      return (finding.state === "satisfied" && deployUnderWay(window, cluster)) || finding;
    },
  };
}

/** A write that failed or was undone counts: Sveltos still tried. */
export function untouched(window: Window, cluster: string, left: Revision[] = []): Finding {
  const audited = window.audited(cluster);
  const bySveltos = window.writes(cluster).filter(({ actor }) => actor === "sveltos");
  const writes = bySveltos.filter((write) => deploysWith(window, write));
  if (writes.length > 0)
    return broken(
      `${counted(writes.length, "write")} by Sveltos: ${listed(writes.map(describeWrite), ", ", 4)}`,
      ...writes,
    );

  // Watches are a second witness, and the only one where there is no audit log.
  const changes = [...changedBySveltos(window, cluster), ...(audited ? [] : deploysBegun(window, cluster, left))];
  if (changes.length > 0)
    return broken(`Sveltos changed ${listed([...new Set(changes.map(describeRef))])}`, ...changes);
  if (!audited) return satisfied("no change by Sveltos; with no audit log, this rests on watches and field managers");
  if (bySveltos.length === 0) return satisfied("no write by Sveltos in the audit log");
  const purpose = bySveltos.every(isForClassifierAgent)
    ? "for the classifier's own agent"
    : "of its other managers, for their agent, reports and token";
  return satisfied(
    `no write by Sveltos but those ${purpose}: ${listed([...new Set(bySveltos.map(describeWrite))], ", ", 40)}`,
    ...bySveltos,
  );
}

/** On a busy machine, Sveltos's first write can come later than the quiet window after it takes on the work. */
function deployUnderWay(window: Window, cluster: string): Finding | undefined {
  const registered = registeredName(window, cluster);
  for (const summary of window.all<SummaryFacts>(MANAGEMENT, CLUSTER_SUMMARY)) {
    if (summary.facts.cluster !== registered || summary.facts.suspended) continue;
    const before = new Map(Object.entries(window.atStart<SummaryFacts>(MANAGEMENT, summary)?.facts.features ?? {}));
    for (const [feature, { status, hash }] of Object.entries(summary.facts.features)) {
      if (status === "Provisioning" && hash !== before.get(feature)?.hash)
        return pending(`no write yet, but Sveltos has begun to deploy ${feature} there`, summary);
    }
  }
  return undefined;
}

function describeWrite({ verb, resource, namespace, name }: RecordOf<"write">): string {
  return `${verb} ${resource} ${[namespace, name].filter(Boolean).join("/")}`.trim();
}

function changedBySveltos(window: Window, cluster: string): Version[] {
  return window.lives(cluster).flatMap((versions) =>
    versions.filter((version, index) => {
      const isFirstSight = version.change === "listed" && version.deployed !== undefined && index === 0;
      if (!window.contains(version) || isFirstSight || (version.change === "deleted" && mayExpire(version)))
        return false;
      // Helm's Secrets do not tell who ran Helm.
      if (isKind(version, HELM_RELEASE)) return belongsToSveltos(window, version);
      const before = versions[index - 1];
      // A deletion names nobody, and one that only a list revealed has no field managers.
      const isDeleted = version.change === "deleted";
      const managers = isDeleted
        ? [before, version].flatMap((one) => one?.managers?.all ?? [])
        : version.managers?.last;
      return (
        (isDeleted || version.content !== before?.content) &&
        managers?.some(isSveltosManager) &&
        belongsToSveltos(window, version) &&
        (versions.some(isAppliedForProfile) || !isForOtherManagers({ ...version, ...resourceOf(version) }))
      );
    }),
  );
}

/** Right for the kinds that Sveltos's managers write for themselves. */
function resourceOf({ apiVersion, kind }: Version): { group: string; resource: string } {
  return { group: groupOf(apiVersion), resource: `${kind.toLowerCase()}s` };
}

function deploysBegun(window: Window, cluster: string, left: Revision[]): Version<SummaryFacts>[] {
  const leaving = left.map((revision) => summaryOf(window, cluster, revision).name);
  const registered = registeredName(window, cluster);
  const hashes = (version?: Version<SummaryFacts>): string =>
    Object.values(version?.facts.features ?? {})
      .map(({ hash }) => hash)
      .sort()
      .join();
  return window
    .lives<SummaryFacts>(MANAGEMENT, CLUSTER_SUMMARY)
    .flatMap((versions) =>
      versions.filter(
        (one, index) =>
          one.facts.cluster === registered &&
          !(one.deleting && leaving.includes(one.name)) &&
          window.contains(one) &&
          hashes(one) !== hashes(versions[index - 1]),
      ),
    );
}

/** For a step that changes nothing, and so has no quiet window of its own to sit out. */
export function stillUntouchedClaim(cluster: string): Claim {
  const { quietMs: _, ...claim } = untouchedClaim(cluster, 0);
  return { ...claim, expected: "no write by Sveltos since the step before" };
}
