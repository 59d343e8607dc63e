import { addAbortListener } from "node:events";
import { closeSync, openSync } from "node:fs";
import { join } from "node:path";
import { EtcdClient } from "../../clients/etcd.ts";
import { httpProbe } from "../../clients/http/probe.ts";
import { flags, type ServerContext, startServer } from "../shared/server.ts";

// Unix sockets in the run's private directory, where every child starts: no other user can reach the data.
// etcd wants their names to look like a host and port.
const CLIENT_SOCKET = "localhost:2379";
const PEER_URL = "unix://localhost:2380";

/** For `--etcd-servers` of a process that the same supervisor starts. */
export const ETCD_URL = `unix://${CLIENT_SOCKET}`;

export function prefixOf(cluster: string): string {
  return `/${cluster}`;
}

/** One etcd serves every cluster, each under its own prefix. */
export async function startEtcd(context: ServerContext, command: string): Promise<EtcdClient> {
  const { workDir } = context.supervisor;
  const args = flags({
    "data-dir": join(workDir, "etcd"),
    "listen-client-urls": ETCD_URL,
    "advertise-client-urls": ETCD_URL,
    "listen-peer-urls": PEER_URL,
    "initial-advertise-peer-urls": PEER_URL,
    "initial-cluster": `default=${PEER_URL}`,
    "unsafe-no-fsync": true,
    // A lone member still waits out an election before it serves.
    "election-timeout": 100,
    "heartbeat-interval": 20,
    "quota-backend-bytes": 4 * 1024 ** 3,
    logger: "zap",
    "log-level": "warn",
  });
  const env: Record<string, string> = process.arch === "x64" ? {} : { ETCD_UNSUPPORTED_ARCH: process.arch };
  // A socket's path holds about 100 bytes, and the directory's may be longer.
  const directory = openSync(workDir, "r");
  addAbortListener(context.signal, () => closeSync(directory));
  const socketPath = `/proc/self/fd/${directory}/${CLIENT_SOCKET}`;
  const isReady = httpProbe("http://localhost/health", { socketPath });
  await startServer(context, async () => ({ spec: { name: "etcd", command, args, env }, isReady }));
  return new EtcdClient(socketPath, context.signal);
}
