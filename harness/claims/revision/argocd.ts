import type { ApplicationFacts } from "../../evidence/facts.ts";
import type { Window } from "../../evidence/window.ts";
import { APPLICATION, APPLICATION_PREFIX, ARGOCD_MANAGER } from "../../kube/argocd.ts";
import { describeRef, MANAGEMENT, type ObjectRef, refOf } from "../../kube/objects.ts";
import type { Revision } from "../../plan/plan.ts";
import { SVELTOS } from "../../sveltos/version.ts";
import { sameJson } from "../../util/json.ts";
import { listed } from "../../util/words.ts";
import { allOf, broken, type Claim, type Finding, pending, satisfied } from "../claim.ts";

export function applicationOf({ record }: Revision): ObjectRef {
  return { ...APPLICATION, namespace: "argocd", name: APPLICATION_PREFIX + record };
}

export function syncedClaim(revision: Revision): Claim {
  return {
    name: "synced",
    says: `Argo CD syncs exactly the digest of ${revision.id}.`,
    expected: `Synced at ${revision.ociDigest}`,
    check(window) {
      const application = window.latest<ApplicationFacts>(MANAGEMENT, applicationOf(revision));
      if (!application) return pending("there is no Application");
      const { sync, revision: compared, phase, applied, messages } = application.facts;
      const exact =
        sync === "Synced" && phase === "Succeeded" && compared === revision.ociDigest && applied === revision.ociDigest;
      if (exact) return satisfied(`Synced at ${compared}`, application);
      const state = `${sync ?? "no status"} at ${compared ?? "no revision"}, last operation ${phase ?? "none"}`;
      return pending(messages.length > 0 ? `${state}; Argo CD says: ${listed(messages, "; ")}` : state, application);
    },
  };
}

export function argoCdWroteClaim(revision: Revision, previous: Revision | undefined): Claim {
  const differing = revision.objects.filter((object) => !previous?.objects.some((old) => sameJson(old, object)));
  // A revision equals the one before it only when that one's profile was deleted.
  const changed = differing.length > 0 ? differing.map(refOf) : [revision.profile];
  return {
    name: "written-by-argocd",
    says: `Argo CD's identity, and nobody else's, writes ${revision.id} to the management cluster.`,
    expected: `argocd writes ${listed(changed.map(describeRef))}`,
    check: (window) => allOf(changed.map((ref) => writtenByArgoCd(window, ref))),
  };
}

function writtenByArgoCd(window: Window, ref: ObjectRef): Finding {
  if (!window.audited(MANAGEMENT)) return managedByArgoCd(window, ref);
  // Sveltos puts its finalizer on the objects that it reads; the `applied` claim shows that it leaves their content alone.
  const writes = window.writesTo(MANAGEMENT, ref).filter(({ actor }) => actor !== "sveltos");
  const other = writes.find(({ actor }) => actor !== "argocd");
  if (other) return broken(`${other.actor} wrote ${describeRef(ref)}`, other);
  return writes.length > 0
    ? satisfied(`argocd wrote ${describeRef(ref)}`, ...writes)
    : pending(`argocd has not written ${describeRef(ref)}`);
}

/** Only a manager that is new in this window has written in it for certain. */
function managedByArgoCd(window: Window, ref: ObjectRef): Finding {
  const known = [ARGOCD_MANAGER, ...SVELTOS.fieldManagers, ...(window.atStart(MANAGEMENT, ref)?.managers?.all ?? [])];
  const versions = window.changes(MANAGEMENT, ref);
  for (const version of versions) {
    const others = version.managers?.all.filter((manager) => !known.includes(manager)) ?? [];
    if (others.length > 0) return broken(`field manager ${listed(others)} wrote ${describeRef(ref)}`, version);
  }
  const written = versions.find(({ managers }) => managers?.last.includes(ARGOCD_MANAGER));
  if (!written) return pending(`${ARGOCD_MANAGER} has not written ${describeRef(ref)}`);
  const basis = "with no audit log, this rests on watches and field managers";
  return satisfied(`${ARGOCD_MANAGER} wrote ${describeRef(ref)}; ${basis}`, written);
}
