import type { Agent } from "node:http";
import { rootCertificates } from "node:tls";
import { InputError } from "../../util/errors.ts";
import { httpsProxyFor, trustedCAs } from "../http/route.ts";
import { KEEP_ALIVE } from "./transport.ts";

/** Undefined if the server is reached directly. `proxy-url` holds even for loopback, and whatever NO_PROXY says. */
export async function proxyAgent(
  server: URL,
  { proxyUrl, ca, file }: { proxyUrl: string | null | undefined; ca: Buffer | undefined; file: string },
): Promise<Agent | undefined> {
  const address = proxyUrl || httpsProxyFor(server);
  if (!address) return undefined;
  const proxy = URL.canParse(address) ? new URL(address) : undefined;
  if (proxy?.protocol === "http:" || proxy?.protocol === "https:") {
    const { HttpsProxyAgent } = await import("hpagent");
    // Go checks a proxy's certificate against the cluster's CA.
    const roots = await trustedCAs();
    const proxyRequestOptions = { ca: ca ? [ca.toString(), ...(roots ?? rootCertificates)] : roots };
    return new HttpsProxyAgent({ ...KEEP_ALIVE, proxy, proxyRequestOptions });
  }
  if (proxy?.protocol === "socks5:" || proxy?.protocol === "socks5h:") {
    const { SocksProxyAgent } = await import("socks-proxy-agent");
    // Go always leaves it to the proxy to resolve the name.
    return new SocksProxyAgent(proxy.href.replace(/^socks5:/, "socks5h:"), KEEP_ALIVE);
  }
  // The address may hold a password.
  const cause = "is not an http, https or socks5 URL";
  throw proxyUrl ? new InputError(`proxy-url ${cause}`, { file }) : new InputError(`HTTPS_PROXY ${cause}`);
}
