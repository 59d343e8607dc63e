import { createPatch, type Operation, Pointer } from "rfc6902";
import { describeRef, type KubeObject, type ObjectRef } from "../../kube/objects.ts";
import { messageOf } from "../../util/errors.ts";
import { formatPath, lastFirst, parsePath, valueAt, withValueAt } from "../../util/field-path.ts";
import type { Json } from "../../util/json.ts";
import type { KubeClient, WriteOptions } from "./client.ts";
import { KubeError } from "./transport.ts";

/** Values by path. Undefined removes. An index counts the items of its list before any is removed. */
type Fields = Record<string, Json | undefined>;

/** Sets or removes fields, and touches no other. */
export async function setFields(
  client: KubeClient,
  ref: ObjectRef,
  fields: Fields,
  options: WriteOptions = {},
): Promise<KubeObject> {
  const live = await client.get(ref, options.signal);
  if (!live) throw new KubeError(404, `there is no ${describeRef(ref)}`);
  return client.patch(ref, patchOf(live, ref, fields) as unknown as Json, options);
}

function patchOf(live: KubeObject, ref: ObjectRef, fields: Fields): Operation[] {
  const edit = (object: KubeObject, path: string): KubeObject => {
    try {
      return withValueAt(object, path, fields[path]);
    } catch (error) {
      throw new KubeError(422, `cannot set ${path} of ${describeRef(ref)}: ${messageOf(error)}`);
    }
  };
  const paths = Object.keys(fields);
  const removed = paths.filter((path) => fields[path] === undefined);
  const wanted = paths.filter((path) => !removed.includes(path)).reduce(edit, live);
  // A removal may name an absent field, but not one that the object cannot have.
  for (const path of removed) edit(wanted, path);
  const removals = [...new Set(removed.map((path) => formatPath(parsePath(path))))]
    .map(parsePath)
    .filter((path) => valueAt(wanted, path) !== undefined)
    .sort(lastFirst)
    .map((path): Operation => ({ op: "remove", path: new Pointer(["", ...path.map(String)]).toString() }));
  return [...createPatch(live, wanted, diffByIndex), ...removals];
}

/** The library's own diff of lists takes quadratic time, and may rewrite items that no path named. */
function diffByIndex(from: Json, to: Json, at: Pointer): Operation[] | undefined {
  if (!Array.isArray(from) || !Array.isArray(to)) return undefined;
  // Only a path that names the whole list can have shortened it.
  if (to.length < from.length) return [{ op: "replace", path: `${at}`, value: to }];
  return createPatch({ ...from }, { ...to }, diffByIndex).map((change) => ({ ...change, path: at + change.path }));
}
