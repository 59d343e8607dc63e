import type { ObjectEntry } from "../../evidence/entries.ts";
import type { KubeObject } from "../../kube/objects.ts";
import { formatPath, isWithin, leavesOf, parsePath, valueAt } from "../../util/field-path.ts";
import { isJsonObject } from "../../util/json.ts";

/** Tells a field that was left out from one whose list item or parent is not there. Only the first can be a zero. */
export function omissionsOf(object: KubeObject, paths: string[]): Pick<ObjectEntry, "omitted" | "noStatus"> {
  const omitted = paths.filter((path) => {
    if (valueAt(object, path) !== undefined) return false;
    const parent = parsePath(path).slice(0, -1);
    // A custom resource has no status at all until its controller writes one.
    return formatPath(parent) === "status" || isJsonObject(valueAt(object, parent));
  });
  if (omitted.length === 0) return {};
  const isReported = (): boolean =>
    Object.values(leavesOf(object.status ?? {})).some((value) => value && typeof value !== "object");
  return omitted.some((path) => isWithin(path, "status")) && !isReported() ? { omitted, noStatus: true } : { omitted };
}
