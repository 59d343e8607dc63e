import type { ReleaseFacts, Version } from "../../evidence/facts.ts";
import type { Window } from "../../evidence/window.ts";
import { CRD, describeRef, groupOf, HELM_RELEASE, isKind, MANAGEMENT, type ObjectRef } from "../../kube/objects.ts";
import { releaseKey } from "../../plan/deployed.ts";
import type { Effect } from "../../plan/effects.ts";
import type { PlannedRelease } from "../../plan/plan.ts";
import type { PlannedStep } from "../../plan/step.ts";
import { isStep } from "../../plan/step-kinds.ts";
import { CLUSTER_CONFIGURATION } from "../../sveltos/names.ts";
import { deploysLocally, profileOf } from "../../sveltos/profile.ts";
import { listed } from "../../util/words.ts";
import { allOf, broken, type Claim, type Finding, satisfied } from "../claim.ts";
import { isDeployedBySveltos } from "./authorship.ts";
import { mayExpire } from "./deployed-objects.ts";
import { newestRelease, releaseName } from "./helm-release.ts";

/** Each cluster that has or had anything, and the management cluster if a profile deploys there. */
export function sitesInUse(effects: Effect[]): Pick<Effect, "cluster" | "after">[] {
  const inUse = effects.filter(({ before, after }) => before.length + after.length > 0);
  const isLocal = inUse.some(({ before, after }) =>
    [...before, ...after].some((one) => deploysLocally(profileOf(one))),
  );
  return [...inUse, ...(isLocal ? [{ cluster: MANAGEMENT, after: [] }] : [])];
}

export function nothingDestroyedClaims(step: PlannedStep, effects: Effect[]): Claim[] {
  return sitesInUse(effects).map(
    ({ cluster, after }): Claim => ({
      name: "nothing-destroyed",
      cluster,
      says: `Nothing on ${cluster} is destroyed unasked.`,
      expected: `no release uninstalled that must stay, and no object deleted and made again${step.mayRecreate ? `, but for ${listed(step.mayRecreate.map(describeRef))}` : ""}`,
      reads: [cluster],
      needsDeployedObjects: true,
      check(window) {
        const releases = after
          .flatMap(({ deploys }) => deploys.releases)
          .filter((release) => !mayReinstall(step, releaseKey(release)));
        const found = [
          ...releases.flatMap((release) => uninstalled(window, cluster, release)),
          ...recreated(window, cluster, step),
        ];
        return found.length > 0
          ? allOf(found)
          : satisfied(
              "nothing was destroyed",
              window.watching(cluster, cluster === MANAGEMENT ? CLUSTER_CONFIGURATION : HELM_RELEASE),
            );
      },
    }),
  );
}

/** Whether or not it is back yet. Sveltos may clear away a first install that failed, which nobody has relied on. */
function uninstalled(window: Window, cluster: string, release: PlannedRelease): Finding[] {
  const versions = releaseVersions(window, cluster, releaseKey(release)).filter((version) => window.contains(version));
  const start = newestRelease(window, cluster, release, window.from);
  const wasDeployed =
    start &&
    releaseVersions(window, cluster, releaseKey(release)).some(
      ({ seq, facts }) => seq <= window.from && facts.status === "deployed",
    );
  const since = wasDeployed ? start : versions.find(({ facts }) => facts.status === "deployed");
  const end =
    since &&
    versions.find(
      ({ seq, change, facts }) =>
        seq > since.seq && (facts.status.startsWith("uninstall") || (change === "added" && facts.revision === 1)),
    );
  return end
    ? [broken(`${releaseName(release)} was uninstalled, at Helm revision ${end.facts.revision}`, since, end)]
    : [];
}

function recreated(window: Window, cluster: string, step: PlannedStep): Finding[] {
  return window.lives(cluster).flatMap((versions) =>
    versions.flatMap((version, index) => {
      const old = versions[index - 1];
      const isRemade =
        old?.deployed &&
        old.uid !== version.uid &&
        window.contains(version) &&
        (old.change !== "deleted" || window.contains(old));
      return isRemade && isDeployedBySveltos(window, old) && !wasAskedFor(window, step, old)
        ? [broken(`${describeRef(version)} was deleted and made again`, old, version)]
        : [];
    }),
  );
}

function wasAskedFor(window: Window, step: PlannedStep, old: Version): boolean {
  const { release, hook } = old.deployed ?? {};
  const isIt = (ref: ObjectRef): boolean => window.versions(old.cluster, ref).includes(old);
  const deleted =
    isStep(step, "delete", "drift") && !("set" in step) && step.clusters.includes(old.cluster)
      ? step.target
      : undefined;
  const wentWith =
    deleted?.kind === "Namespace"
      ? deleted.name === old.namespace
      : deleted?.kind === CRD.kind && deleted.name.endsWith(`.${groupOf(old.apiVersion)}`);
  const isOfFailedInstall =
    release !== undefined &&
    window.atStart(old.cluster, old)?.uid !== old.uid &&
    !releaseVersions(window, old.cluster, release).some(
      ({ seq, facts }) => seq < old.seq && facts.status === "deployed",
    );
  return Boolean(
    hook ||
      mayExpire(old) ||
      isOfFailedInstall ||
      wentWith ||
      (deleted && isIt(deleted)) ||
      step.mayRecreate?.some(isIt) ||
      mayReinstall(step, release),
  );
}

function mayReinstall({ mayRecreate = [] }: PlannedStep, release: string | undefined): boolean {
  return mayRecreate.some((ref) => isKind(ref, HELM_RELEASE) && releaseKey(ref) === release);
}

function releaseVersions(window: Window, cluster: string, release: string): Version<ReleaseFacts>[] {
  const all = window.lives<ReleaseFacts>(cluster, HELM_RELEASE).flat();
  return all
    .filter(({ namespace, facts }) => releaseKey({ namespace, name: facts.release }) === release)
    .sort((a, b) => a.seq - b.seq);
}
