import type { KubeObject, ObjectRef } from "../kube/objects.ts";
import { type PathSegment, valueAt } from "../util/field-path.ts";
import { objectsIn, stringsIn, textOf } from "../util/json.ts";
import { fluxChartOf, isFluxSource } from "./flux.ts";
import { FEATURE_FIELDS, type Feature, specList } from "./profile.ts";
import { setKindOf } from "./sets.ts";
import { CHECK_LISTS } from "./versions.ts";

/** An object on the management cluster that a profile names. With no namespace, it is in each cluster's own. */
export interface Reference {
  kind: string;
  name: string;
  namespace: string | undefined;
  optional: boolean;
  /** Where the profile names it. */
  path: PathSegment[];
  /** The features whose hash covers its content. None for a login, a set or a Job. */
  features: Feature[];
  /** The directories that are read of a Flux source, as they are written. */
  directories?: string[];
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
    if (!isFluxSource(named.kind) || holder !== path) return [{ ...named, optional, path, features }];
    const directory = text("path") ?? ".";
    const components = stringsIn(valueAt(profile, [...path, "components"])).map((one) => `${directory}/${one}`);
    return [{ ...named, optional, path, features, directories: [directory, ...components] }];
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
    ...remoteUrlsOf(profile)
      .map(({ path }) => [...path, "secretRef"])
      .flatMap((path) => at(path, [], path, "Secret")),
    ...items("spec", "helmCharts").flatMap((chart): Reference[] => {
      const path = [...chart, "repositoryURL"];
      const named = fluxChartOf(String(valueAt(profile, path)));
      if (!named) return [];
      const { kind, name, namespace } = named;
      const rest = { optional: false, path, features: ["Helm" as const], directories: [named.path] };
      return [{ kind, name, namespace: namespace || undefined, ...rest }];
    }),
    ...CHECK_LISTS.flatMap((list) => items("spec", list)).flatMap((check) => at([...check, "jobCheck", "jobRef"], [])),
    ...stringsIn(valueAt(profile, "spec.setRefs")).map((name, index) => ({
      ...{ kind: setKindOf(profile), name, namespace: undefined },
      ...{ optional: false, path: ["spec", "setRefs", index], features: [] },
    })),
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

/** Its entries are Lua, which gives the manifests. */
export function isScript(object: KubeObject): boolean {
  return object.metadata.annotations?.["projectsveltos.io/lua"] !== undefined;
}

export function isTemplate(object: KubeObject): boolean {
  return object.metadata.annotations?.["projectsveltos.io/template"] !== undefined;
}

/** The files that it reads at a URL, each with the path of its `remoteURL`. */
export function remoteUrlsOf(profile: KubeObject): { url: string; path: PathSegment[] }[] {
  return [FEATURE_FIELDS.Resources, FEATURE_FIELDS.Kustomize].flatMap((field) =>
    specList(profile, field).flatMap((ref, index) => {
      const url = textOf(valueAt(ref, "remoteURL.url"));
      return url ? { url, path: ["spec", field, index, "remoteURL"] } : [];
    }),
  );
}
