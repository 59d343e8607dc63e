import type { KubeClient } from "../../clients/kube/client.ts";
import { connectWithKubeconfig } from "../../clients/kube/connect.ts";
import { InputError, messageOf, RigError } from "../../util/errors.ts";
import { valueAt } from "../../util/field-path.ts";
import { textOf } from "../../util/json.ts";
import { closeAll } from "../shared/clusters.ts";
import type { Context } from "./contexts.ts";

/** A cluster of the user's that has answered. */
export interface ExistingCluster extends Context {
  name: string;
  client: KubeClient;
  /** The UID of `kube-system`, which is the same through every address and credential. */
  identity: string;
  version: string;
  /** The cluster's own clock when it was reached, in milliseconds. */
  startedAt: number;
}

const TIMEOUT_MS = 30_000;

/** Connects to every cluster, and refuses two names for one: a write to the first would land on the second. */
export async function reachClusters(contexts: Map<string, Context>, signal: AbortSignal): Promise<ExistingCluster[]> {
  const results = await Promise.allSettled([...contexts].map(([name, context]) => reach(name, context, signal)));
  const clusters = results.flatMap((result) => (result.status === "fulfilled" ? [result.value] : []));
  try {
    for (const result of results) if (result.status === "rejected") throw result.reason;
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
    closeAll(clusters);
    throw error;
  }
}

async function reach(name: string, context: Context, signal: AbortSignal): Promise<ExistingCluster> {
  const client = await connectWithKubeconfig(context.kubeconfig, context.context);
  const limit = AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS)]);
  try {
    const answer = await client.transport.open({ path: "/version", signal: limit }, TIMEOUT_MS);
    const body = JSON.parse(Buffer.concat(await answer.toArray()).toString());
    const system = await client.get({ apiVersion: "v1", kind: "Namespace", name: "kube-system" }, limit);
    if (!system?.metadata.uid) throw new Error("it has no namespace kube-system");
    return {
      ...context,
      name,
      client,
      identity: system.metadata.uid,
      version: textOf(valueAt(body, "gitVersion")) ?? "unknown",
      startedAt: Date.parse(answer.headers.date ?? "") || Date.now(),
    };
  } catch (error) {
    client.close();
    signal.throwIfAborted();
    throw new RigError(
      `Cannot use ${name} (context ${context.context}): ${messageOf(error)}. ` +
        `Check it with \`kubectl --context ${context.context} get namespace kube-system\`.`,
    );
  }
}
