import { once } from "node:events";
import { mkdir, writeFile } from "node:fs/promises";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { ownScript } from "../../host/own-script.ts";
import type { Supervisor } from "../../host/supervisor.ts";
import { REGISTRY_HOST } from "../../kube/objects.ts";
import type { FetchedSource } from "../../sources/fetched.ts";
import { digestOf } from "../../util/digest.ts";
import { RigError } from "../../util/errors.ts";
import { planLoopbackOrigins } from "./mirror-loopback.ts";
import { chartsAmong, type Page, pagesOf } from "./mirror-routes.ts";
import type { MirrorConfig } from "./mirror-server.ts";
import { selfSigned } from "./serving-certificate.ts";

export interface MirrorRequest {
  sources: FetchedSource[];
  registryUrl: string;
  supervisor: Supervisor;
  signal: AbortSignal;
}

export interface Mirror {
  /** Confines a Go program to the mirror, and to loopback. */
  env: Record<string, string>;
}

/** Starts the proxy that serves the locked charts under their real names, and the registry under its fixed one. */
export async function startMirror({ sources, registryUrl, supervisor, signal }: MirrorRequest): Promise<Mirror> {
  const charts = chartsAmong(sources);
  const folder = join(supervisor.workDir, "mirror");
  await mkdir(folder, { recursive: true });
  const { takeOver } = await planLoopbackOrigins(charts, signal);
  const pages = await savePages(await pagesOf(charts), folder);
  const hostnames = [...new Set(Object.keys(pages).map((url) => new URL(url).hostname.replace(/^\[|\]$/g, "")))];
  const tls = hostnames.length > 0 ? await selfSigned(hostnames) : undefined;
  const authorityFile = join(folder, "ca.crt");
  await writeFile(authorityFile, tls?.cert ?? "");

  const registry = { fixedHost: REGISTRY_HOST, url: registryUrl };
  const proxy = `http://127.0.0.1:${await launch({ pages, tls, registry, takeOver }, folder, supervisor, signal)}`;
  return { env: { HTTP_PROXY: proxy, HTTPS_PROXY: proxy, SSL_CERT_FILE: authorityFile } };
}

/** The mirror has its own copies, so that clearing the cache does not break a kept fleet. */
async function savePages(pages: Map<string, Page>, folder: string): Promise<MirrorConfig["pages"]> {
  const saved: MirrorConfig["pages"] = {};
  for (const [url, { type, bytes }] of pages) {
    const digest = digestOf(bytes);
    const file = join(folder, digest.replace(":", "-"));
    await writeFile(file, bytes);
    saved[url] = { type, file, digest };
  }
  return saved;
}

/** Resolves to the proxy's port, which the process reports once it listens. */
async function launch(
  config: Omit<MirrorConfig, "reportTo">,
  folder: string,
  supervisor: Supervisor,
  signal: AbortSignal,
): Promise<string> {
  const reports = createServer();
  try {
    await once(reports.listen(0, "127.0.0.1"), "listening");
    const file = join(folder, "config.json");
    const reportTo = (reports.address() as AddressInfo).port;
    await writeFile(file, JSON.stringify({ ...config, reportTo }), { mode: 0o600 });
    const { command, args } = ownScript(new URL("./mirror-main.ts", import.meta.url));
    const child = await supervisor.start({ name: "mirror", command, args: [...args, file], env: {} });
    return await Promise.race([
      once(reports, "connection", { signal }).then(([socket]) => text(socket as Socket)),
      child.ended.then((account) => Promise.reject(new RigError(`The chart mirror did not start: ${account}`))),
    ]);
  } finally {
    reports.close();
  }
}
