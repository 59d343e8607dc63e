import { randomUUID } from "node:crypto";
import type { KubeClient } from "../../clients/kube/client.ts";
import { refOf } from "../../kube/objects.ts";
import { RigError } from "../../util/errors.ts";
import { valueAt } from "../../util/field-path.ts";
import { textOf } from "../../util/json.ts";

/** The service account that Sveltos, and nobody else, is given on a workload cluster. */
export const SVELTOS_ACCOUNT = { namespace: "kube-system", name: "fleetproof-sveltos" };
export const SVELTOS_ACCOUNT_USER = `system:serviceaccount:${SVELTOS_ACCOUNT.namespace}:${SVELTOS_ACCOUNT.name}`;

const ACCOUNT = { apiVersion: "v1", kind: "ServiceAccount" };
const SECRET = { apiVersion: "v1", kind: "Secret" };
const ANCHOR_LABEL = "fleetproof.dev/token-of";
/** Long enough for a kept fleet. The token dies with its cluster. */
const TOKEN_SECONDS = 365 * 24 * 3600;

/** The token is bound to an empty Secret, its `anchor`, and so works for as long as that exists. */
export async function issueToken(client: KubeClient, signal: AbortSignal): Promise<{ token: string; anchor: string }> {
  await client.apply({ ...ACCOUNT, metadata: SVELTOS_ACCOUNT }, { signal });
  await client.apply(
    {
      apiVersion: "rbac.authorization.k8s.io/v1",
      kind: "ClusterRoleBinding",
      metadata: { name: SVELTOS_ACCOUNT.name },
      roleRef: { apiGroup: "rbac.authorization.k8s.io", kind: "ClusterRole", name: "cluster-admin" },
      subjects: [{ kind: ACCOUNT.kind, ...SVELTOS_ACCOUNT }],
    },
    { signal },
  );
  const anchor = `${SVELTOS_ACCOUNT.name}-${randomUUID()}`;
  const labels = { [ANCHOR_LABEL]: SVELTOS_ACCOUNT.name };
  await client.apply({ ...SECRET, metadata: { ...SVELTOS_ACCOUNT, name: anchor, labels } }, { signal });
  const spec = { expirationSeconds: TOKEN_SECONDS, boundObjectRef: { ...SECRET, name: anchor } };
  const issued = await client.transport.json({
    method: "POST",
    path: `${await client.pathOf({ ...ACCOUNT, ...SVELTOS_ACCOUNT })}/token`,
    body: { apiVersion: "authentication.k8s.io/v1", kind: "TokenRequest", spec },
    signal,
  });
  const token = textOf(valueAt(issued, "status.token"));
  if (!token) throw new RigError("The cluster issued no token for Sveltos.");
  return { token, anchor };
}

/** An API server goes on accepting a token that it has just seen, for up to 10 s. */
export async function revokeTokens(client: KubeClient, signal: AbortSignal, keptAnchor?: string): Promise<void> {
  const { items } = await client.list(
    { ...SECRET, namespace: SVELTOS_ACCOUNT.namespace, labelSelector: ANCHOR_LABEL },
    signal,
  );
  for (const anchor of items) if (anchor.metadata.name !== keptAnchor) await client.delete(refOf(anchor), { signal });
}

export async function acceptsToken(client: KubeClient, token: string, signal: AbortSignal): Promise<boolean> {
  const review = await client.transport.json({
    method: "POST",
    path: "/apis/authentication.k8s.io/v1/tokenreviews",
    body: { apiVersion: "authentication.k8s.io/v1", kind: "TokenReview", spec: { token } },
    signal,
  });
  return valueAt(review, "status.authenticated") === true;
}
