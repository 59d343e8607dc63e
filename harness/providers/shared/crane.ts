import { httpProbe } from "../../clients/http/probe.ts";
import { freePort } from "../../host/ports.ts";
import { privateHome, type ServerContext, startServer } from "./server.ts";

/** Starts an OCI registry that keeps its content in memory, and gives its URL. */
export async function startRegistry(context: ServerContext, crane: string): Promise<string> {
  const env = await privateHome(context, "registry");
  const { url } = await startServer(context, async () => {
    const address = `127.0.0.1:${await freePort()}`;
    const spec = { name: "registry", command: crane, args: ["registry", "serve", "--address", address], env };
    return { spec, isReady: httpProbe(`http://${address}/v2/`), url: `http://${address}` };
  });
  return url;
}
