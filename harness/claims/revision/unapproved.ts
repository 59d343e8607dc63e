import { dataDigest, type Version } from "../../evidence/facts.ts";
import type { Window } from "../../evidence/window.ts";
import { describeRef, type KubeObject, MANAGEMENT, refOf } from "../../kube/objects.ts";
import type { Revision } from "../../plan/revision.ts";
import { profileOf } from "../../sveltos/profile.ts";
import { broken, type Finding } from "../claim.ts";

/**
 * The right content in the end is not enough. Until the approval each object must stay as it was,
 * and afterwards it may become only what was approved. `spec` is the planned digest of the profile's spec.
 */
export function unapprovedWrites(window: Window, revision: Revision, spec: string | undefined): Finding[] {
  const approved = window.action("approved");
  return revision.objects.flatMap((object) => {
    const ref = refOf(object);
    const start = window.atStart(MANAGEMENT, ref);
    const first = window.changes(MANAGEMENT, ref).find((version) => !continues(start, version));
    if (!first) return [];
    if (!approved || first.seq < approved.seq)
      return [broken(`${describeRef(ref)} was written before the approval`, first, approved)];
    const planned = object === profileOf(revision) ? spec : plannedData(object);
    // Of other kinds the plan has no digest, so the one write that delivers them must be the last.
    const unapproved =
      planned === undefined
        ? window.changes(MANAGEMENT, ref).find((version) => version.seq > first.seq && !continues(first, version))
        : contentOf(first) !== planned && first;
    return unapproved ? [broken(`${describeRef(ref)} was given content that nobody approved`, unapproved)] : [];
  });
}

/** Its status or finalizers may change, and a deletion that had begun may end. */
function continues(start: Version | undefined, version: Version): boolean {
  if (start?.uid !== version.uid) return false;
  if (start.deleting) return true;
  return version.change !== "deleted" && contentOf(start) === contentOf(version);
}

/** A namespace may be made bare for the objects in it, and get its labels afterwards. */
function contentOf({ facts, generation, kind, content }: Version): unknown {
  return facts?.spec ?? facts?.data ?? generation ?? (kind === "Namespace" ? undefined : content);
}

export function plannedData(object: KubeObject): string | undefined {
  return object.kind === "ConfigMap" || object.kind === "Secret" ? dataDigest(object) : undefined;
}
