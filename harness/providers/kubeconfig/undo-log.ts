import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { routeSettings } from "../../clients/http/route.ts";
import { ownScript } from "../../host/own-script.ts";
import type { Supervisor } from "../../host/supervisor.ts";
import { type KubeObject, type ObjectRef, objectKey } from "../../kube/objects.ts";
import { jsonOf } from "../../util/json.ts";
import type { ExistingCluster } from "./reach.ts";

export interface UndoLogHead {
  clusters: Record<string, { kubeconfig: string; context: string; identity: string; startedAt: number }>;
  /** The user's environment, where a credential plugin may need it, and else only its proxies. */
  env: Record<string, string | undefined>;
}

/** An object as it was before the run first wrote it; null if it was absent. */
export interface Change {
  cluster: string;
  ref: ObjectRef;
  before: KubeObject | null;
}

export type NoteWrite = (cluster: ExistingCluster, ref: ObjectRef) => Promise<void>;

/**
 * Starts the file from which `restore-main.ts` puts the clusters back. It may hold Secrets, so it lies in the run's
 * private directory, and the ledger has only its path.
 */
export function openUndoLog(supervisor: Supervisor, clusters: ExistingCluster[]): NoteWrite {
  const head: UndoLogHead = {
    clusters: Object.fromEntries(clusters.map(({ name, client: _, ...known }) => [name, known])),
    env: clusters.some(({ runsPlugin }) => runsPlugin) ? process.env : routeSettings(),
  };
  const file = join(supervisor.workDir, "changes.jsonl");
  writeFileSync(file, JSON.stringify(head), { mode: 0o600 });
  const { command, args } = ownScript(new URL("./restore-main.ts", import.meta.url));
  const contexts = clusters.map(({ context }) => context);
  const extraRoots = process.env.NODE_EXTRA_CA_CERTS;
  supervisor.willMake({
    what: `its changes in contexts ${contexts.join(", ")}`,
    command,
    args: [...args, file],
    env: extraRoots ? { NODE_EXTRA_CA_CERTS: extraRoots } : {},
  });

  const noted = new Map<string, Promise<void>>();
  return ({ name: cluster, client }, { apiVersion, kind, namespace, name }) => {
    const ref = { apiVersion, kind, ...(namespace ? { namespace } : {}), name };
    const key = `${cluster}/${objectKey(ref)}`;
    const note = async (): Promise<void> => {
      const change: Change = { cluster, ref, before: (await client.get(ref)) ?? null };
      appendFileSync(file, `\n${JSON.stringify(change)}`);
    };
    const noting =
      noted.get(key) ??
      note().catch((error: unknown) => {
        noted.delete(key);
        throw error;
      });
    noted.set(key, noting);
    return noting;
  };
}

/** A change cut short is left out: its write never began. */
export function readUndoLog(file: string): { head: UndoLogHead; changes: Change[] } {
  const [head = "", ...lines] = readFileSync(file, "utf8").split("\n");
  const changes = lines.flatMap((line) => (jsonOf(line) as Change | undefined) ?? []);
  return { head: JSON.parse(head) as UndoLogHead, changes };
}
