import { describeRef, type KubeObject, type ObjectRef } from "../../kube/objects.ts";
import { messageOf } from "../../util/errors.ts";
import { differingPaths, valueAt, withValueAt } from "../../util/field-path.ts";
import type { Json } from "../../util/json.ts";
import type { KubeClient, WriteOptions } from "./client.ts";
import { KubeError } from "./transport.ts";

/** Sets fields by path, or removes those given as undefined, and touches no other. */
export async function setFields(
  client: KubeClient,
  ref: ObjectRef,
  fields: Record<string, Json | undefined>,
  options: WriteOptions = {},
): Promise<KubeObject> {
  const live = await client.get(ref, options.signal);
  if (!live) throw new KubeError(404, `there is no ${describeRef(ref)}`);
  let wanted = live;
  for (const [path, value] of Object.entries(fields)) {
    try {
      wanted = withValueAt(wanted, path, value);
    } catch (error) {
      throw new KubeError(422, `cannot set ${path} of ${describeRef(ref)}: ${messageOf(error)}`);
    }
  }
  const operations = differingPaths(live, wanted).map((path): Json => {
    const pointer = path.map((segment) => `/${String(segment).replaceAll("~", "~0").replaceAll("/", "~1")}`).join("");
    const value = valueAt(wanted, path);
    if (value === undefined) return { op: "remove", path: pointer };
    return { op: valueAt(live, path) === undefined ? "add" : "replace", path: pointer, value };
  });
  return client.patch(ref, operations, options);
}
