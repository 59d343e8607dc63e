// The ledger runs this, after the harness has finished or died: restore-main UNDO_LOG

import { connectWithKubeconfig } from "../../clients/kube/connect.ts";
import { messageOf } from "../../util/errors.ts";
import { type Reached, restore } from "./restore.ts";
import { readUndoLog } from "./undo-log.ts";

const TIMEOUT_MS = 5 * 60_000;

const { head, changes } = readUndoLog(process.argv[2] ?? "");
Object.assign(process.env, head.env);
const reached = new Map<string, Promise<Reached>>();

async function connect(cluster: string): Promise<Reached> {
  const known = head.clusters[cluster];
  if (!known) throw new Error("the undo log names no context for it");
  const client = await connectWithKubeconfig(known.kubeconfig, known.context);
  // A kept run may be cleaned much later, when the context's name has been given to another cluster.
  const system = await client.get({ apiVersion: "v1", kind: "Namespace", name: "kube-system" });
  if (system?.metadata.uid !== known.identity) throw new Error(`context ${known.context} is now another cluster`);
  return { client, startedAt: known.startedAt };
}

function reach(cluster: string): Promise<Reached> {
  const reaching = reached.get(cluster) ?? connect(cluster);
  reached.set(cluster, reaching);
  return reaching;
}

try {
  await restore(changes, reach, AbortSignal.timeout(TIMEOUT_MS));
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
