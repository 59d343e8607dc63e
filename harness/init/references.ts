import type { ClusterSpec } from "../plan/fleet.ts";
import type { Manifest } from "../scenario/manifests/manifests.ts";
import { type Reference, referencesOf } from "../sveltos/references.ts";
import type { PathSegment } from "../util/field-path.ts";
import type { Profile } from "./profiles.ts";
import { fillIn } from "./templates.ts";

/** A Profile reads from its own namespace, whatever a reference says. */
export function referencesIn({ object }: Profile): Reference[] {
  return referencesOf(object)
    .filter(({ kind }) => kind)
    .map((reference) => ({ ...reference, namespace: object.metadata.namespace ?? reference.namespace }));
}

/** The reference as Sveltos reads it for one cluster. */
export function resolved(reference: Reference, cluster: ClusterSpec): Reference & { namespace: string } {
  const namespace = fillIn(reference.namespace ?? cluster.namespace, cluster);
  return { ...reference, name: fillIn(reference.name, cluster), namespace };
}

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
  return referencesIn(profile)
    .filter((reference) => path.every((segment, index) => reference.path[index + 1] === segment))
    .flatMap((reference) => objectFor(reference, cluster, others) ?? []);
}
