import pLimit from "p-limit";
import type { KubeClient } from "../../clients/kube/client.ts";
import { unlessStatus } from "../../clients/kube/transport.ts";
import { describeRef, type KubeObject, refOf } from "../../kube/objects.ts";
import type { ClusterSpec } from "../../plan/fleet.ts";
import { SVELTOS_CLUSTER } from "../../sveltos/names.ts";
import { kubeconfigSecretOf } from "../../sveltos/registration.ts";
import { InputError } from "../../util/errors.ts";
import { valueAt } from "../../util/field-path.ts";
import { isJsonObject, textOf } from "../../util/json.ts";
import { destinationIn } from "../shared/kubeconfig-text.ts";
import type { ExistingCluster } from "./reach.ts";

/** A SveltosCluster, and where its kubeconfig leads, as far as we may read it. */
export interface Registration {
  object: KubeObject;
  server?: string | undefined;
  /** PEM text. */
  ca?: string | undefined;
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
  cluster: Pick<ExistingCluster, "context" | "server"> & { ca: string | undefined },
  all: Registration[],
): { object: KubeObject; confirmed: boolean } {
  const sameCa = ({ ca }: Registration): boolean | undefined =>
    ca && cluster.ca ? shareCertificate(ca, cluster.ca) : undefined;
  const named = ({ object }: Registration): boolean => [spec.name, cluster.context].includes(object.metadata.name);
  const byServer = all.filter((it) => it.server?.replace(/\/$/, "") === cluster.server.replace(/\/$/, ""));
  const byCa = all.filter(sameCa);
  const byName = all.filter((it) => named(it) && sameCa(it) === undefined);
  const candidates = [byServer, byCa, byName].find((some) => some.length > 0);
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
  // Clusters can share a CA, and then it does not tell them apart.
  const confirmed = candidates === byServer || (candidates === byCa && candidates.length === 1);
  return { object: narrowed.object, confirmed };
}

/** The CA that the cluster publishes to its own pods. */
export async function caOf(client: KubeClient, signal: AbortSignal): Promise<string | undefined> {
  const ref = { apiVersion: "v1", kind: "ConfigMap", namespace: "kube-system", name: "kube-root-ca.crt" };
  return textOf(valueAt(await unlessStatus(403, client.get(ref, signal)), ["data", "ca.crt"]));
}

/** Reads the address and CA alone. Sveltos's credentials are never used or kept. */
async function destinationOf(
  management: KubeClient,
  object: KubeObject,
  signal: AbortSignal,
): Promise<Omit<Registration, "object">> {
  const { secret, key } = kubeconfigSecretOf(object);
  const data = valueAt(await unlessStatus(403, management.get(secret, signal)), "data");
  if (!isJsonObject(data)) return {};
  return destinationIn(Buffer.from(textOf(data[key || (Object.keys(data)[0] ?? "")]) ?? "", "base64").toString());
}

function shareCertificate(a: string, b: string): boolean {
  const certificates = (pem: string): string[] =>
    pem.replace(/\s/g, "").match(/(?<=BEGINCERTIFICATE-----)[^-]+/g) ?? [];
  return certificates(a).some((certificate) => certificates(b).includes(certificate));
}
