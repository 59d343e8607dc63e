import type { KindRef } from "../../../../kube/objects.ts";

/** How Sveltos's API names a kind. */
export type GroupVersionKind = { group: string; version: string; kind: string };

export function kindOf({ group, version, kind }: GroupVersionKind): KindRef {
  return { apiVersion: group ? `${group}/${version}` : version, kind };
}
