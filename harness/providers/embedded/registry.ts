import { freePort } from "../../host/ports.ts";
import { httpProbe, privateHome, type Rig, startServer } from "./rig.ts";

/** Starts an OCI registry that keeps its content in memory, and gives its URL. */
export async function startRegistry(rig: Rig, crane: string): Promise<string> {
  const address = `127.0.0.1:${await freePort()}`;
  const args = ["registry", "serve", "--address", address];
  const env = await privateHome(rig, "registry");
  await startServer(rig, { name: "registry", command: crane, args, env }, httpProbe(`http://${address}/v2/`));
  return `http://${address}`;
}

/**
 * Go sends all but loopback traffic to its proxy. As that proxy, the registry answers plain HTTP under any
 * name, its fixed one included, and opens no tunnel: nothing reaches the network.
 */
export function confinedTo(registryUrl: string): Record<string, string> {
  return { HTTP_PROXY: registryUrl, HTTPS_PROXY: registryUrl };
}
