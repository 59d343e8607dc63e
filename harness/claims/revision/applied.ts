import { type DataFacts, dataDigest, type ProfileFacts, type Version } from "../../evidence/facts.ts";
import type { Window } from "../../evidence/window.ts";
import { describeRef, type KubeObject, MANAGEMENT, refOf } from "../../kube/objects.ts";
import { DELIVERIES, type DeliveryName } from "../../plan/delivery.ts";
import type { Revision } from "../../plan/plan.ts";
import { profileOf } from "../../sveltos/profile.ts";
import { allOf, broken, type Claim, type Finding, pending, satisfied } from "../claim.ts";

export function appliedClaim(revision: Revision, delivery: DeliveryName): Claim {
  return {
    name: "applied",
    says: `${revision.id} is pulled by digest and applied to the management cluster, and nobody edits it there.`,
    expected: `${describeRef(revision.profile)} as in ${revision.ociDigest}`,
    check: (window) =>
      allOf([
        ...(DELIVERIES[delivery].pulledByCluster ? [] : [pulledIntact(window, revision)]),
        ...unapprovedWrites(window, revision, plannedSpec(window, revision)),
        inPlace(window, revision),
      ]),
  };
}

/** The management cluster has the revision's objects, and has ever since it first did in this window. */
export function inPlace(window: Window, revision: Revision): Finding {
  const rejected = window.action("rejected");
  if (rejected) return broken(`the management cluster refused it: ${rejected.data.message}`, rejected);
  const spec = plannedSpec(window, revision);
  return allOf(
    revision.objects.map((object) => {
      if (object === profileOf(revision))
        return unedited<ProfileFacts>(window, object, ({ facts }) => facts.spec === spec);
      const data = plannedData(object);
      return unedited<DataFacts | undefined>(window, object, ({ facts }) => data === undefined || facts?.data === data);
    }),
  );
}

/** The digest of the revision's spec with the server's defaults filled in, from a dry run before its approval. */
export function plannedSpec(window: Window, revision: Revision): string | undefined {
  return window.history.first("validated", revision)?.data.specDigest;
}

function pulledIntact(window: Window, revision: Revision): Finding {
  const [pulled, delivered] = [window.action("pulled"), window.action("delivered")];
  if (!pulled)
    return delivered ? broken("it was applied without being pulled", delivered) : pending("it was not pulled");
  const { ociDigest, digest, intact } = pulled.data;
  if (ociDigest !== revision.ociDigest || digest !== revision.digest || intact !== true) {
    return broken(`the registry served other bytes: manifest ${ociDigest}, content ${digest}`, pulled);
  }
  return delivered ? satisfied("pulled intact", pulled, delivered) : pending("it was pulled, but not applied", pulled);
}

function unedited<Facts extends ProfileFacts | DataFacts | undefined>(
  window: Window,
  object: KubeObject,
  asPlanned: (version: Version<Facts>) => boolean,
): Finding {
  const ref = refOf(object);
  const isPlanned = (version: Version<Facts>): boolean =>
    version.change !== "deleted" && !version.deleting && asPlanned(version);
  const start = window.atStart<Facts>(MANAGEMENT, ref);
  const versions = [...(start ? [start] : []), ...window.changes<Facts>(MANAGEMENT, ref)];
  const first = versions.find(isPlanned);
  if (!first)
    return pending(`${describeRef(ref)} ${versions.length > 0 ? "is not as planned" : "is absent"}`, versions.at(-1));
  const edit = versions.find((version) => version.seq > first.seq && !isPlanned(version));
  return edit
    ? broken(`${describeRef(ref)} was changed after it was applied`, first, edit)
    : satisfied(`${describeRef(ref)} is as planned`, first);
}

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

function plannedData(object: KubeObject): string | undefined {
  return object.kind === "ConfigMap" || object.kind === "Secret" ? dataDigest(object) : undefined;
}
