import type { KubeObject } from "../../kube/objects.ts";
import { ofRecord, revisionsOn } from "../../plan/deployed.ts";
import { touchedFeatures } from "../../plan/effects.ts";
import type { ClusterSpec } from "../../plan/fleet.ts";
import { type Revision, revisionOf } from "../../plan/plan.ts";
import type { Outcome } from "../../plan/step.ts";
import { localFilesOf } from "../../sveltos/flux.ts";
import { FEATURE_FIELDS, type Feature, isDeployed, profileOf, specList } from "../../sveltos/profile.ts";
import { isScript, isTemplate, type Reference } from "../../sveltos/references.ts";
import { confinedReferences, hasAction, mayName, resolved } from "../../sveltos/templates.ts";
import { SVELTOS } from "../../sveltos/version.ts";
import { canonicalJson } from "../../util/digest.ts";
import { valueAt } from "../../util/field-path.ts";
import { isJsonObject, type Json, sameJson } from "../../util/json.ts";
import type { RevisionPlanner } from "./revision-planner.ts";

/** A revision, and the cluster for which Sveltos reads it. */
type Reading = { revision: Revision; cluster: ClusterSpec };

/** The values that the server fills into a profile's spec. To write one out changes nothing. */
const DEFAULTS: Json[] = [false, "", 0, "Continuous", 100, "Remote", "Install"];

/** Each record that stays on a cluster and may be deployed again, with the features that must then get a new hash. */
export function redeploysOf(planner: RevisionPlanner, before: Map<string, ClusterSpec>): Outcome["redeploys"] {
  return [...planner.clusters.values()].flatMap((cluster) => {
    const had = revisionsOn(planner, planner.steps.at(-1), cluster.name);
    return planner.holdings.of(cluster.name).flatMap((revision) => {
      const old = ofRecord(had, revision);
      if (!old || !isDeployed(profileOf(revision), true)) return [];
      const was = { revision: revisionOf(planner, old.id), cluster: before.get(cluster.name) ?? cluster };
      const now = { revision, cluster };
      if (!old.previewed && !mayDiffer(was, now)) return [];
      const features = (Object.keys(revision.deploys.features) as Feature[]).filter(
        (feature) => !sameJson(hashedInto(feature, was), hashedInto(feature, now)),
      );
      return [{ cluster: cluster.name, record: revision.record, features }];
    });
  });
}

function mayDiffer(was: Reading, now: Reading): boolean {
  const read = (reading: Reading): KubeObject[][] =>
    confinedReferences(profileOf(reading.revision)).map((reference) => objectsNamed(reference, reading));
  const hasTemplates =
    hasAction(JSON.stringify(profileOf(now.revision).spec)) ||
    read(now)
      .flat()
      .some((one) => isTemplate(one) || isScript(one));
  return (
    touchedFeatures(was.revision, now.revision).length > 0 ||
    !sameJson(read(was), read(now)) ||
    (hasTemplates && !sameJson(was.cluster.labels, now.cluster.labels))
  );
}

/** Only what is sure to enter the hash. Sveltos sorts the entries, and hashes values as they come out of their templates. */
function hashedInto(feature: Feature, reading: Reading): Json {
  const { revision } = reading;
  const profile = profileOf(revision);
  const sorted = (items: unknown[]): string[] => items.map(canonicalJson).sort();
  const contents = confinedReferences(profile)
    .filter(({ features, path }) => features.includes(feature) && path[1] !== "templateResourceRefs")
    .flatMap((reference): Json[] => {
      const { name, namespace } = resolved(reference, reading.cluster);
      if (hasAction(`${name}${namespace}`)) return [];
      const [object] = objectsNamed(reference, reading);
      if (!object) return reference.optional ? [] : ["missing"];
      if (reference.directories) return [localFilesOf(object) ?? null];
      return reference.path.length === 3 && reference.path[1] !== "patchesFrom"
        ? [[object.data ?? null, object.binaryData ?? null]]
        : [];
    });
  return [
    sorted(specList(profile, FEATURE_FIELDS[feature]).map(lessDefaults)),
    SVELTOS.hashedIntoEveryFeature
      .filter((field) => !/From$|Refs$/.test(field))
      .map((field) => lessDefaults(valueAt(profile, ["spec", field]) ?? null)),
    sorted(contents),
    feature === "Helm"
      ? sorted(revision.deploys.releases.flatMap((one) => (one.valuesComplete ? [one.values] : [])))
      : [],
  ];
}

/** One at most, unless the reference has a template that cannot be filled in. */
function objectsNamed(reference: Reference, { revision, cluster }: Reading): KubeObject[] {
  const wanted = resolved(reference, cluster);
  return revision.objects.filter((object) => mayName(wanted, object));
}

/** Null where nothing is left. A chart's `options` have too many defaults to tell. */
function lessDefaults(value: Json): Json {
  if (Array.isArray(value)) return value.length > 0 ? value.map(lessDefaults) : null;
  if (!isJsonObject(value)) return DEFAULTS.includes(value) ? null : value;
  const entries = Object.entries(value)
    .map(([key, item]) => [key, key === "options" ? null : lessDefaults(item)])
    .filter(([, item]) => item !== null);
  return entries.length > 0 ? Object.fromEntries(entries) : null;
}
