import { randomUUID } from "node:crypto";
import type { KubeClient, Query } from "../../../../clients/kube/client.ts";
import { hasStatus } from "../../../../clients/kube/transport.ts";
import { describeRef, type KindRef, refOf } from "../../../../kube/objects.ts";
import { ASSUMPTION_LABEL } from "../../../../kube/switched-off.ts";
import { valueAt } from "../../../../util/field-path.ts";
import { variableNeeds, volumeNeeds } from "./needs.ts";
import type { Container, Pod } from "./pod.ts";
import { timestamp } from "./status.ts";

/** The kinds whose whole purpose is that an operator makes a Secret. Its name is at `path`, or else is the object's own. */
export const SECRET_REQUESTS: (KindRef & { resource: string; path: string })[] = [
  { apiVersion: "cert-manager.io/v1", kind: "Certificate", resource: "certificates", path: "spec.secretName" },
  ...["v1", "v1beta1"].map((version) => ({
    apiVersion: `external-secrets.io/${version}`,
    kind: "ExternalSecret",
    resource: "externalsecrets",
    path: "spec.target.name",
  })),
  { apiVersion: "bitnami.com/v1alpha1", kind: "SealedSecret", resource: "sealedsecrets", path: "metadata.name" },
];

/** Knows which missing Secrets would be there, had the pods really run. */
export class SecretMakers {
  readonly #client: KubeClient;
  /** By `<namespace>/<name>`. It outlives the pod, as Helm deletes a hook and its role before it goes on. */
  readonly #named = new Map<string, string>();

  constructor(client: KubeClient) {
    this.#client = client;
  }

  /** Call before a container is reported as started, if it only pretends. True if it may have made a Secret. */
  async note(pod: Pod, container: Container): Promise<boolean> {
    const { namespace = "" } = pod.metadata;
    const account = pod.spec.serviceAccountName ?? "default";
    const names = namesIn(pod, container).filter((name) => !this.#named.has(`${namespace}/${name}`));
    if (names.length === 0 || !(await this.#mayCreateSecrets(namespace, account))) return false;
    const maker = `container ${container.name} names it, and its ServiceAccount ${account} may create it`;
    for (const name of names) this.#named.set(`${namespace}/${name}`, maker);
    return true;
  }

  /** Who would have made it, in words. */
  async makerOf(namespace: string, name: string): Promise<string | undefined> {
    const named = this.#named.get(`${namespace}/${name}`);
    if (named) return named;
    for (const { apiVersion, kind, path } of SECRET_REQUESTS) {
      const { items } = await this.#client.list({ apiVersion, kind, namespace }).catch((error: unknown) => {
        if (hasStatus(error, 404)) return { items: [] };
        throw error;
      });
      const request = items.find((item) => (valueAt(item, path) ?? item.metadata.name) === name);
      if (request) return `${describeRef(refOf(request))} asks for it`;
    }
    return undefined;
  }

  /** What to watch for `makerOf` to change its answer. */
  queries(namespace: string): Query[] {
    return SECRET_REQUESTS.map(({ apiVersion, kind }) => ({ apiVersion, kind, namespace, metadataOnly: true }));
  }

  /** The recorder watches for this Event, and the receipt lists it. */
  async declare(pod: Pod, secret: string, maker: string): Promise<void> {
    const { namespace = "", uid = "" } = pod.metadata;
    await this.#client.create({
      apiVersion: "v1",
      kind: "Event",
      metadata: { namespace, name: randomUUID(), labels: { [ASSUMPTION_LABEL]: "secret" } },
      involvedObject: { ...refOf(pod), uid },
      related: { apiVersion: "v1", kind: "Secret", namespace, name: secret },
      type: "Warning",
      reason: "SecretAssumed",
      message: maker,
      lastTimestamp: timestamp(),
    });
  }

  async #mayCreateSecrets(namespace: string, account: string): Promise<boolean> {
    const spec = {
      user: `system:serviceaccount:${namespace}:${account}`,
      groups: ["system:authenticated", "system:serviceaccounts", `system:serviceaccounts:${namespace}`],
      resourceAttributes: { namespace, verb: "create", resource: "secrets" },
    };
    const path = "/apis/authorization.k8s.io/v1/subjectaccessreviews";
    const review = await this.#client.transport.json({ method: "POST", path, body: { spec } });
    return valueAt(review, "status.allowed") === true;
  }
}

/** The whole words of its command, arguments and literal variables, less the Secrets that its pod must be given. */
export function namesIn(pod: Pod, container: Container): string[] {
  const { command = [], args = [], env = [] } = container;
  const given = [...volumeNeeds(pod), ...variableNeeds(container)].map(({ name }) => name);
  return [...command, ...args, ...env.map(({ value = "" }) => value)]
    .flatMap((text) => text.split(/[^\w.-]+/))
    .filter((word) => /^[a-z\d][a-z\d.-]{0,252}$/.test(word) && !given.includes(word));
}
