import { once } from "node:events";
import { createServer, type IncomingMessage, type RequestListener, type ServerResponse } from "node:http";
import { createServer as createHttpsServer, type ServerOptions } from "node:https";
import type { AddressInfo } from "node:net";
import { stringify } from "yaml";
import { HELM_CHART_LAYER, OCI_MANIFEST } from "../../harness/artifacts/artifact.ts";
import { archiveOfChart } from "../../harness/artifacts/chart.ts";
import { digestOf } from "../../harness/util/digest.ts";
import { tinyChart } from "../support/chart-repository.ts";
import { LOGIN } from "../support/registry.ts";

export const ARCHIVE = await archiveOfChart(tinyChart("app", "1.0.0"));
export const BASIC = `Basic ${Buffer.from(`${LOGIN.username}:${LOGIN.password}`).toString("base64")}`;
const OCI_INDEX = "application/vnd.oci.image.index.v1+json";

export async function listen(listener: RequestListener, tls?: ServerOptions) {
  const server = tls ? createHttpsServer(tls, listener) : createServer(listener);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  const host = `127.0.0.1:${port}`;
  return {
    host,
    port,
    url: `${tls ? "https" : "http"}://${host}`,
    stop: () => void server.close().closeAllConnections(),
  };
}

/** Serves an index whose one entry has these fields, and the chart at any path that ends in `.tgz`. */
export function indexed(entry: object = {}, archive = ARCHIVE): RequestListener {
  const app = [{ apiVersion: "v2", name: "app", version: "1.0.0", urls: ["app.tgz"], ...entry }];
  return ({ url = "" }, response) => {
    if (url.startsWith("/index.yaml")) response.end(stringify({ apiVersion: "v1", entries: { app } }));
    else if (/\.tgz(\?|$)/.test(url)) response.end(archive);
    else response.writeHead(404).end();
  };
}

export function only(allows: (request: IncomingMessage) => unknown, inner: RequestListener): RequestListener {
  return (request, response) => {
    if (allows(request)) inner(request, response);
    else response.writeHead(401, { "www-authenticate": 'Basic realm="test"' }).end();
  };
}

export const withLogin = (inner: RequestListener) => only(({ headers }) => headers.authorization === BASIC, inner);

/** Gives tokens only for this scope, which its challenge names. */
export function withToken(scope: string, inner: RequestListener): RequestListener {
  return (request, response) => {
    const url = new URL(request.url ?? "", `https://${request.headers.host}`);
    if (url.pathname === "/token") {
      const token = url.searchParams.getAll("scope").includes(scope) ? "wide" : "narrow";
      return withLogin(() => response.end(JSON.stringify({ token })))(request, response);
    }
    if (request.headers.authorization === "Bearer wide" || (url.pathname === "/v2/" && request.headers.authorization))
      return inner(request, response);
    response.writeHead(401, {
      "www-authenticate": `Bearer realm="${url.origin}/token",service="test",scope="${scope}"`,
    });
    response.end();
  };
}

/** A registry's pages. The chart is `c/app:1.0.0`, under `depth` image indexes that also list an image. */
export function registryOf({ depth = 0, layerType = HELM_CHART_LAYER, archives = [ARCHIVE] } = {}) {
  const pages = new Map<string, { mediaType: string; bytes: Buffer }>();
  const put = (mediaType: string, content: Buffer | object) => {
    const bytes = Buffer.isBuffer(content) ? content : Buffer.from(JSON.stringify(content));
    pages.set(digestOf(bytes), { mediaType, bytes });
    return { mediaType, digest: digestOf(bytes), size: bytes.length };
  };
  const manifest = (mediaType: string, fields: object) => put(mediaType, { schemaVersion: 2, mediaType, ...fields });
  const config = put("application/vnd.cncf.helm.config.v1+json", { apiVersion: "v2", name: "app", version: "1.0.0" });
  const provenance = put("application/vnd.cncf.helm.chart.provenance.v1.prov", Buffer.from("signed"));
  const image = manifest(OCI_MANIFEST, {
    config: put("application/vnd.oci.image.config.v1+json", {}),
    layers: [put("application/vnd.oci.image.layer.v1.tar+gzip", Buffer.from("image"))],
  });
  let tops = archives.map((each) => manifest(OCI_MANIFEST, { config, layers: [provenance, put(layerType, each)] }));
  for (let level = 0; level < depth; level++) tops = [manifest(OCI_INDEX, { manifests: [image, ...tops] })];
  const digest = tops[0]?.digest ?? "";
  const listener = ({ url = "" }: IncomingMessage, response: ServerResponse) => {
    if (url === "/v2/") return void response.end("{}");
    const reference = /^\/v2\/c\/app\/(?:manifests|blobs)\/(.+)$/.exec(url)?.[1] ?? "";
    const key = reference === "1.0.0" ? digest : reference;
    const page = pages.get(key);
    if (!page) return void response.writeHead(404).end('{"errors":[{"code":"MANIFEST_UNKNOWN"}]}');
    const headers = { "content-type": page.mediaType, "content-length": page.bytes.length };
    response.writeHead(200, { ...headers, "docker-content-digest": key }).end(page.bytes);
  };
  return { listener, digest, pages };
}
