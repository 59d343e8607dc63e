import type { DataFacts, ProfileFacts, Version } from "../../evidence/facts.ts";
import type { Window } from "../../evidence/window.ts";
import { describeRef, type KubeObject, MANAGEMENT, refOf } from "../../kube/objects.ts";
import { DELIVERIES, type DeliveryName } from "../../plan/delivery.ts";
import type { Revision } from "../../plan/revision.ts";
import { profileOf } from "../../sveltos/profile.ts";
import { allOf, broken, type Claim, type Finding, pending, satisfied } from "../claim.ts";
import { plannedData, unapprovedWrites } from "./unapproved.ts";

export function appliedClaim(revision: Revision, delivery: DeliveryName): Claim {
  return {
    name: "applied",
    says: `${revision.id} is pulled by digest and applied to the management cluster, and nobody edits it there.`,
    expected: `${describeRef(revision.profile)} as in ${revision.ociDigest}`,
    standIns: [],
    reads: [MANAGEMENT],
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
