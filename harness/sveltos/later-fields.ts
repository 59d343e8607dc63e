import type { KubeObject } from "../kube/objects.ts";
import { formatPath, type PathSegment, valueAt } from "../util/field-path.ts";
import { objectsIn } from "../util/json.ts";
import { SVELTOS_VERSIONS, type VersionName, versionsAfter } from "./versions.ts";

/** The first thing in a profile that only a later version of Sveltos takes. */
export function laterFieldOf(
  profile: KubeObject,
  version: VersionName,
): { path: PathSegment[]; cause: string } | undefined {
  const isSet = (path: PathSegment[]): boolean => valueAt(profile, path) !== undefined;
  for (const later of versionsAfter(version)) {
    const { adds, relaxes } = SVELTOS_VERSIONS[later];
    const added = adds.flatMap((field) => placesOf(profile, field)).find(isSet);
    const left = relaxes.flatMap((field) => placesOf(profile, field)).find((path) => !isSet(path));
    if (added)
      return { path: added, cause: `${formatPath(added)}: Sveltos ${version} lacks this field; ${later} has it` };
    if (left)
      return { path: left, cause: `${formatPath(left)}: Sveltos ${version} requires this field; ${later} does not` };
  }
  return undefined;
}

/** Where `list[].field` lies in each item. */
function placesOf(profile: KubeObject, field: string): PathSegment[][] {
  const [list = "", rest = ""] = field.split("[].");
  return objectsIn(valueAt(profile, ["spec", list])).map((_, index) => ["spec", list, index, ...rest.split(".")]);
}
