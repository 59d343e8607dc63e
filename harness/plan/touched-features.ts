import type { Feature } from "../sveltos/profile.ts";
import type { Revision } from "./revision.ts";

/** The features that Sveltos deploys, again or for the first time, or removes, on a cluster that held `before`. */
export function touchedFeatures(before: Revision | undefined, after: Revision): Feature[] {
  const features = Object.keys({ ...before?.deploys.features, ...after.deploys.features }) as Feature[];
  return features.filter(
    (feature) => before?.deploys.features[feature]?.whole !== after.deploys.features[feature]?.whole,
  );
}
