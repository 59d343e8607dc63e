import { isDeployedBySveltos } from "../claims/cluster/authorship.ts";
import { mayExpire } from "../claims/cluster/deployed-objects.ts";
import type { Version } from "../evidence/facts.ts";
import type { History } from "../evidence/history.ts";
import { liveAt, type Window } from "../evidence/window.ts";
import { DATA_HOLDERS, dataDeletedBy, KINDS_WITH_DATA } from "../kube/data-holders.ts";
import { describeRef, HELM_RELEASE, isKind } from "../kube/objects.ts";
import { isProfile } from "../sveltos/names.ts";
import { HELM_STORAGE, releasesWritten } from "./release-changes.ts";

export interface Loss {
  cluster: string;
  object: string;
  /** Follows "was". */
  how: string;
  /** Helm's hooks, and Jobs with a time to live, are made to be deleted. */
  isTransient?: boolean;
}

/**
 * What was deleted or made again in a step, for page one and for policies alike: of profiles, Helm releases, what
 * Sveltos deployed, what a step wrote, and what holds data.
 */
export function lossesIn(window: Window): Loss[] {
  const written = new Set(window.history.all("wrote").map(({ data }) => data.uid));
  const matters = (version: Version): boolean =>
    written.has(version.uid) ||
    isProfile(version) ||
    isKind(version, ...KINDS_WITH_DATA) ||
    isDeployedBySveltos(window, version);
  const clusters = new Set(window.history.of("cluster").map(({ cluster }) => cluster));
  return [...clusters].flatMap((cluster) => {
    const watched = window.lives(cluster).flatMap((versions) => watchedLoss(window, versions, matters));
    const objects = [...watched, ...auditedLosses(window, cluster)]
      .filter((loss, index, all) => all.findIndex(({ object }) => object === loss.object) === index)
      .sort((a, b) => (a.object < b.object ? -1 : 1));
    return [...objects, ...lostReleases(window, cluster)];
  });
}

/** Where Kubernetes, or anybody, could have deleted a volume claim and left no trace in the evidence. */
export function clustersBlindToLoss(history: History): string[] {
  return [...new Set(history.of("cluster").flatMap((one) => (one.keepsDataDeletions ? [] : one.cluster)))];
}

function watchedLoss(window: Window, versions: Version[], matters: (version: Version) => boolean): Loss[] {
  const start = liveAt(versions, window.from);
  const all = [...(start ? [start] : []), ...versions.filter((version) => window.contains(version))];
  const lost = all.find((version, index) => {
    const next = all[index + 1];
    const isMarked = version.deleting && !(start?.deleting && start.uid === version.uid);
    // A list after a broken watch shows the new object, and no deletion.
    const isReplaced = next !== undefined && next.uid !== version.uid;
    return (version.change === "deleted" || isMarked || isReplaced) && matters(version);
  });
  const last = all.at(-1);
  if (!lost || !last || isKind(lost, HELM_RELEASE) || lost.name.startsWith(HELM_STORAGE)) return [];
  const gone = start || all[0]?.change !== "added" ? "deleted" : "created and deleted";
  const there = last.uid === lost.uid ? "marked for deletion" : "deleted and made again";
  const isTransient = Boolean(lost.deployed?.hook || mayExpire(lost));
  return [
    { cluster: lost.cluster, object: describeRef(lost), how: last.change === "deleted" ? gone : there, isTransient },
  ];
}

function auditedLosses(window: Window, cluster: string): Loss[] {
  return window.writes(cluster, window.from).flatMap((write) => {
    const { actor, name, code } = write;
    const kind = dataDeletedBy(write)?.kind;
    // Kubernetes sweeps a deleted namespace of every kind, whether or not it has any.
    const isSweep = name === undefined && actor === "kubernetes";
    if (!kind || isSweep || (code >= 300 && code < 500)) return [];
    const namespace = kind === DATA_HOLDERS.ns.kind ? undefined : write.namespace;
    // A request that timed out, or broke off, may have been carried out all the same.
    const how = name !== undefined && code > 0 && code < 300 ? "deleted" : "perhaps deleted";
    return { cluster, object: describeRef({ kind, namespace, name: name ?? "*" }), how };
  });
}

function lostReleases(window: Window, cluster: string): Loss[] {
  return releasesWritten(window, cluster).flatMap(({ release, after, wasReinstalled }) => {
    if (after && !wasReinstalled) return [];
    return {
      cluster,
      object: `Helm release ${release}`,
      how: after ? "uninstalled and installed again" : "uninstalled",
    };
  });
}
