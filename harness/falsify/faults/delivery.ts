import { revisionsAround } from "../../claims/cluster/index.ts";
import { ensureNamespaces } from "../../delivery/direct.ts";
import { isWorkload } from "../../kube/kinds.ts";
import { type KubeObject, MANAGEMENT } from "../../kube/objects.ts";
import type { Revision } from "../../plan/plan.ts";
import type { StepContext } from "../../runner/context.ts";
import { valueAt } from "../../util/field-path.ts";
import { clustersOf, type Fault, named } from "../fault.ts";
import { reachedBy, releasedBy, SABOTEUR, surelyHasWorkloads } from "./tools.ts";

export const profileEditUndone: Fault = {
  name: "profile-edit-undone",
  does: "Somebody edits the approved profile on the management cluster, and at once undoes the edit.",
  aim(site) {
    const { plan, step, claims } = site;
    const released = releasedBy(site);
    const drifting = step.kind === "drift" ? step.clusters : [];
    const held = drifting.flatMap((cluster) => revisionsAround(plan, step, cluster).after);
    const revisions = new Set(released ? [released] : held);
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
    const revision = releasedBy(site);
    if (!revision || !surelyHasWorkloads(site.plan, revision)) return undefined;
    const { releases, objects } = revision.deploys;
    const homes = [...releases, ...objects.filter(isWorkload)].map(({ namespace = "default" }) => namespace);
    if (homes.length === 0) return undefined;
    const quotas = [...new Set(homes)].map(noPodsIn);
    const caughtBy = named(site.claims, ["available"], reachedBy(site).newcomers);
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
async function editAndUndo({ fleet, signal }: StepContext, { profile, objects }: Revision): Promise<void> {
  const approved = valueAt(objects.at(-1), "spec.stopMatchingBehavior") ?? "WithdrawPolicies";
  const other = approved === "LeavePolicies" ? "WithdrawPolicies" : "LeavePolicies";
  const { client } = fleet.cluster(MANAGEMENT);
  for (const stopMatchingBehavior of [other, approved])
    await client.patch(profile, { spec: { stopMatchingBehavior } }, { fieldManager: SABOTEUR, signal });
}

function noPodsIn(namespace: string): KubeObject {
  return {
    apiVersion: "v1",
    kind: "ResourceQuota",
    metadata: { namespace, name: "fleetproof-no-pods" },
    spec: { hard: { pods: "0" } },
  };
}
