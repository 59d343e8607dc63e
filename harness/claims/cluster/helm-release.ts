import type { Action } from "../../evidence/actions.ts";
import type { ReleaseFacts, Version } from "../../evidence/facts.ts";
import type { Window } from "../../evidence/window.ts";
import { HELM_RELEASE } from "../../kube/objects.ts";
import { hashSecret, isHashed } from "../../kube/secrets.ts";
import type { PlannedRelease, Revision } from "../../plan/plan.ts";
import { type Json, sameJson } from "../../util/json.ts";
import { listed, shown } from "../../util/words.ts";
import { allOf, broken, type Claim, type Finding, pending, satisfied } from "../claim.ts";

export function releaseClaim(cluster: string, revision: Revision, replaced: Revision | undefined): Claim {
  const { releases } = revision.deploys;
  const dropped = (replaced?.deploys.releases ?? []).filter(
    (old) => !releases.some((kept) => releaseName(kept) === releaseName(old)),
  );
  return {
    name: "release",
    cluster,
    says: `${cluster} has the Helm releases of ${revision.id}, with the planned charts and values.`,
    expected: [...releases.map(describePlanned), ...dropped.map((release) => `no ${releaseName(release)}`)].join("; "),
    reads: [cluster],
    check: (window) =>
      allOf([
        ...releases.map((release) => releaseAsPlanned(window, cluster, release)),
        ...dropped.map((release) => releaseAbsent(window, cluster, release)),
      ]),
  };
}

export function notUpgradedClaim(cluster: string, held: Revision[], quietMs: number): Claim {
  const releases = held.flatMap(({ deploys }) => deploys.releases);
  return {
    name: "not-upgraded",
    cluster,
    says: `No Helm release on ${cluster} is upgraded again.`,
    expected: `${listed(releases.map(releaseName))} at one Helm revision throughout`,
    reads: [cluster],
    quietMs,
    check: (window) =>
      allOf(
        releases.map((release) => {
          const start = newestRelease(window, cluster, release, window.from);
          const changes = window
            .lives<ReleaseFacts>(cluster, HELM_RELEASE)
            .flat()
            .filter((one) => isOf(one, release) && window.contains(one));
          const last = changes.toSorted((a, b) => a.facts.revision - b.facts.revision).at(-1);
          if (last)
            return broken(
              `${releaseName(release)} was written: Helm revision ${start?.facts.revision ?? "none"}, then ${last.facts.revision}`,
              start,
              last,
            );
          return start
            ? satisfied(`${releaseName(release)} stayed at Helm revision ${start.facts.revision}`, start)
            : pending(`there is no ${releaseName(release)}`);
        }),
      ),
  };
}

export function releaseAsPlanned(window: Window, cluster: string, planned: PlannedRelease): Finding {
  const release = newestRelease(window, cluster, planned);
  if (!release) return pending(`there is no ${releaseName(planned)}`);
  const { status, chart, chartVersion, revision } = release.facts;
  const summary = `${releaseName(planned)}: ${chart} ${chartVersion}, ${status} at Helm revision ${revision}`;
  const looks = planned.fingerprint && !planned.fromFlux ? looksAround(window, cluster, release) : [];
  const differences = differencesFrom(withVersionResolved(window, planned), release.facts, looks);
  if (status !== "deployed" || differences.length > 0)
    return pending([summary, ...differences.slice(0, 8)].join(", "), release, ...looks);
  return satisfied(`${summary}, values as planned`, release, ...looks);
}

export function releaseAbsent(window: Window, cluster: string, planned: PlannedRelease): Finding {
  const watch = window.watching(cluster, HELM_RELEASE);
  const release = newestRelease(window, cluster, planned);
  if (!watch) return pending("Helm releases are not being watched");
  if (release && release.facts.status !== "uninstalled")
    return pending(`${releaseName(planned)} is still there, ${release.facts.status}`, release);
  return satisfied(`no ${releaseName(planned)}`, release ?? watch);
}

