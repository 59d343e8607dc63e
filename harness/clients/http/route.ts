import { readFile } from "node:fs/promises";
import { rootCertificates } from "node:tls";

/** The names that Go, and so Helm and Sveltos, never reach through a proxy. */
export function isLoopback(hostname: string): boolean {
  return hostname === "localhost" || hostname === "[::1]" || /^127(\.\d{1,3}){3}$/.test(hostname);
}

/** Left to itself, undici would proxy loopback, and send HTTPS through the proxy for HTTP. */
export function proxyOptions({ hostname, protocol }: URL): { httpProxy: string; noProxy: string; httpsProxy: "" } {
  const setting = (name: string): string => process.env[name] || process.env[name.toUpperCase()] || "";
  const proxy = isLoopback(hostname) ? "" : setting(`${protocol.slice(0, -1)}_proxy`) || setting("all_proxy");
  // curl and Go take a bare `host:port` as plain HTTP.
  const httpProxy = proxy && !proxy.includes("://") ? `http://${proxy}` : proxy;
  if (httpProxy && !URL.canParse(httpProxy)) throw new Error("the proxy variable does not hold a URL");
  return { httpProxy, httpsProxy: "", noProxy: setting("no_proxy") };
}

/** Helm's users name a private CA in SSL_CERT_FILE, which Node ignores. */
export async function trustedCAs(): Promise<string[] | undefined> {
  const { SSL_CERT_FILE, NODE_EXTRA_CA_CERTS } = process.env;
  if (!SSL_CERT_FILE) return undefined;
  const files = NODE_EXTRA_CA_CERTS ? [SSL_CERT_FILE, NODE_EXTRA_CA_CERTS] : [SSL_CERT_FILE];
  return [...rootCertificates, ...(await Promise.all(files.map((file) => readFile(file, "utf8"))))];
}
