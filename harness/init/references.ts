import type { ClusterSpec } from "../plan/fleet.ts";
import type { Manifest } from "../scenario/manifests/manifests.ts";
import type { Reference } from "../sveltos/references.ts";
import { confinedReferences, resolved } from "../sveltos/templates.ts";
import type { PathSegment } from "../util/field-path.ts";
import type { Profile } from "./profiles.ts";

export function objectFor(reference: Reference, cluster: ClusterSpec, others: Manifest[]): Manifest | undefined {
  const { kind, name, namespace } = resolved(reference, cluster);
  return others.find(
    ({ object }) =>
      object.kind === kind && object.metadata.name === name && (object.metadata.namespace ?? namespace) === namespace,
  );
}

/** The objects that the references under one path name, in their order. */
export function objectsUnder(
  path: PathSegment[],
  profile: Profile,
  cluster: ClusterSpec,
  others: Manifest[],
): Manifest[] {
  return confinedReferences(profile.object)
    .filter((reference) => path.every((segment, index) => reference.path[index + 1] === segment))
    .flatMap((reference) => objectFor(reference, cluster, others) ?? []);
}