/** Helm keeps a Secret for each of a release's last few revisions. */
export function newestRelease(
  window: Window,
  cluster: string,
  planned: Pick<PlannedRelease, "name" | "namespace">,
  seq = window.to,
): Version<ReleaseFacts> | undefined {
  const kept = window.all<ReleaseFacts>(cluster, HELM_RELEASE, seq).filter((one) => isOf(one, planned));
  return kept.toSorted((a, b) => a.facts.revision - b.facts.revision).at(-1);
}

/** Where the plan has a range, the run has fetched one version of it. */
function withVersionResolved(window: Window, planned: PlannedRelease): PlannedRelease {
  const source = window.history
    .of("source")
    .find(({ name, range }) => name === planned.chart && range === planned.version);
  return source?.resolved ? { ...planned, version: source.resolved } : planned;
}

/** The looks at the registry just before and just after Helm stored this revision of a release. */
function looksAround(window: Window, cluster: string, release: Version<ReleaseFacts>): Action<"charts-served">[] {
  const stored = window.versions(cluster, release).find(({ uid }) => uid === release.uid)?.seq ?? release.seq;
  const looks = window.history.all("charts-served").filter(({ seq }) => seq <= window.to);
  return [looks.findLast(({ seq }) => seq < stored), looks.find(({ seq }) => seq > stored)].flatMap((one) => one ?? []);
}

/** Helm stores no subchart, and rewrites the defaults of a chart that has any. So the registry tells of all but templates. */
function isApprovedContent(planned: PlannedRelease, facts: ReleaseFacts, looks: Action<"charts-served">[]): boolean {
  const { fingerprint } = planned;
  if (!fingerprint) return true;
  if (fingerprint.templates !== facts.fingerprint.templates) return false;
  // Judge 1 did not look at the registry, and a Flux source's chart is not in it.
  if (looks.length === 0) return !fingerprint.defaults || fingerprint.defaults === facts.fingerprint.defaults;
  return looks.every(({ data }) => {
    const chart = data.charts.find(({ name, version }) => name === planned.chart && version === planned.version);
    return chart?.intact === true && chart.served === chart.approved;
  });
}

function differencesFrom(planned: PlannedRelease, facts: ReleaseFacts, looks: Action<"charts-served">[]): string[] {
  const sameChart =
    (planned.fromFlux && !planned.chart) ||
    (facts.chart === planned.chart && facts.chartVersion.replace(/^v/, "") === planned.version.replace(/^v/, ""));
  const sameContent = isApprovedContent(planned, facts, looks);
  const paths = Object.keys(planned.valuesComplete ? { ...planned.values, ...facts.values } : planned.values).sort();
  return [
    ...(sameChart ? [] : [`not ${planned.chart} ${planned.version}`]),
    ...(sameChart && !sameContent ? ["with other content than the approved chart"] : []),
    ...paths
      .filter((path) => !sameValue(planned.values[path], facts.values[path]))
      .map((path) => `${path} is ${shown(facts.values[path])} and not ${shown(planned.values[path])}`),
  ];
}

function sameValue(planned: Json | undefined, recorded: Json | undefined): boolean {
  const sealed = (value: Json | undefined): Json | undefined =>
    typeof value === "string" && !isHashed(value) ? hashSecret(value) : value;
  return sameJson(planned, recorded) || sameJson(sealed(planned), sealed(recorded));
}

function describePlanned(release: PlannedRelease): string {
  const values = Object.keys(release.values)
    .sort()
    .map((path) => `${path}=${shown(release.values[path])}`);
  const rest = release.valuesComplete ? "" : " (values from templates or other objects are not compared)";
  const chart = release.fromFlux && !release.chart ? "its Flux source's chart" : `${release.chart} ${release.version}`;
  return `${releaseName(release)}: ${chart}, deployed, with values ${listed(values)}${rest}`;
}

function isOf(
  { namespace, facts }: Version<ReleaseFacts>,
  planned: Pick<PlannedRelease, "name" | "namespace">,
): boolean {
  return namespace === planned.namespace && facts.release === planned.name;
}

export function releaseName({ namespace, name }: PlannedRelease): string {
  return `release ${namespace}/${name}`;
}
