import { type KubeObject, objectKey, refOf } from "../kube/objects.ts";
import { hasHashedSecret, hashSecrets } from "../kube/secrets.ts";
import { digestOfJson } from "../util/digest.ts";
import type { Revision } from "./plan.ts";

/**
 * What an approval names. Secret values enter by their own digests, so that it can be worked out
 * again from the evidence; the order of the objects does not enter.
 */
export function revisionDigest(objects: KubeObject[], charts: Record<string, string>): string {
  const byKey = objects.map((object) => [objectKey(refOf(object)), hashSecrets(object, object.kind)]);
  return digestOfJson({ objects: Object.fromEntries(byKey), charts });
}

/** Ties a revision's digest to objects from which it cannot be worked out without their secret values. */
export function sealedDigestOf({ digest, objects, charts }: Revision): string {
  return digestOfJson([digest, revisionDigest(objects, charts)]);
}

export function hasItsDigest(revision: Revision): boolean {
  const { digest, sealedDigest, objects, charts } = revision;
  if (revisionDigest(objects, charts) === digest) return true;
  return objects.some(hasHashedSecret) && sealedDigest === sealedDigestOf(revision);
}
