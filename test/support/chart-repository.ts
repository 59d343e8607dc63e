import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { createServer as createHttpsServer } from "node:https";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { stringify } from "yaml";
import { archiveOfChart } from "../../harness/artifacts/chart.ts";
import type { LocalChart } from "../../harness/artifacts/local-chart.ts";
import { selfSigned } from "../../harness/providers/embedded/serving-certificate.ts";
import { digestOf, digestOfJson } from "../../harness/util/digest.ts";
import { relay, serve } from "./registry.ts";

/** A chart of one ConfigMap, named after the release, whose `data.edition` tells its bytes from another's. */
export function tinyChart(name: string, version: string, edition = "first"): LocalChart {
  const files = {
    "Chart.yaml": `apiVersion: v2\nname: ${name}\nversion: ${version}\n`,
    "templates/config.yaml": `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: {{ .Release.Name }}\ndata:\n  edition: ${edition}\n`,
  };
  return { name, version, files, digest: digestOfJson(files) };
}

/** A Helm index repository on loopback, at `<url>/charts`. It also answers as a plain proxy, for any host. */
export async function startChartRepository(charts: LocalChart[]) {
  const files = new Map<string, Buffer | string>();
  const requests: string[] = [];
  async function publish(published: LocalChart[]) {
    const entries: Record<string, object[]> = {};
    for (const chart of published) {
      const { name, version } = chart;
      const archive = await archiveOfChart(chart);
      const file = `files/${name}-${version}.tgz`;
      files.set(`/charts/${file}`, archive);
      entries[name] = [...(entries[name] ?? []), { name, version, digest: digestOf(archive).slice(7), urls: [file] }];
    }
    files.set("/charts/index.yaml", stringify({ apiVersion: "v1", entries }, { indentSeq: false }));
  }
  await publish(charts);
  const server = await serve(({ url = "" }, response) => {
    requests.push(url);
    const body = files.get(new URL(url, "http://localhost").pathname);
    response.writeHead(body === undefined ? 404 : 200).end(body);
  });
  return { ...server, repository: `${server.url}/charts`, files, requests, publish };
}

/**
 * Gives servers on loopback HTTPS names, by way of a proxy that leads nowhere else. `env` points a program at it.
 * Its certificate is written to `folder`.
 */
export async function startHttpsFront(origins: Record<string, string>, folder: string) {
  const certificate = await selfSigned(Object.keys(origins));
  const SSL_CERT_FILE = join(folder, "authority.crt");
  await writeFile(SSL_CERT_FILE, certificate.cert);
  const requests: string[] = [];
  const https = createHttpsServer(certificate, (request, response) => {
    const origin = origins[request.headers.host ?? ""];
    if (origin) relay(request, response, origin);
    else response.writeHead(421).end();
  });
  const proxy = createServer().on("connect", ({ url = "" }, socket) => {
    requests.push(url);
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    https.emit("connection", socket);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  const env = { SSL_CERT_FILE, HTTPS_PROXY: url, https_proxy: url, NO_PROXY: "", no_proxy: "" };
  return { env, requests, stop: () => void proxy.close() };
}
