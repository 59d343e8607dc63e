import { readdir, readFile, readlink } from "node:fs/promises";
import type { Supervisor } from "../../../harness/host/supervisor.ts";
import type { Cluster } from "../../../harness/providers/provider.ts";

/** 127.0.0.1, as /proc/net/tcp writes it. */
export const LOOPBACK = "0100007F";

/** The distinct addresses at which the run's children listen for TCP. */
export async function listeningAddresses(supervisor: Supervisor): Promise<string[]> {
  const sockets = new Set<string>();
  for (const { pid } of supervisor.children())
    for (const fd of await readdir(`/proc/${pid}/fd`))
      sockets.add(await readlink(`/proc/${pid}/fd/${fd}`).catch(() => ""));
  const tables = await Promise.all(
    ["tcp", "tcp6"].map((name) => readFile(`/proc/net/${name}`, "utf8").catch(() => "")),
  );
  const rows = tables.flatMap((table) => table.split("\n")).map((row) => row.trim().split(/\s+/));
  const listening = rows.filter((row) => row[3] === "0A" && sockets.has(`socket:[${row[9]}]`));
  return [...new Set(listening.map((row) => row[1].split(":")[0]))];
}

/** Follows the audit log from its start, up to the first event that matches. */
export async function auditEvent(cluster: Cluster, matches: (event) => boolean, signal: AbortSignal) {
  const found = new AbortController();
  const onLine = (line: string) => {
    const event = JSON.parse(line);
    if (matches(event)) found.abort(event);
  };
  await cluster.audit?.follow(onLine, AbortSignal.any([signal, found.signal]));
  return found.signal.reason;
}

/** Who first wrote an object, or its subresource (`deployments/status`). */
export async function auditedWrite(cluster: Cluster, resource: string, name: string, signal: AbortSignal) {
  const matches = ({ objectRef: ref }) =>
    ref?.name === name && [ref.resource, ref.subresource].filter(Boolean).join("/") === resource;
  return cluster.audit?.actorOf((await auditEvent(cluster, matches, signal)).user.username);
}
