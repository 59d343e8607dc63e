import { type KubeObject, objectKey, refOf } from "../kube/objects.ts";
import { hashSecrets } from "../kube/secrets.ts";
import { digestOfJson } from "../util/digest.ts";

/**
 * What an approval names. Secret values enter by their own digests, so that it can be worked out
 * again from the evidence; the order of the objects does not enter.
 */
export function revisionDigest(objects: KubeObject[], charts: Record<string, string>): string {
  const byKey = objects.map((object) => [objectKey(refOf(object)), hashSecrets(object, object.kind)]);
  return digestOfJson({ objects: Object.fromEntries(byKey), charts });
}
