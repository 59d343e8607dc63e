import { REGISTRY_HOST } from "../../kube/objects.ts";
import { releaseKey } from "../../plan/deployed.ts";
import { touchedFeatures } from "../../plan/effects.ts";
import type { Revision } from "../../plan/plan.ts";
import { profileOf } from "../../sveltos/profile.ts";
import { remoteUrlsOf } from "../../sveltos/references.ts";
import { fluxSourcesOf } from "../../sveltos/templates.ts";
import { sameJson } from "../../util/json.ts";
import type { At, Planner } from "../model/planner.ts";

/** Whether a cluster that `had` one revision needs the registry to get the next. Refuses one that would get only a part. */
export function needsRegistry(planner: Planner, had: Revision | undefined, revision: Revision, at: At): boolean {
  const refuse = (cause: string): never =>
    planner.refuse(at, `the registry is disconnected, and no plan can say how far this gets, as ${cause}`);
  const touched = touchedFeatures(had, revision);
  if (touched.length === 0) return false;
  const { releases, dependsOn } = revision.deploys;
  const isServed = remoteUrlsOf(profileOf(revision)).some(({ url }) => url.includes(REGISTRY_HOST));
  if (isServed || fluxSourcesOf(revision.objects).length > 0) refuse("the registry serves its sources' files");
  if (dependsOn.length > 0) refuse("it has a dependsOn");
  if (!touched.includes("Helm") || Object.keys(revision.charts).length === 0) return false;
  if (touched.length > 1) refuse("it changes more than Helm releases");
  const before = had?.deploys.releases ?? [];
  const changed = releases.filter((release) => !before.some((old) => sameJson(old, release)));
  if (before.some((old) => !releases.some((kept) => releaseKey(kept) === releaseKey(old))))
    refuse("it removes a release");
  if (changed.length === 0) refuse("it changes no release's chart or values");
  if (releases.some(({ fingerprint }) => !fingerprint)) refuse("only some of its charts are local ones");
  return true;
}
