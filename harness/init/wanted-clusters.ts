import { confinedReferences } from "../sveltos/templates.ts";
import type { Labels } from "./labels.ts";
import { type Profile, type ProfileFile, withPrerequisites } from "./profiles.ts";
import { readBack } from "./templates.ts";

export type Wanted = { name?: string | undefined; labels: Labels };

/**
 * The clusters that a file was written for. A reference to `values-{{ .Cluster.metadata.name }}`, beside the
 * ConfigMaps `values-east` and `values-west`, shows that there are clusters `east` and `west`.
 */
export function wantedClusters(profile: Profile, { profiles, others }: ProfileFile): Wanted[] {
  const readings = withPrerequisites(profile, profiles)
    .flatMap(({ object }) => confinedReferences(object))
    .map(({ kind, name }) =>
      others.flatMap(({ object }) => (object.kind === kind && readBack(name, object.metadata.name)) || []),
    )
    .filter((found) => found.length > 0);
  return readings.reduce(
    (clusters, found) =>
      clusters.flatMap((one) => found.filter((other) => agree(one, other)).map((other) => both(one, other))),
    [{ labels: {} }],
  );
}

function agree(a: Wanted, b: Wanted): boolean {
  const sameName = a.name === undefined || b.name === undefined || a.name === b.name;
  return sameName && Object.entries(a.labels).every(([key, value]) => (b.labels[key] ?? value) === value);
}

function both(a: Wanted, b: Wanted): Wanted {
  return { name: a.name ?? b.name, labels: { ...a.labels, ...b.labels } };
}
