import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { httpProbe } from "../../clients/http/probe.ts";
import { REGISTRY_HOST } from "../../kube/objects.ts";
import { isFluxOrigin } from "../../sources/identity.ts";
import { digestOf } from "../../util/digest.ts";
import type { FleetRequest } from "../provider.ts";
import type { ServerContext } from "../shared/server.ts";
import { planLoopbackOrigins } from "./mirror-loopback.ts";
import { type Page, pagesOf } from "./mirror-routes.ts";
import { type MirrorConfig, PROBE_HOST } from "./mirror-server.ts";
import { startOwnServer } from "./own-server.ts";
import { selfSigned } from "./serving-certificate.ts";

type MirrorRequest = Pick<FleetRequest, "sources"> & ServerContext & { registryUrl: string };

/**
 * Starts the proxy that serves the locked charts and files under their real names, and the registry under its fixed one.
 * Gives the variables that confine a Go program to it, and to loopback.
 */
export async function startMirror(request: MirrorRequest): Promise<Record<string, string>> {
  const { sources, registryUrl, supervisor, signal } = request;
  const served = sources.filter((source) => !isFluxOrigin(source.request));
  const directory = join(supervisor.workDir, "mirror");
  await mkdir(directory, { recursive: true });
  const { takeOver } = await planLoopbackOrigins(served, signal);
  const pages = await savePages(await pagesOf(served), directory);
  const hostnames = [...new Set(Object.keys(pages).map((url) => new URL(url).hostname.replace(/^\[|\]$/g, "")))];
  const tls = hostnames.length > 0 ? await selfSigned(hostnames) : undefined;
  const caFile = join(directory, "ca.crt");
  await writeFile(caFile, tls?.cert ?? "");

  const registry = { fixedHost: REGISTRY_HOST, url: registryUrl };
  const settings: MirrorConfig = { pages, tls, registry, takeOver };
  const script = new URL("./mirror-main.ts", import.meta.url);
  const port = await startOwnServer(request, { name: "mirror", script, settings, env: {} });
  const proxy = `http://127.0.0.1:${await port()}`;
  request.probes?.push({ name: "mirror", check: httpProbe(`${proxy}/v2/`, { headers: { host: PROBE_HOST } }) });
  return { HTTP_PROXY: proxy, HTTPS_PROXY: proxy, SSL_CERT_FILE: caFile };
}

/** The mirror has its own copies, so that clearing the cache does not break a kept fleet. */
async function savePages(pages: Map<string, Page>, directory: string): Promise<MirrorConfig["pages"]> {
  const saved: MirrorConfig["pages"] = {};
  for (const [url, { type, bytes }] of pages) {
    const digest = digestOf(bytes);
    const file = join(directory, digest.replace(":", "-"));
    await writeFile(file, bytes);
    saved[url] = { type, file, digest };
  }
  return saved;
}
