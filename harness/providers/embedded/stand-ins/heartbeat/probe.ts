import type { KubeClient } from "../../../../clients/kube/client.ts";
import { connectWithToken } from "../../../../clients/kube/connect.ts";
import { hasStatus } from "../../../../clients/kube/transport.ts";
import type { KubeObject } from "../../../../kube/objects.ts";
import { kubeconfigSecretOf } from "../../../../sveltos/registration.ts";
import { messageOf } from "../../../../util/errors.ts";
import { isJsonObject, textOf } from "../../../../util/json.ts";
import { accessIn } from "../../../shared/kubeconfig-text.ts";
import { serverVersion } from "../runtime/site.ts";

/** A failure has upstream's words, which a scenario's conditions may name. */
export type Beat = { version: string } | { failure: string };

/** For each server that a kubeconfig may name: where it is reached. A scenario's Secret may name any host. */
export type Routes = ReadonlyMap<string, string>;

/** Asks a cluster for its version, with the kubeconfig that its SveltosCluster names. Rejects if `management` fails. */
export async function probe(management: Pick<KubeClient, "get">, cluster: KubeObject, routes: Routes): Promise<Beat> {
  const { secret, key } = kubeconfigSecretOf(cluster);
  const found = await management.get(secret);
  if (!found)
    return { failure: `Failed to get secret ${secret.namespace}/${secret.name}: Secret "${secret.name}" not found` };
  if (!isJsonObject(found.data)) return { failure: "data section is empty" };
  const encoded = textOf(key ? found.data[key] : Object.values(found.data)[0]);
  if (encoded === undefined) return { failure: `data section does not contain key: ${key}` };

  const { server, ca = "", token = "" } = accessIn(Buffer.from(encoded, "base64").toString());
  if (!server) return { failure: "BuildConfigFromFlags: the kubeconfig names no server" };
  const route = routes.get(server);
  if (!route) return { failure: "the kubeconfig's server is not one of this run's, and was not contacted" };
  const client = connectWithToken(route, ca, token);
  try {
    return { version: await serverVersion({ client }) };
  } catch (error) {
    if (hasStatus(error, 401)) return { failure: "the server has asked for the client to provide credentials" };
    const isRefused = (error as NodeJS.ErrnoException).code === "ECONNREFUSED";
    const cause = isRefused ? `dial tcp ${new URL(server).host}: connect: connection refused` : messageOf(error);
    return { failure: `Get "${server}/version?timeout=32s": ${cause}` };
  } finally {
    client.close();
  }
}
