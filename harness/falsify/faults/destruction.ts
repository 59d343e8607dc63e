import type { Claim } from "../../claims/claim.ts";
import { workloadsOf } from "../../claims/cluster/available.ts";
import type { FleetContext } from "../../runner/fleet-context.ts";
import { RigError } from "../../util/errors.ts";
import { type Fault, named } from "../fault.ts";
import { addHelmRevision } from "./helm.ts";
import { asWritten, SABOTEUR, surelyHasWorkloads } from "./tools.ts";

/** More than any one change may take. */
const UPGRADES = 5;

export const recreatedByHand: Fault = {
  name: "recreated-by-hand",
  does: "Once a cluster is healthy, somebody deletes one of its workloads, and makes it again just as it was.",
  aim({ plan, claims, effects }) {
    const hit = effects.filter(({ after }) => after.some((revision) => surelyHasWorkloads(plan, revision)));
    return {
      caughtBy: named(
        claims,
        ["nothing-destroyed"],
        hit.map(({ cluster }) => cluster),
      ),
      async after(context) {
        const { fleet, window, signal } = context;
        await awaitClaims(claims, context);
        for (const { cluster, after } of hit) {
          const { client } = fleet.cluster(cluster);
          const ref = after.flatMap((revision) => workloadsOf(window, cluster, revision, window.to)).at(-1);
          const object = ref && (await client.get(ref, signal));
          if (!object) throw new RigError(`the saboteur found no workload on ${cluster}`);
          await client.delete(ref, { signal }, { propagationPolicy: "Background" });
          await client.create(asWritten(object), { fieldManager: SABOTEUR, signal });
        }
      },
    };
  },
};

export const upgradedAgainAndAgain: Fault = {
  name: "upgraded-again-and-again",
  does: `Once a cluster is healthy, each of its Helm releases gets ${UPGRADES} more revisions.`,
  aim({ claims, effects }) {
    const releases = effects.flatMap(({ cluster, change, after, deployments }) =>
      (change === "drifted" ? after : deployments.map(({ revision }) => revision)).flatMap(({ deploys }) =>
        deploys.releases.map((release) => ({ cluster, release })),
      ),
    );
    const caughtBy = named(
      claims,
      ["settled"],
      releases.map(({ cluster }) => cluster),
    );
    return {
      caughtBy,
      async after(context) {
        await awaitClaims(claims, context);
        for (const { cluster, release } of releases) await addHelmRevision(context, cluster, release, UPGRADES);
      },
    };
  },
};

/** So that the fault is all that is wrong. */
function awaitClaims(claims: Claim[], { window, until }: FleetContext): Promise<boolean> {
  const arrivals = named(claims, ["provisioned", "available", "recovered"]);
  return until(() => arrivals.every((claim) => claim.check(window).state !== "pending"));
}
