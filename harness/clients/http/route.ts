import { readFile } from "node:fs/promises";
import { BlockList, isIP } from "node:net";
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

/** The proxy that kubectl takes from the environment. Go reads the upper case first, and never ALL_PROXY. */
export function httpsProxyFor({ hostname, port }: URL): string | undefined {
  const { HTTPS_PROXY, https_proxy, NO_PROXY, no_proxy } = process.env;
  const proxy = HTTPS_PROXY || https_proxy;
  const rules = (NO_PROXY || no_proxy || "").toLowerCase().split(",");
  const host = hostname.replace(/^\[|\]$/g, "");
  if (!proxy || isLoopback(hostname) || rules.some((rule) => exempts(rule.trim(), host, port || "443")))
    return undefined;
  return proxy.includes("://") ? proxy : `http://${proxy}`;
}

/** A rule of NO_PROXY is `*`, a CIDR range, an address, a domain, or with a leading dot only its subdomains. */
function exempts(rule: string, host: string, port: string): boolean {
  if (rule === "*") return true;
  const [, range, bits] = /^(.+)\/(\d+)$/.exec(rule) ?? [];
  if (range) return isInRange(host, range, Number(bits));
  const [, name = rule, onlyPort] = /^\[(.+)\]:(\d*)$/.exec(rule) ?? /^([^:]*):(\d*)$/.exec(rule) ?? [];
  if (!name || (onlyPort && onlyPort !== port)) return false;
  if (isIP(host) || isIP(name)) return isInRange(host, name);
  const domain = name.replace(/^\*\./, ".");
  return domain.startsWith(".") ? host.endsWith(domain) : `.${host}`.endsWith(`.${domain}`);
}

function isInRange(host: string, address: string, bits?: number): boolean {
  const familyOf = (one: string): "ipv4" | "ipv6" => (isIP(one) === 4 ? "ipv4" : "ipv6");
  const width = isIP(address) === 4 ? 32 : 128;
  if (!isIP(host) || !isIP(address) || (bits ?? width) > width) return false;
  const range = new BlockList();
  range.addSubnet(address, bits ?? width, familyOf(address));
  return range.check(host, familyOf(host));
}

/** The variables that decide how a server is reached. */
export function routeSettings(): Record<string, string | undefined> {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => /_proxy$|^SSL_CERT_FILE$/i.test(name)));
}

/** Helm's users name a private CA in SSL_CERT_FILE, which Node ignores. */
export async function trustedCAs(): Promise<string[] | undefined> {
  const { SSL_CERT_FILE, NODE_EXTRA_CA_CERTS } = process.env;
  if (!SSL_CERT_FILE) return undefined;
  const files = NODE_EXTRA_CA_CERTS ? [SSL_CERT_FILE, NODE_EXTRA_CA_CERTS] : [SSL_CERT_FILE];
  return [...rootCertificates, ...(await Promise.all(files.map((file) => readFile(file, "utf8"))))];
}
