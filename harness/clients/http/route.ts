import { readFile } from "node:fs/promises";
import type { RequestOptions } from "node:https";
import { rootCertificates } from "node:tls";
import { getProxyForUrl } from "proxy-from-env";

/** The names that Go, and so Helm and Sveltos, never reach through a proxy. */
export function isLoopback(hostname: string): boolean {
  return hostname === "localhost" || hostname === "[::1]" || /^127(\.\d{1,3}){3}$/.test(hostname);
}

/** How to reach a URL: through the proxy that the environment names, trusting the authorities that it adds. */
export async function routeTo(url: URL): Promise<RequestOptions> {
  const trust = url.protocol === "https:" ? await extraAuthorities() : {};
  const proxy = isLoopback(url.hostname) ? "" : proxyFor(url);
  if (!proxy) return trust;
  if (url.protocol === "https:") {
    const { HttpsProxyAgent } = await import("https-proxy-agent");
    return { ...trust, agent: new HttpsProxyAgent(proxy, trust) };
  }
  const { HttpProxyAgent } = await import("http-proxy-agent");
  return { agent: new HttpProxyAgent(proxy) };
}

function proxyFor(url: URL): string {
  const proxy = getProxyForUrl(url.href);
  // The library lends a bare `host:port` the target's scheme; curl and Go take it as plain HTTP.
  const bare = proxy.replace(/^https:\/\//, "");
  const wasBare = Object.entries(process.env).some(([name, value]) => /proxy$/i.test(name) && value === bare);
  const address = wasBare && bare !== proxy ? `http://${bare}` : proxy;
  // A parser's own error would repeat the address, which may hold a password.
  if (address && !URL.canParse(address)) throw new Error("the proxy variable does not hold a URL");
  return address;
}

/** Helm's users name a private authority in SSL_CERT_FILE, which Node ignores. */
async function extraAuthorities(): Promise<{ ca?: string[] }> {
  const { SSL_CERT_FILE, NODE_EXTRA_CA_CERTS } = process.env;
  if (!SSL_CERT_FILE) return {};
  const files = NODE_EXTRA_CA_CERTS ? [SSL_CERT_FILE, NODE_EXTRA_CA_CERTS] : [SSL_CERT_FILE];
  return { ca: [...rootCertificates, ...(await Promise.all(files.map((file) => readFile(file, "utf8"))))] };
}
