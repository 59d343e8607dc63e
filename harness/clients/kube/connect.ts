import type { RequestOptions } from "node:https";
import { type ConnectionOptions, createSecureContext } from "node:tls";
import type { KubeConfig } from "@kubernetes/client-node/dist/config.js";
import { InputError, messageOf } from "../../util/errors.ts";
import { KubeClient } from "./client.ts";

export function connectWithToken(server: string, ca: string, token: string): KubeClient {
  const options: RequestOptions & ConnectionOptions = {
    secureContext: createSecureContext({ ca }),
    headers: { authorization: `Bearer ${token}` },
  };
  return new KubeClient({ server, credentials: async () => options });
}

/** Connects through one named file, never through the user's defaults. With no `context`, the file's current one. */
export async function connectWithKubeconfig(file: string, context?: string): Promise<KubeClient> {
  const config = await readKubeconfig(file);
  if (context !== undefined) config.setCurrentContext(context);
  const cluster = config.getContextObject(config.getCurrentContext()) ? config.getCurrentCluster() : null;
  if (!cluster) {
    const known = config.getContexts().map(({ name }) => name);
    throw new InputError(`no context "${config.getCurrentContext()}"; it has ${known.join(", ") || "none"}`, { file });
  }
  const credentials = async (): Promise<RequestOptions> => {
    const options: RequestOptions = {};
    await config.applyToHTTPSOptions(options);
    // The library makes an agent for each request; ours keeps connections open.
    return cluster.proxyUrl ? options : { ...options, agent: undefined };
  };
  return new KubeClient({ server: cluster.server, credentials });
}

export async function readKubeconfig(file: string): Promise<KubeConfig> {
  // The library's index takes a second to import, for generated APIs that are of no use here.
  const { KubeConfig } = await import("@kubernetes/client-node/dist/config.js");
  const config = new KubeConfig();
  try {
    config.loadFromFile(file);
  } catch (error) {
    // A YAML error goes on to quote the file, credentials included.
    throw new InputError(`not a readable kubeconfig: ${messageOf(error).split("\n")[0]}`, { file });
  }
  return config;
}
