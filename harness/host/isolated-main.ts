// Runs a program in a network namespace of its own, joined to this machine's loopback at the named ports only.
// A listening socket stays in the namespace where it was made, so each side listens and hands the socket over.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Server } from "node:net";
import { type Isolation, NAMESPACE_FLAGS } from "./isolation.ts";

const [settings = "", side = "", command = "", ...args] = process.argv.slice(2);
const { bwrap, reaches, serves } = JSON.parse(settings) as Isolation;

if (side === "outside") {
  const self = [process.execPath, ...process.execArgv, process.argv[1] as string];
  const inner = spawn(bwrap, [...NAMESPACE_FLAGS, ...self, settings, "inside", command, ...args], {
    stdio: ["ignore", "inherit", "inherit", "ipc"],
  });
  endWith(inner);
  inner.on("message", (_, server) => relay(server as Server));
  inner.once("message", async () => {
    for (const port of serves) await handOver(port, inner);
  });
} else {
  process.on("message", (_, server) => relay(server as Server));
  for (const port of reaches) await handOver(port, process);
  endWith(spawn(command, args, { stdio: "inherit" }));
}

async function handOver(port: number, to: Pick<NodeJS.Process, "send"> | ChildProcess): Promise<void> {
  const server = createServer().listen(port, "127.0.0.1");
  await once(server, "listening");
  await new Promise((sent) => to.send?.("listener", server, {}, sent));
  server.close();
}

function relay(server: Server): void {
  const { port } = server.address() as AddressInfo;
  server.on("connection", (near) => {
    const far = connect({ port, host: "127.0.0.1", noDelay: true });
    near.setNoDelay().pipe(far).pipe(near);
    near.on("error", () => far.destroy());
    far.on("error", () => near.destroy());
  });
}

function endWith(child: ChildProcess): void {
  child.on("exit", (status) => process.exit(status ?? 1));
}
