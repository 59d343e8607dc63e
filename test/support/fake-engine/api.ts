import { startRegistry } from "../../../harness/providers/shared/crane.ts";
import { addContainer, containerNamed, INFO, type World } from "./world.ts";

/** Answers what testcontainers asks of Docker's API, with a status and a body. A started container is a real registry. */
export async function api(world: World, method: string, url: URL, body): Promise<[number, unknown]> {
  const route = `${method} ${decodeURIComponent(url.pathname)}`;
  const [, id, action] = /^\w+ \/(?:containers|images)\/(.+)\/(\w+)$/.exec(route) ?? [];
  if (world.failing?.test(route)) throw new Error("the test made this fail");
  if (route === "GET /info") return [200, INFO];
  if (route.startsWith("GET /images/"))
    return world.images.has(id ?? "") ? [200, { Config: {} }] : [404, { message: `No such image: ${id}` }];
  if (route === "POST /images/create") {
    const tag = url.searchParams.get("tag") ?? "";
    world.images.add(`${url.searchParams.get("fromImage")}${tag.startsWith("sha256:") ? "@" : ":"}${tag}`);
    return [200, { status: "Pulled" }];
  }
  if (route === "POST /containers/create") {
    if (!world.networks.has(body.HostConfig.NetworkMode)) return [404, { message: "network not found" }];
    const container = addContainer(world, url.searchParams.get("name") ?? "", body.Image, body.Labels);
    container.request = body;
    return [201, { Id: container.name }];
  }
  if (action === "start") {
    const container = containerNamed(world, id);
    const { supervisor } = world.context;
    const named = { ...supervisor, start: (spec) => supervisor.start({ ...spec, name: container.name }) };
    container.processes.push(container.name);
    container.port = Number(
      new URL(await startRegistry({ ...world.context, supervisor: named }, world.tools.crane)).port,
    );
    return [204, undefined];
  }
  if (action === "json") {
    const { name, labels, address, port, request } = containerNamed(world, id);
    const now = new Date().toISOString();
    const NetworkSettings = {
      Ports: { "5000/tcp": [{ HostIp: "127.0.0.1", HostPort: `${port}` }] },
      Networks: { [request?.HostConfig.NetworkMode ?? ""]: { NetworkID: "fake", IPAddress: address } },
    };
    const State = { Status: "running", Running: true, StartedAt: now, FinishedAt: now };
    return [200, { Id: name, Name: name, Config: { Labels: labels }, ...request, State, NetworkSettings }];
  }
  throw new Error(`the fake engine does not know: ${route}`);
}
