import type { KubeObject, ObjectRef } from "../kube/objects.ts";
import { type PathSegment, valueAt } from "../util/field-path.ts";
import { objectsIn, textOf } from "../util/json.ts";
import { FEATURE_FIELDS, type Feature, specList } from "./profile.ts";

/** An object on the management cluster that a profile names. With no namespace, it is in each cluster's own. */
export interface Reference {
  kind: string;
  name: string;
  namespace: string | undefined;
  optional: boolean;
  /** Where the profile names it. */
  path: PathSegment[];
  /** The features whose hash covers its content. None for a registry's login. */
  features: Feature[];
}

/** In the order in which a feature's digest takes them, which stored plans fix. */
export function referencesOf(profile: KubeObject): Reference[] {
  const items = (...path: PathSegment[]): PathSegment[][] =>
    objectsIn(valueAt(profile, path)).map((_, index) => [...path, index]);
  const at = (path: PathSegment[], features: Feature[], holder = path, kind?: string): Reference[] => {
    const text = (field: string): string | undefined => textOf(valueAt(profile, [...holder, field])) || undefined;
    if (valueAt(profile, holder) === undefined) return [];
    const optional = valueAt(profile, [...path, "optional"]) === true;
    const named = { kind: kind ?? text("kind") ?? "", name: text("name") ?? "", namespace: text("namespace") };
    return [{ ...named, optional, path, features }];
  };
  const valuesFrom = (feature: Feature): Reference[] =>
    items("spec", FEATURE_FIELDS[feature]).flatMap((entry) =>
      items(...entry, "valuesFrom").flatMap((path) => at(path, [feature])),
    );
  const all = Object.keys(FEATURE_FIELDS) as Feature[];
  return [
    ...items("spec", "policyRefs").flatMap((path) => at(path, ["Resources"])),
    ...items("spec", "kustomizationRefs").flatMap((path) => at(path, ["Kustomize"])),
    ...valuesFrom("Kustomize"),
    ...valuesFrom("Helm"),
    ...items("spec", "patchesFrom").flatMap((path) => at(path, all)),
    ...items("spec", "templateResourceRefs").flatMap((path) => at(path, all, [...path, "resource"])),
    ...items("spec", "helmCharts")
      .flatMap((chart) => ["credentials", "ca"].map((part) => [...chart, "registryCredentialsConfig", part]))
      .flatMap((path) => at(path, [], path, "Secret")),
  ];
}

/** The features that Sveltos deploys again to a cluster of this namespace, when these objects change. */
export function featuresReading(profile: KubeObject, changed: ObjectRef[], clusterNamespace: string): Feature[] {
  const isChanged = ({ kind, name, namespace = clusterNamespace }: Reference): boolean =>
    changed.some((ref) => ref.kind === kind && ref.name === name && (ref.namespace ?? namespace) === namespace);
  const reading = referencesOf(profile)
    .filter(isChanged)
    .flatMap(({ features }) => features);
  return (Object.keys(FEATURE_FIELDS) as Feature[]).filter(
    (feature) => reading.includes(feature) && specList(profile, FEATURE_FIELDS[feature]).length > 0,
  );
}

export function isTemplate(object: KubeObject): boolean {
  return object.metadata.annotations?.["projectsveltos.io/template"] !== undefined;
}

/** A chart's `repositoryURL` that names a Flux source, with its name and the chart's path in it. */
export const FLUX_CHART = /^(?:gitrepository|ocirepository|bucket):(?:\/\/[^/]*\/([^/]*)\/?(.*))?/i;

export function isFluxSource(kind: string): boolean {
  return ["GitRepository", "OCIRepository", "Bucket"].includes(kind);
}
