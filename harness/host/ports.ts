import { randomInt } from "node:crypto";
import { readFile } from "node:fs/promises";
import { createServer, type ListenOptions, type Server } from "node:net";
import { RigError } from "../util/errors.ts";

const LOWEST = 12_000;
const USUAL_EPHEMERAL_START = 32_768;
const ATTEMPTS = 2000;

/**
 * Loopback ports for servers that will bind them later. They lie below the ephemeral range, so no outgoing
 * connection takes one meanwhile; on Linux, no other run is given one while this process lives.
 */
export async function freePorts(count: number): Promise<number[]> {
  const limit = await ephemeralStart();
  const ports = new Set<number>();
  for (let attempt = 0; ports.size < count; attempt++) {
    if (attempt >= count + ATTEMPTS) throw new RigError(`No free loopback port between ${LOWEST} and ${limit}.`);
    const port = randomInt(LOWEST, limit);
    if ((await reserve(port)) && (await isFree(port))) ports.add(port);
  }
  return [...ports];
}

export async function freePort(): Promise<number> {
  return (await freePorts(1))[0] as number;
}

async function ephemeralStart(): Promise<number> {
  const range = await readFile("/proc/sys/net/ipv4/ip_local_port_range", "utf8").catch(() => "");
  const start = Number.parseInt(range, 10);
  return start > LOWEST + ATTEMPTS ? start : USUAL_EPHEMERAL_START;
}

/** An abstract socket is a machine-wide name that the kernel frees when its holder dies. */
async function reserve(port: number): Promise<boolean> {
  return process.platform !== "linux" || (await listen({ path: `\0fleetproof-port-${port}` })) !== undefined;
}

async function isFree(port: number): Promise<boolean> {
  const server = await listen({ host: "127.0.0.1", port });
  if (server) await new Promise((closed) => server.close(closed));
  return server !== undefined;
}

function listen(options: ListenOptions): Promise<Server | undefined> {
  return new Promise((resolve, reject) => {
    const server = createServer((socket) => socket.destroy()).unref();
    server.on("error", (error: NodeJS.ErrnoException) =>
      error.code === "EADDRINUSE" ? resolve(undefined) : reject(error),
    );
    server.listen({ ...options, exclusive: true }, () => resolve(server));
  });
}
