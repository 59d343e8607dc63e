import { createServer, type Server } from "node:http";
import { connect } from "node:net";
import { valueAt } from "../../../harness/util/field-path.ts";
import { relay } from "../registry.ts";
import type { World } from "./world.ts";

/** The `kind` network, as a proxy: it knows containers by name, and Services by their EndpointSlices. */
export function fakeNetwork(world: () => World): Server {
  const server = createServer(async (request, response) => {
    const url = new URL(request.url ?? "", "http://none");
    // No image runs, so this answers for the readiness endpoint of Sveltos's pods.
    if (url.pathname === "/readyz") {
      world().calls.push(`pod ${url.pathname}`);
      return void response.end("ok");
    }
    const port = await portOfService(world(), url).catch(() => undefined);
    if (port) relay(request, response, `http://127.0.0.1:${port}`);
    else response.writeHead(502).end();
  });
  return server.on("connect", (request, client, head) => {
    const port = world().containers.get(request.url?.replace(/:6443$/, "") ?? "")?.port;
    client.on("error", () => undefined);
    if (!port) return void client.end("HTTP/1.1 502 No such container\r\n\r\n");
    const upstream = connect(port, "127.0.0.1").on("error", () => client.destroy());
    client.write("HTTP/1.1 200 OK\r\n\r\n");
    upstream.write(head);
    client.pipe(upstream).pipe(client);
  });
}

async function portOfService({ containers }: World, url: URL): Promise<number | undefined> {
  const [name = "", namespace, zone] = url.hostname.split(".");
  const client = [...containers.values()].find((it) => it.plane && it.name.includes("-management-"))?.plane?.client;
  if (zone !== "svc" || !client) return undefined;
  const service = await client.get({ apiVersion: "v1", kind: "Service", namespace, name });
  const labelSelector = `kubernetes.io/service-name=${name}`;
  const slices = { apiVersion: "discovery.k8s.io/v1", kind: "EndpointSlice", namespace, labelSelector };
  const [slice] = (await client.list(slices)).items;
  if (![valueAt(service, "spec.ports[0].port"), valueAt(slice, "ports[0].port")].every((it) => `${it}` === url.port))
    return undefined;
  return [...containers.values()].find(({ address }) => address === valueAt(slice, "endpoints[0].addresses[0]"))?.port;
}
