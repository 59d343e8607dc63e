import { type Claim, clustersRead } from "../../claims/claim.ts";
import { waitForObjects } from "../../clients/kube/wait.ts";
import type { Supervisor } from "../../host/supervisor.ts";
import { MANAGEMENT } from "../../kube/objects.ts";
import { isStep } from "../../plan/step-kinds.ts";
import type { FleetContext } from "../../runner/fleet-context.ts";
import { awaitBaselines } from "../../steps/drift.ts";
import { ADDON_CONTROLLER } from "../../sveltos/names.ts";
import { clustersOf, type Fault, named, type Site } from "../fault.ts";
import { patchRegistration, publishedBy, reachedBy, SABOTEUR, unhealthyOn } from "./tools.ts";

export const clusterPaused: Fault = {
  name: "cluster-paused",
  does: "The clusters are paused in Sveltos, which does nothing there and goes on showing a stale Provisioned.",
  aim(site) {
    const caughtBy = facingStaleStatus(site);
    return {
      caughtBy,
      timesOut: true,
      async before(context) {
        if (isStep(site.step, "drift")) await awaitBaselines(site.step, context);
        for (const cluster of clustersOf(caughtBy))
          await patchRegistration(context, cluster, { spec: { paused: true } });
      },
    };
  },
};

export const controllerStopped: Fault = {
  name: "controller-stopped",
  does: "Sveltos's controller is stopped, and leaves a stale Provisioned behind.",
  aim: (site) => ({
    caughtBy: facingStaleStatus(site),
    verdict: "inconclusive",
    timesOut: true,
    async before(context, supervisor) {
      if (isStep(site.step, "drift")) await awaitBaselines(site.step, context);
      await stopController(context, supervisor);
    },
  }),
};

export const recorderLosesEvent: Fault = {
  name: "recorder-loses-event",
  does: "The recorder loses one line of the management cluster's audit log.",
  aim(site) {
    if (!publishedBy(site)) return undefined;
    let lost = false;
    return {
      caughtBy: site.claims.filter((claim) => clustersRead(claim).includes(MANAGEMENT)),
      verdict: "inconclusive",
      loses(entry) {
        if (lost || entry.type !== "write" || entry.cluster !== MANAGEMENT) return false;
        lost = true;
        return true;
      },
    };
  },
};

/** The claims that wait for Sveltos to act on a cluster which already shows Provisioned. */
function facingStaleStatus(site: Site): Claim[] {
  return isStep(site.step, "drift")
    ? named(site.claims, ["reported", "restored", "recovered"])
    : unhealthyOn(site, reachedBy(site).holders, ["provisioned"]);
}

/** It is a process of the run's own, or else a Deployment. */
async function stopController({ fleet, signal }: FleetContext, supervisor: Supervisor): Promise<void> {
  const child = supervisor.children().find(({ name }) => name === ADDON_CONTROLLER.name);
  if (child) return child.stop();
  const { client } = fleet.cluster(MANAGEMENT);
  await client.patch(ADDON_CONTROLLER, { spec: { replicas: 0 } }, { fieldManager: SABOTEUR, signal });
  await waitForObjects(
    client,
    { apiVersion: "v1", kind: "Pod", namespace: ADDON_CONTROLLER.namespace },
    (pods) => !pods.some(({ metadata }) => metadata.name.startsWith(`${ADDON_CONTROLLER.name}-`)),
    signal,
  );
}
