import type { KubeObject } from "../../../../kube/objects.ts";
import { valueAt } from "../../../../util/field-path.ts";
import { objectsIn, textOf } from "../../../../util/json.ts";
import type { GroupVersionKind } from "../runtime/kinds.ts";

/** Where a ResourceSummary keeps each feature's objects, baselines and report. */
export const FEATURES = [
  { list: "chartResources", hashes: "helmResourceHashes", flag: "helmResourcesChanged" },
  { list: "resources", hashes: "resourceHashes", flag: "resourcesChanged" },
  { list: "kustomizeResources", hashes: "kustomizeResourceHashes", flag: "kustomizeResourcesChanged" },
] as const;
export type Feature = (typeof FEATURES)[number];

/** `namespace` means nothing if the kind turns out to be cluster-scoped. */
export type Listed = GroupVersionKind & { namespace: string; name: string };

/** The objects to watch for a feature. */
export function listedObjects(summary: KubeObject, feature: Feature): Listed[] {
  const entries = objectsIn(valueAt(summary, ["spec", feature.list]));
  const groups =
    feature.list === "chartResources"
      ? entries.map((chart) => ({ objects: objectsIn(chart.group), fallback: textOf(chart.releaseNamespace) }))
      : [{ objects: entries, fallback: undefined }];
  return groups.flatMap(({ objects, fallback }) =>
    objects
      .filter((object) => object.ignoreForConfigurationDrift !== true)
      .map((object) => ({
        group: textOf(object.group) ?? "",
        version: String(object.version),
        kind: String(object.kind),
        namespace: textOf(object.namespace) || fallback || "default",
        name: String(object.name),
      })),
  );
}
