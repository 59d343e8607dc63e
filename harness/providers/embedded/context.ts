import type { ServerContext } from "../shared/server.ts";

/** What every component of an embedded fleet is started with. */
export type EmbeddedContext = Required<ServerContext>;

/**
 * Go sends all but loopback traffic to its proxy. As that proxy, the registry answers plain HTTP under any
 * name, its fixed one included, and opens no tunnel: nothing reaches the network.
 */
export function confinedTo(registryUrl: string): Record<string, string> {
  return { HTTP_PROXY: registryUrl, HTTPS_PROXY: registryUrl };
}
