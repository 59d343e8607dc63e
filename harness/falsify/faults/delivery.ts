import { ensureNamespaces } from "../../delivery/apply.ts";
import { isWorkload, type KubeObject, MANAGEMENT } from "../../kube/objects.ts";
import type { Revision } from "../../plan/plan.ts";
import type { FleetContext } from "../../runner/fleet-context.ts";
import { leavesPolicies, profileOf } from "../../sveltos/profile.ts";
import { clustersOf, type Fault, named } from "../fault.ts";
import { publishedBy, reachedBy, SABOTEUR, surelyHasWorkloads, unhealthyOn } from "./tools.ts";

export const profileEditUndone: Fault = {
  name: "profile-edit-undone",
  does: "Somebody edits the approved profile on the management cluster, and at once undoes the edit.",
  aim(site) {
    const { claims, effects } = site;
    const published = publishedBy(site);
    const held = effects.flatMap(({ change, after }) => (change === "drifted" ? after : []));
    const revisions = new Set(published ? [published] : held);
    if (revisions.size === 0) return undefined;
    return {
      caughtBy: named(claims, ["applied", "restored"]),
      async after(context) {
        for (const revision of revisions) await editAndUndo(context, revision);
      },
    };
  },
};

export const podsNeverStart: Fault = {
  name: "pods-never-start",
  does: "A quota forbids pods where the workloads go, so that Sveltos reports Provisioned and nothing runs.",
  aim(site) {
    const revision = publishedBy(site);
    if (!revision || !surelyHasWorkloads(site.plan, revision)) return undefined;
    const { releases, objects } = revision.deploys;
    const homes = [...releases, ...objects.filter(isWorkload)].map(({ namespace = "default" }) => namespace);
    if (homes.length === 0) return undefined;
    const quotas = [...new Set(homes)].map(noPodsIn);
    const caughtBy = unhealthyOn(site, reachedBy(site).newcomers, ["available"]);
    return {
      caughtBy,
      timesOut: true,
      async before({ fleet, signal }) {
        for (const cluster of clustersOf(caughtBy).map((name) => fleet.cluster(name))) {
          await ensureNamespaces(cluster, quotas, signal);
          for (const quota of quotas) await cluster.client.apply(quota, { fieldManager: SABOTEUR, signal });
        }
      },
    };
  },
};

/** The field is in none of Sveltos's hashes, so no cluster shows a trace of the edit. */
async function editAndUndo({ fleet, signal }: FleetContext, revision: Revision): Promise<void> {
  const behaviors = ["LeavePolicies", "WithdrawPolicies"];
  if (leavesPolicies(profileOf(revision))) behaviors.reverse();
  const { client } = fleet.cluster(MANAGEMENT);
  for (const stopMatchingBehavior of behaviors)
    await client.patch(revision.profile, { spec: { stopMatchingBehavior } }, { fieldManager: SABOTEUR, signal });
}

function noPodsIn(namespace: string): KubeObject {
  return {
    apiVersion: "v1",
    kind: "ResourceQuota",
    metadata: { namespace, name: "fleetproof-no-pods" },
    spec: { hard: { pods: "0" } },
  };
}
