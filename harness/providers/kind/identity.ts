import { readFile } from "node:fs/promises";
import type { Cluster } from "../provider.ts";
import { issueToken } from "../shared/credentials.ts";
import { destinationIn, kubeconfigText } from "../shared/kubeconfig-text.ts";
import type { KindContext } from "./context.ts";
import { controlPlaneOf, kindName } from "./names.ts";

/** A kubeconfig that works from a pod of another cluster, for an account that Sveltos alone uses. */
export async function kubeconfigForSveltos(context: KindContext, { name, client, access }: Cluster): Promise<string> {
  const { token } = await issueToken(client, context.signal);
  const { ca = "" } = destinationIn(await readFile(access.kubeconfig, "utf8"));
  const server = `https://${controlPlaneOf(kindName(context.runId, name))}:6443`;
  const kubeconfig = kubeconfigText([{ context: name, server, ca, token }]);
  for (const secret of [token, kubeconfig]) context.supervisor.keepSecret(secret);
  return kubeconfig;
}
