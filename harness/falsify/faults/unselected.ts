import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { workloadsOf } from "../../claims/cluster/available.ts";
import type { KubeClient } from "../../clients/kube/client.ts";
import { connectWithKubeconfig } from "../../clients/kube/connect.ts";
import type { Supervisor } from "../../host/supervisor.ts";
import { MANAGEMENT, refOf } from "../../kube/objects.ts";
import { revisionsOn } from "../../plan/deployed.ts";
import type { FleetContext } from "../../runner/fleet-context.ts";
import { kubeconfigSecretName } from "../../sveltos/names.ts";
import { RigError } from "../../util/errors.ts";
import { valueAt } from "../../util/field-path.ts";
import { textOf } from "../../util/json.ts";
import { clustersOf, type Fault, named } from "../fault.ts";
import { addHelmRevision, SECRET } from "./helm.ts";
import { SABOTEUR, surelyHasWorkloads } from "./tools.ts";

const STRAY = { apiVersion: "v1", kind: "ConfigMap", metadata: { namespace: "default", name: "fleetproof-stray" } };
const RESTART = { spec: { template: { metadata: { annotations: { "fleetproof.dev/restarted": "by hand" } } } } };

export const writeUndone: Fault = {
  name: "write-undone",
  does: "Sveltos's identity writes to each cluster that must be left alone, and at once undoes the write.",
  aim({ claims }) {
    const caughtBy = named(claims, ["untouched"]);
    return {
      caughtBy,
      async after(context, supervisor) {
        for (const cluster of clustersOf(caughtBy)) {
          const client = await connectAsSveltos(context, supervisor, cluster);
          try {
            await client.delete(refOf(await client.create(STRAY, { signal: context.signal })));
          } finally {
            client.close();
          }
        }
      },
    };
  },
};

export const upgradedByHand: Fault = {
  name: "upgraded-by-hand",
  does: "On each cluster that must stay as it is, somebody adds a Helm revision and restarts the workloads.",
  aim({ plan, step, claims }) {
    const withWorkloads = clustersOf(claims).filter((cluster) =>
      revisionsOn(plan, step, cluster).some((held) => surelyHasWorkloads(plan, held)),
    );
    const caughtBy = [...named(claims, ["stays-healthy"], withWorkloads), ...named(claims, ["not-upgraded"])];
    return {
      caughtBy,
      async after(context) {
        const { fleet, window, signal } = context;
        for (const cluster of clustersOf(caughtBy)) {
          for (const held of revisionsOn(plan, step, cluster)) {
            for (const release of held.deploys.releases) await addHelmRevision(context, cluster, release);
            for (const ref of workloadsOf(window, cluster, held, window.from))
              await fleet.cluster(cluster).client.patch(ref, RESTART, { fieldManager: SABOTEUR, signal });
          }
        }
      },
    };
  },
};

/** With the kubeconfig that this run made for Sveltos when it registered the cluster. */
async function connectAsSveltos(context: FleetContext, supervisor: Supervisor, cluster: string): Promise<KubeClient> {
  const { kind, namespace, name } = context.window.registration(cluster);
  const ref = { ...SECRET, namespace, name: kubeconfigSecretName({ kind, name }) };
  const secret = await context.fleet.cluster(MANAGEMENT).client.get(ref, context.signal);
  const kubeconfig = textOf(valueAt(secret, "data.kubeconfig") ?? valueAt(secret, "data.value"));
  if (!kubeconfig) throw new RigError(`the saboteur found no kubeconfig for ${cluster}`);
  const file = join(supervisor.workDir, `saboteur-${cluster}`);
  await writeFile(file, Buffer.from(kubeconfig, "base64"), { mode: 0o600 });
  return connectWithKubeconfig(file);
}
