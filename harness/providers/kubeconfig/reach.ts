import type { KubeClient } from "../../clients/kube/client.ts";
import { connectWithKubeconfig } from "../../clients/kube/connect.ts";
import { InputError, messageOf, RigError } from "../../util/errors.ts";
import { valueAt } from "../../util/field-path.ts";
import { textOf } from "../../util/json.ts";
import { closeAll } from "../shared/clusters.ts";
import type { Context } from "./contexts.ts";

interface Connected extends Context {
  name: string;
  client: KubeClient;
}

/** A cluster of the user's that has answered. */
export interface ExistingCluster extends Connected {
  /** The UID of `kube-system`, which is the same through every address and credential. */
  identity: string;
  version: string;
  /** The cluster's own clock when it was reached, in milliseconds. */
  startedAt: number;
}

const TIMEOUT_MS = 30_000;

/** Connects to every cluster, and refuses two names for one: a write to the first would land on the second. */
export async function reachClusters(contexts: Map<string, Context>, signal: AbortSignal): Promise<ExistingCluster[]> {
  const connected: Connected[] = [];
  try {
    // A login may wait for a person: it takes nothing from a server's time to answer, and the first to fail is the last.
    for (const [name, context] of contexts) {
      const one = { ...context, name, client: await connectWithKubeconfig(context.kubeconfig, context.context) };
      connected.push(one);
      await explained(one, signal, () => one.client.transport.credentials(signal));
    }
    const results = await Promise.allSettled(connected.map((one) => explained(one, signal, () => reach(one, signal))));
    const clusters = results.map((result) => {
      if (result.status === "rejected") throw result.reason;
      return result.value;
    });
    for (const cluster of clusters) {
      const first = clusters.find(({ identity }) => identity === cluster.identity);
      if (first && first !== cluster)
        throw new InputError(
          `${first.name} (context ${first.context}) and ${cluster.name} (context ${cluster.context}) are the same ` +
            "cluster. Give each a cluster of its own.",
        );
    }
    return clusters;
  } catch (error) {
    closeAll(connected);
    throw error;
  }
}

async function reach(cluster: Connected, signal: AbortSignal): Promise<ExistingCluster> {
  const { client } = cluster;
  const limit = AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS)]);
  const answer = await client.transport.open({ path: "/version", signal: limit }, TIMEOUT_MS);
  const body = JSON.parse(Buffer.concat(await answer.toArray()).toString());
  const system = await client.get({ apiVersion: "v1", kind: "Namespace", name: "kube-system" }, limit);
  if (!system?.metadata.uid) throw new Error("it has no namespace kube-system");
  return {
    ...cluster,
    identity: system.metadata.uid,
    version: textOf(valueAt(body, "gitVersion")) ?? "unknown",
    startedAt: Date.parse(answer.headers.date ?? "") || Date.now(),
  };
}

async function explained<T>({ name, context }: Connected, signal: AbortSignal, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    signal.throwIfAborted();
    // The proxy's agent does not say whose response it was.
    const cause = messageOf(error).replace(/^Bad response:/, "the proxy answered");
    throw new RigError(
      `Cannot use ${name} (context ${context}): ${cause.replace(/\.$/, "")}. ` +
        `Check it with \`kubectl --context ${context} get namespace kube-system\`.`,
    );
  }
}
