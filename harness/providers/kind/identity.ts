import { readFile } from "node:fs/promises";
import { RigError } from "../../util/errors.ts";
import { valueAt } from "../../util/field-path.ts";
import { textOf } from "../../util/json.ts";
import type { Cluster } from "../provider.ts";
import { destinationIn, kubeconfigText } from "../shared/kubeconfig-text.ts";
import { SVELTOS_ACCOUNT } from "./actors.ts";
import type { KindContext } from "./context.ts";
import { controlPlaneOf, kindName } from "./names.ts";

/** Long enough for a kept fleet. The token dies with its cluster. */
const TOKEN_SECONDS = 365 * 24 * 3600;

/** A kubeconfig that works from a pod of another cluster, for an account that Sveltos alone uses. */
export async function kubeconfigForSveltos(context: KindContext, { name, client, access }: Cluster): Promise<string> {
  const { signal } = context;
  const account = { apiVersion: "v1", kind: "ServiceAccount" };
  await client.apply({ ...account, metadata: SVELTOS_ACCOUNT }, { signal });
  await client.apply(
    {
      apiVersion: "rbac.authorization.k8s.io/v1",
      kind: "ClusterRoleBinding",
      metadata: { name: SVELTOS_ACCOUNT.name },
      roleRef: { apiGroup: "rbac.authorization.k8s.io", kind: "ClusterRole", name: "cluster-admin" },
      subjects: [{ kind: "ServiceAccount", ...SVELTOS_ACCOUNT }],
    },
    { signal },
  );
  const issued = await client.transport.json({
    method: "POST",
    path: `${await client.pathOf({ ...account, ...SVELTOS_ACCOUNT })}/token`,
    body: { apiVersion: "authentication.k8s.io/v1", kind: "TokenRequest", spec: { expirationSeconds: TOKEN_SECONDS } },
    signal,
  });
  const token = textOf(valueAt(issued, "status.token"));
  if (!token) throw new RigError(`${name} issued no token for Sveltos.`);
  const { ca = "" } = destinationIn(await readFile(access.kubeconfig, "utf8"));
  const server = `https://${controlPlaneOf(kindName(context.runId, name))}:6443`;
  const kubeconfig = kubeconfigText([{ context: name, server, ca, token }]);
  for (const secret of [token, kubeconfig]) context.supervisor.keepSecret(secret);
  return kubeconfig;
}
