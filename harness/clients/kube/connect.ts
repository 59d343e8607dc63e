import type { RequestOptions } from "node:https";
import { type ConnectionOptions, createSecureContext } from "node:tls";
import { InputError } from "../../util/errors.ts";
import { trustedCAs } from "../http/route.ts";
import { KubeClient } from "./client.ts";
import { dataOrFile, readKubeconfig } from "./kubeconfig.ts";
import { loginAs } from "./login.ts";
import { proxyAgent } from "./proxy.ts";

export function connectWithToken(server: string, ca: string, token: string): KubeClient {
  const options: RequestOptions & ConnectionOptions = {
    secureContext: createSecureContext({ ca }),
    headers: { authorization: `Bearer ${token}` },
  };
  return new KubeClient({ server, credentials: async () => options });
}

/** Connects through one named file, never through the user's defaults. With no `context`, the file's current one. */
export async function connectWithKubeconfig(file: string, context?: string): Promise<KubeClient> {
  const { current, contexts } = readKubeconfig(file);
  const wanted = context ?? current;
  const found = contexts.find(({ name }) => name === wanted);
  if (!found)
    throw new InputError(`no context "${wanted}"; it has ${contexts.map(({ name }) => name).join(", ") || "none"}`, {
      file,
    });
  const { cluster, user } = found;
  if (!cluster?.server || !user)
    throw new InputError(`context "${wanted}" names a cluster or user that this file lacks`, { file });
  const { server } = cluster;
  if (!URL.canParse(server) || !server.startsWith("https://"))
    throw new InputError(`the server of context "${wanted}" is not an https URL`, { file });

  const ca = dataOrFile(cluster["certificate-authority-data"], cluster["certificate-authority"]);
  const tls: RequestOptions = {
    ca: ca ?? (await trustedCAs()),
    ...(cluster["tls-server-name"] && { servername: cluster["tls-server-name"] }),
    ...(cluster["insecure-skip-tls-verify"] && { rejectUnauthorized: false }),
  };
  const agent = await proxyAgent(new URL(server), { proxyUrl: cluster["proxy-url"], ca, file });
  const login = await loginAs(user, cluster, file);
  return new KubeClient({
    ...login,
    server,
    agent,
    credentials: async () => ({ ...tls, ...(await login.credentials()) }),
  });
}
