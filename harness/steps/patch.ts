import { z } from "zod";
import { broken, type Claim, satisfied } from "../claims/claim.ts";
import { asStored, describeFields } from "../claims/cluster/objects.ts";
import { landed } from "../claims/objects/written.ts";
import { describeRef, type ObjectRef } from "../kube/objects.ts";
import { formatPath, normalPath, type PathSegment, parsePath } from "../util/field-path.ts";
import { type JsonObject, sameJson } from "../util/json.ts";
import { fieldPath, fields, objectRef, someClusters } from "./fields/common.ts";
import { changeFields } from "./fields/step.ts";
import { planPause } from "./model/outages.ts";
import { defineStep, describeWrites } from "./model/step-kind.ts";

type Patch = { clusters: string[]; target: ObjectRef; set: JsonObject; remove: string[] };

export const patch = defineStep({
  fields: changeFields.extend({
    clusters: someClusters,
    target: objectRef,
    set: fields.optional(),
    remove: z.array(fieldPath).optional(),
  }),
  plan({ target, ...input }, planner, at): Patch {
    const set = planner.fieldsOf(target.kind, input.set);
    const remove = (input.remove ?? []).map(normalPath);
    const paths = [...Object.keys(set), ...remove];
    if (paths.length === 0) planner.refuse(at, "a patch needs a field to `set` or `remove`");
    const both = remove.find((path) => Object.hasOwn(set, path));
    if (both) planner.refuse([...at, "remove"], `${both} is both set and removed`);
    const isPause = planPause(planner, { clusters: input.clusters, target, set, remove }, at);
    const clusters = isPause ? input.clusters : planner.writesTo(input.clusters, [target], at);
    planner.watch(clusters, { ...target, fields: paths.map((path) => movedPath(path, remove)) });
    return { clusters, target, set, remove };
  },
  writes: ({ clusters, target }) => describeWrites("change", [target], clusters),
  act: (step, context) => context.patch(step.clusters, step.target, fieldsOf(step)),
  claims: (step) => step.clusters.map((cluster) => patchedClaim(step, cluster)),
});

function fieldsOf({ set, remove }: Patch): Partial<JsonObject> {
  return { ...set, ...Object.fromEntries(remove.map((path) => [path, undefined])) };
}

/** Where a field is once earlier items of its lists are removed. A removed item has no such place. */
function movedPath(path: string, remove: string[]): string {
  if (remove.includes(path) && typeof parsePath(path).at(-1) === "number") return path;
  const moved = parsePath(path).map((segment, depth, segments) => {
    const isEarlier = (gone: PathSegment[]): boolean =>
      sameJson(gone.slice(0, -1), segments.slice(0, depth)) && Number(gone.at(-1)) < Number(segment);
    return typeof segment === "number" ? segment - remove.map(parsePath).filter(isEarlier).length : segment;
  });
  return formatPath(moved);
}

function patchedClaim(step: Patch, cluster: string): Claim {
  const { target, set, remove } = step;
  const paths = fieldsOf(step);
  return {
    name: "patched",
    cluster,
    says: `${describeRef(target)} is changed on ${cluster}, and that is seen to land.`,
    expected: describeFields(paths, set),
    reads: [cluster],
    check: (window) =>
      landed(window, cluster, target, (version) => {
        const stored = Object.fromEntries(
          Object.keys(paths).map((path) => [path, version.fields[movedPath(path, remove)]]),
        );
        // The removal of a list's item moves the next one to its path.
        const took =
          Object.entries(set).every(([path, value]) => asStored(value, stored[path])) &&
          remove.every((path) => stored[path] === undefined || /\[\d+\]$/.test(path));
        const observed = describeFields(paths, stored);
        if (!window.contains(version)) return broken(`the patch changed nothing: ${observed}`, version);
        return took ? satisfied(observed, version) : broken(`the server stored ${observed}`, version);
      }),
  };
}
