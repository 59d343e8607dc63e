import type { KubeObject } from "../kube/objects.ts";
import { valueAt } from "../util/field-path.ts";
import { type JsonObject, objectsIn } from "../util/json.ts";

/** The field of a profile's spec that lists what each feature deploys. */
export const FEATURE_FIELDS = { Helm: "helmCharts", Resources: "policyRefs", Kustomize: "kustomizationRefs" } as const;
export type Feature = keyof typeof FEATURE_FIELDS;

export const PAUSED_ANNOTATION = "profile.projectsveltos.io/paused";
const DEFAULT_TIER = 100;

/** A revision lists its profile last, after the objects that the profile refers to. */
export function profileOf({ objects }: { objects: KubeObject[] }): KubeObject {
  return objects.at(-1) as KubeObject;
}

export function specList(profile: KubeObject, field: string): JsonObject[] {
  return objectsIn(valueAt(profile, ["spec", field]));
}

export function leavesPolicies(profile: KubeObject): boolean {
  return valueAt(profile, "spec.stopMatchingBehavior") === "LeavePolicies";
}

export function detectsDrift(profile: KubeObject): boolean {
  return valueAt(profile, "spec.syncMode") === "ContinuousWithDriftDetection";
}

export function usesReloader(profile: KubeObject): boolean {
  return valueAt(profile, "spec.reloader") === true;
}

/** Sveltos deploys it with the rights of a ServiceAccount. */
export function isTenants({ metadata }: KubeObject): boolean {
  return Boolean(metadata.labels?.["projectsveltos.io/serviceaccount-name"]);
}

/** A profile takes a release or an object over only from one of a strictly higher tier. */
export function tierOf(profile: KubeObject): number {
  return Number(valueAt(profile, "spec.tier") ?? DEFAULT_TIER);
}

/** Sveltos copies no new spec of a one-time or paused profile into its ClusterSummaries. */
export function updatesSummaries(profile: KubeObject): boolean {
  return !isPaused(profile) && valueAt(profile, "spec.syncMode") !== "OneTime";
}

export function isDryRun(profile: KubeObject): boolean {
  return valueAt(profile, "spec.syncMode") === "DryRun";
}

/** Whether Sveltos deploys the profile to a cluster that it matches, and that has an earlier revision or has none. */
export function isDeployed(profile: KubeObject, hasEarlier: boolean): boolean {
  return !isDryRun(profile) && (hasEarlier ? updatesSummaries(profile) : !isPaused(profile));
}

export function deploysLocally(profile: KubeObject): boolean {
  return Object.values(FEATURE_FIELDS).some((field) =>
    specList(profile, field).some(({ deploymentType }) => deploymentType === "Local"),
  );
}

export function isPaused({ metadata }: KubeObject): boolean {
  return metadata.annotations?.[PAUSED_ANNOTATION] !== undefined;
}

/** Under `LeavePolicies`, Sveltos still takes its annotations off what it applied, and deletes its own helper objects. */
export function writesWhenLeaving(profile: KubeObject): boolean {
  const applies = [FEATURE_FIELDS.Resources, FEATURE_FIELDS.Kustomize].some((field) => specList(profile, field).length);
  return applies || detectsDrift(profile) || usesReloader(profile);
}
