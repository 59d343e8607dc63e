import { readFile } from "node:fs/promises";
import { parse } from "yaml";
import { RigError } from "../../util/errors.ts";
import { valueAt } from "../../util/field-path.ts";
import { type Json, textOf } from "../../util/json.ts";
import type { Cluster } from "../provider.ts";
import { kubeconfigText } from "../shared/kubeconfig-text.ts";
import { SVELTOS_ACCOUNT } from "./actors.ts";
import { controlPlaneOf, kindName } from "./names.ts";
import type { Rig } from "./rig.ts";

/** Long enough for a kept fleet. The token dies with its cluster. */
const TOKEN_SECONDS = 365 * 24 * 3600;

/** A kubeconfig that works from a pod of another cluster, for an account that Sveltos alone uses. */
export async function kubeconfigForSveltos(rig: Rig, { name, client, access }: Cluster): Promise<string> {
  const { signal } = rig;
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
  const admin = parse(await readFile(access.kubeconfig, "utf8")) as Json;
  const authority = textOf(valueAt(admin, "clusters[0].cluster.certificate-authority-data")) ?? "";
  const server = `https://${controlPlaneOf(kindName(rig.runId, name))}:6443`;
  const kubeconfig = kubeconfigText([
    { context: name, server, ca: Buffer.from(authority, "base64").toString(), token },
  ]);
  for (const secret of [token, kubeconfig]) rig.supervisor.keepSecret(secret);
  return kubeconfig;
}
