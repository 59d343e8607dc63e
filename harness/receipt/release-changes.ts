import { belongsToSveltos } from "../claims/cluster/authorship.ts";
import type { ReleaseFacts, Version } from "../evidence/facts.ts";
import type { Window } from "../evidence/window.ts";
import { HELM_RELEASE } from "../kube/objects.ts";
import { releaseKey } from "../plan/deployed.ts";
import { groupBy } from "../util/group-by.ts";

type Release = Version<ReleaseFacts>;

/** How the names of the Secrets begin in which Helm keeps its own records. */
export const HELM_STORAGE = "sh.helm.release.";

/** A Helm release at the start and at the end of a step that wrote to it. */
export interface WrittenRelease {
  /** As `<namespace>/<name>`. */
  release: string;
  before?: ReleaseFacts;
  after?: ReleaseFacts;
  wasReinstalled: boolean;
}

export function releasesWritten(window: Window, cluster: string): WrittenRelease[] {
  const nameOf = ({ namespace, facts }: Release): string => releaseKey({ namespace, name: facts.release });
  const written = window
    .lives<ReleaseFacts>(cluster, HELM_RELEASE)
    .flat()
    .filter((one) => window.contains(one) && one.change !== "listed")
    .filter((one) => window.audited(cluster) || belongsToSveltos(window, one));
  return [...groupBy(written, nameOf)].map(([release, versions]) => {
    const keptAt = (seq: number): Release[] =>
      window
        .all<ReleaseFacts>(cluster, HELM_RELEASE, seq)
        .filter((one) => nameOf(one) === release)
        .sort((a, b) => a.facts.revision - b.facts.revision);
    const before = keptAt(window.from).findLast(({ facts }) => facts.status === "deployed")?.facts;
    const newest = keptAt(window.to).at(-1)?.facts;
    const after = newest?.status === "uninstalled" ? undefined : newest;
    const beganAnew = versions.some(({ change, facts }) => change === "added" && facts.revision === 1);
    return { release, before, after, wasReinstalled: Boolean(before && after && beganAnew) };
  });
}
