import pLimit from "p-limit";
import { parse } from "yaml";
import type { KubeClient } from "../../clients/kube/client.ts";
import { describeRef, type KubeObject, refOf } from "../../kube/objects.ts";
import type { ClusterSpec } from "../../plan/fleet.ts";
import { SVELTOS_CLUSTER } from "../../sveltos/kinds.ts";
import { kubeconfigSecretOf } from "../../sveltos/registration.ts";
import { InputError } from "../../util/errors.ts";
import { valueAt } from "../../util/field-path.ts";
import { isJsonObject, type Json, objectsIn, textOf } from "../../util/json.ts";
import { unlessForbidden } from "../shared/found-components.ts";
import type { ExistingCluster } from "./reach.ts";

/** A SveltosCluster, and where its kubeconfig leads, as far as we may read it. */
export interface Registration {
  object: KubeObject;
  server?: string | undefined;
  /** PEM text. */
  authority?: string | undefined;
}

export async function listRegistrations(management: KubeClient, signal: AbortSignal): Promise<Registration[]> {
  const { items } = await management.list(SVELTOS_CLUSTER, signal);
  const limit = pLimit(8);
  return Promise.all(
    items.map(async (object) => ({ object, ...(await limit(destinationOf, management, object, signal)) })),
  );
}

/**
 * The SveltosCluster that leads to a cluster. A name proves nothing: with the wrong one, Sveltos would write to one
 * cluster while the harness watched another. `confirmed` is false where the name was all there was to go by.
 */
export function registrationOf(
  spec: Pick<ClusterSpec, "name" | "namespace">,
  cluster: Pick<ExistingCluster, "context" | "server"> & { authority: string | undefined },
  all: Registration[],
): { object: KubeObject; confirmed: boolean } {
  const sameAuthority = ({ authority }: Registration): boolean | undefined =>
    authority && cluster.authority ? shareCertificate(authority, cluster.authority) : undefined;
  const named = ({ object }: Registration): boolean => [spec.name, cluster.context].includes(object.metadata.name);
  const byServer = all.filter((it) => it.server?.replace(/\/$/, "") === cluster.server.replace(/\/$/, ""));
  const byAuthority = all.filter(sameAuthority);
  const byName = all.filter((it) => named(it) && sameAuthority(it) === undefined);
  const candidates = [byServer, byAuthority, byName].find((some) => some.length > 0);
  const where = `${spec.name} (context ${cluster.context})`;
  if (!candidates) {
    const namesake = all.find(named);
    const aside = namesake ? ` ${describeRef(refOf(namesake.object))} leads to another cluster.` : "";
    throw new InputError(
      `No SveltosCluster on the management cluster leads to ${where}.${aside} ` +
        "Register it first, for example with `sveltosctl register cluster`.",
    );
  }
  const narrowed = [
    candidates,
    candidates.filter(named),
    candidates.filter((it) => named(it) && it.object.metadata.namespace === spec.namespace),
  ].find((some) => some.length === 1)?.[0];
  if (!narrowed) {
    const names = candidates.map(({ object }) => `${object.metadata.namespace}/${object.metadata.name}`).join(", ");
    throw new InputError(
      `Several SveltosClusters may lead to ${where}: ${names}. Give the cluster its name and namespace in the scenario.`,
    );
  }
  // Clusters can share an authority, and then it does not tell them apart.
  const confirmed = candidates === byServer || (candidates === byAuthority && candidates.length === 1);
  return { object: narrowed.object, confirmed };
}

/** The authority that the cluster publishes to its own pods. */
export async function authorityOf(client: KubeClient, signal: AbortSignal): Promise<string | undefined> {
  const ref = { apiVersion: "v1", kind: "ConfigMap", namespace: "kube-system", name: "kube-root-ca.crt" };
  return textOf(valueAt(await unlessForbidden(client.get(ref, signal)), ["data", "ca.crt"]));
}

/** Reads the address and authority alone. Sveltos's credentials are never used or kept. */
async function destinationOf(
  management: KubeClient,
  object: KubeObject,
  signal: AbortSignal,
): Promise<Omit<Registration, "object">> {
  const { secret, key } = kubeconfigSecretOf(object);
  const data = valueAt(await unlessForbidden(management.get(secret, signal)), "data");
  if (!isJsonObject(data)) return {};
  const config = tryParse(decode(data[key || (Object.keys(data)[0] ?? "")]));
  const entry = (list: string, key: Json | undefined): Json | undefined =>
    objectsIn(valueAt(config, list)).find((item) => item.name === key);
  const cluster = entry("clusters", valueAt(entry("contexts", valueAt(config, "current-context")), "context.cluster"));
  return {
    server: textOf(valueAt(cluster, "cluster.server")),
    authority: decode(valueAt(cluster, "cluster.certificate-authority-data")),
  };
}

function shareCertificate(a: string, b: string): boolean {
  const certificates = (pem: string): string[] =>
    pem.replace(/\s/g, "").match(/(?<=BEGINCERTIFICATE-----)[^-]+/g) ?? [];
  return certificates(a).some((certificate) => certificates(b).includes(certificate));
}

function decode(base64: Json | undefined): string {
  return Buffer.from(textOf(base64) ?? "", "base64").toString();
}

function tryParse(text: string): Json | undefined {
  try {
    return parse(text, { logLevel: "error" }) as Json;
  } catch {
    return undefined;
  }
}
