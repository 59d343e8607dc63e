import { expect } from "vitest";
import { waitForObject } from "../../../../harness/clients/kube/wait.ts";
import { refOf } from "../../../../harness/kube/objects.ts";
import type { Fleet } from "../../../../harness/providers/provider.ts";
import { SVELTOS_CLUSTER } from "../../../../harness/sveltos/names.ts";

/** What the heartbeat and the real sveltoscluster-manager must both write, as a registration of `name` breaks and mends. */
export async function expectConnectionStatuses(fleet: Fleet, name: string, signal: AbortSignal) {
  const { client } = fleet.cluster("management");
  const secret = (name: string) => ({ apiVersion: "v1", kind: "Secret", metadata: { namespace: "fleet", name } });
  const good = atob((await client.get(refOf(secret(`${name}-sveltos-kubeconfig`)))).data.kubeconfig);
  const revoked = good.replace(/"token":"[^"]+"/, '"token":"revoked"');
  await client.apply({ ...secret("several"), stringData: { good, revoked } });
  await client.apply({ ...secret("single"), stringData: { any: good } });
  await client.apply(secret("empty"));

  const cluster = { ...SVELTOS_CLUSTER, metadata: { namespace: "fleet", name: "probed" } };
  let last: string | undefined;
  const statusWith = async (kubeconfigName?: string, kubeconfigKeyName?: string) => {
    await client.apply({ ...cluster, spec: { kubeconfigName, kubeconfigKeyName } });
    const isNew = (now) => now?.status !== undefined && JSON.stringify(now.status) !== last;
    // Well within the minute after which it would probe anyway.
    const soon = AbortSignal.any([signal, AbortSignal.timeout(45_000)]);
    const { status } = await waitForObject(client, refOf(cluster), isNew, soon);
    last = JSON.stringify(status);
    return status;
  };
  const healthy = {
    ready: true,
    version: expect.stringMatching(/^v1\./),
    connectionStatus: "Healthy",
    connectionFailures: 0,
  };

  expect(await statusWith()).toEqual({
    connectionFailures: 1,
    failureMessage:
      'Failed to get secret fleet/probed-sveltos-kubeconfig: Secret "probed-sveltos-kubeconfig" not found',
  });
  expect(await statusWith("several", "good")).toEqual(healthy);
  expect(await statusWith("several", "revoked")).toEqual({
    ...healthy,
    connectionFailures: 1,
    failureMessage: "the server has asked for the client to provide credentials",
  });
  expect(await statusWith("several", "absent")).toEqual({
    ...healthy,
    connectionFailures: 2,
    failureMessage: "data section does not contain key: absent",
  });
  expect(await statusWith("empty")).toEqual({
    ...healthy,
    connectionStatus: "Down",
    connectionFailures: 3,
    failureMessage: "data section is empty",
  });
  expect(await statusWith("single")).toEqual(healthy);
  await client.delete(refOf(cluster));
}
