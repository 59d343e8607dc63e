import { httpProbe } from "../../clients/http/probe.ts";
import { freePort } from "../../host/ports.ts";
import { privateHome, type ServerContext, startServer } from "./server.ts";

/** Starts an OCI registry that keeps its content in memory, and gives its URL. */
export async function startRegistry(context: ServerContext, crane: string): Promise<string> {
  const address = `127.0.0.1:${await freePort()}`;
  const args = ["registry", "serve", "--address", address];
  const env = await privateHome(context, "registry");
  await startServer(context, { name: "registry", command: crane, args, env }, httpProbe(`http://${address}/v2/`));
  return `http://${address}`;
}
