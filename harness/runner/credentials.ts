import { randomUUID } from "node:crypto";
import pRetry from "p-retry";
import type { KubeClient } from "../clients/kube/client.ts";
import { describeRef, MANAGEMENT, type ObjectRef } from "../kube/objects.ts";
import type { CredentialsPlace } from "../plan/outages.ts";
import { acceptsToken, issueToken, revokeTokens } from "../providers/shared/credentials.ts";
import { accessIn, kubeconfigText, type TokenAccess } from "../providers/shared/kubeconfig-text.ts";
import { kubeconfigSecretOf } from "../sveltos/registration.ts";
import { RigError } from "../util/errors.ts";
import { valueAt } from "../util/field-path.ts";
import { textOf } from "../util/json.ts";
import type { FleetContext } from "./fleet-context.ts";

/** Three times the 10 s for which an API server remembers a token. No watch tells when it has forgotten. */
const FORGETTING = { retries: 60, minTimeout: 500, factor: 1 };

type Held = { secret: ObjectRef; key: string; access: TokenAccess | undefined };

/** Gives why the cluster then refuses Sveltos, if it does. So does `rotateCredentials`. */
export async function breakCredentials(
  cluster: string,
  place: CredentialsPlace,
  context: FleetContext,
): Promise<string | undefined> {
  const { fleet, signal } = context;
  const { secret, key, access } = await lastHeldFor(cluster, context);
  if (place === "secret") await writeSecret({ secret, key }, { ...access, token: randomUUID() }, context);
  else {
    await refer(cluster, newName(cluster), context);
    // Sveltos would go on with the kubeconfig that it has cached, until that Secret changes.
    await managementOf(context).delete(secret, { signal });
  }
  await revokeTokens(fleet.cluster(cluster).client, signal);
  return refusalOf(cluster, context);
}

/** The new token is in place before the old is revoked. A new reference leaves the old Secret where it is. */
export async function rotateCredentials(
  cluster: string,
  place: CredentialsPlace,
  context: FleetContext,
): Promise<string | undefined> {
  const { fleet, signal, keepSecret, record } = context;
  const { client } = fleet.cluster(cluster);
  const { access, key, ...old } = await lastHeldFor(cluster, context);
  const { token, anchor } = await issueToken(client, signal);
  keepSecret(token);
  const secret = place === "secret" ? old.secret : { ...old.secret, name: newName(cluster) };
  await writeSecret({ secret, key }, { ...access, token }, context);
  if (place === "reference") await refer(cluster, secret.name, context);
  await revokeTokens(client, signal, anchor);
  record("credentials-issued", { secret: describeRef(secret) }, cluster);
  await pRetry(
    async () => {
      if (await acceptsToken(client, access.token, signal))
        throw new RigError(`${cluster} still accepts a token that was revoked.`);
    },
    { ...FORGETTING, signal },
  );
  return refusalOf(cluster, context);
}

async function lastHeldFor(cluster: string, context: FleetContext): Promise<Held & { access: TokenAccess }> {
  const held = await heldFor(cluster, context);
  const access = held.access ?? context.lastAccess.get(cluster);
  if (!access) throw new RigError(`${describeRef(held.secret)} holds no kubeconfig with a token.`);
  context.lastAccess.set(cluster, access);
  return { ...held, access };
}

/** Follows the cluster's reference, as Sveltos does. */
async function heldFor(cluster: string, context: FleetContext): Promise<Held> {
  const { window, signal } = context;
  const registration = await managementOf(context).get(window.registration(cluster), signal);
  if (!registration) throw new RigError(`${cluster} is not registered with Sveltos.`);
  const { secret, key = "value" } = kubeconfigSecretOf(registration);
  const encoded = textOf(valueAt(await managementOf(context).get(secret, signal), ["data", key]));
  const { server, ca = "", token } = accessIn(Buffer.from(encoded ?? "", "base64").toString());
  return { secret, key, access: server && token ? { context: cluster, server, ca, token } : undefined };
}

async function refusalOf(cluster: string, context: FleetContext): Promise<string | undefined> {
  const { secret, access } = await heldFor(cluster, context);
  if (!access) return `there is no kubeconfig in ${describeRef(secret)}`;
  const isAccepted = await acceptsToken(context.fleet.cluster(cluster).client, access.token, context.signal);
  return isAccepted ? undefined : `it refuses the token in ${describeRef(secret)}`;
}

async function writeSecret(
  { secret: { apiVersion, kind, ...metadata }, key }: Omit<Held, "access">,
  access: TokenAccess,
  context: FleetContext,
): Promise<void> {
  const kubeconfig = kubeconfigText([access]);
  context.keepSecret(kubeconfig);
  const data = { [key]: Buffer.from(kubeconfig).toString("base64") };
  await managementOf(context).apply({ apiVersion, kind, metadata, data }, { signal: context.signal });
}

async function refer(cluster: string, kubeconfigName: string, context: FleetContext): Promise<void> {
  const { window, signal } = context;
  await managementOf(context).patch(window.registration(cluster), { spec: { kubeconfigName } }, { signal });
}

function newName(cluster: string): string {
  return `${cluster}-${randomUUID().slice(0, 8)}-kubeconfig`;
}

function managementOf({ fleet }: FleetContext): KubeClient {
  return fleet.cluster(MANAGEMENT).client;
}
