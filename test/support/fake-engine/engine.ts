import { once, setMaxListeners } from "node:events";
import { mkdir, mkdtemp, readFile, rm, symlink, writeFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { cacheDir } from "../../../harness/host/cache.ts";
import { openSupervisor } from "../../../harness/host/open-supervisor.ts";
import { startEtcd } from "../../../harness/providers/embedded/etcd.ts";
import type { StandIns } from "../../../harness/providers/embedded/stand-ins/contract.ts";
import { startStandIns } from "../../../harness/providers/embedded/stand-ins/start.ts";
import { provideToolset } from "../../../harness/providers/embedded/toolset.ts";
import { messageOf } from "../../../harness/util/errors.ts";
import { fleetNeeds } from "../fleet.ts";
import { pushImage } from "../images.ts";
import { programPath } from "../programs.ts";
import { startOpenRegistry } from "../registry.ts";
import { api } from "./api.ts";
import { command } from "./commands.ts";
import { fakeNetwork } from "./network.ts";
import type { World } from "./world.ts";

/**
 * A container engine for one run of the kind provider, on a socket of its own. Its nodes are embedded API servers.
 * Under `env`, PATH holds the fake `docker` alone, and every setting that names an engine names this one.
 */
export async function startFakeEngine() {
  const over = new AbortController();
  const { signal } = over;
  setMaxListeners(0, signal);
  const tools = await provideToolset(fleetNeeds(), {}, { progress: console.error, signal });
  const [kubeadm] = await Promise.all([programPath("kubeadm"), programPath("kind")]);
  const folder = await mkdtemp(join(tmpdir(), "fake-engine-"));
  const supervisor = await openSupervisor("fake-engine");
  const context = { supervisor, signal };
  const network = fakeNetwork(() => world);
  await once(network.listen(0, "127.0.0.1"), "listening");
  const proxy = `http://127.0.0.1:${(network.address() as AddressInfo).port}`;
  let backing: Promise<StandIns> | undefined;
  const host = { supervisor, signal, runPods: [], agentsInManagement: false, component: () => undefined };
  const world: World = {
    ...{ context, folder, tools, kubeadm, containers: new Map(), images: new Set(), networks: new Set() },
    ...{
      calls: [],
      reserved: new Set(),
      inotifyInstances: 512,
      addresses: 1,
      network: { HTTP_PROXY: proxy, HTTPS_PROXY: proxy },
    },
    backing: () =>
      (backing ??= startEtcd(context, tools.etcd).then(() =>
        startStandIns({ ...host, classification: "none", sveltosVersion: tools.controllers[0].version }),
      )),
  };
  const socket = join(folder, "engine.sock");
  const server = createServer((request, response) => void answer(world, request, response));
  await once(server.listen(socket), "listening");

  const images = await startOpenRegistry();
  await Promise.all(
    Object.entries({ "addon-controller": "v1.12.0", argocd: "v3.4.3", pause: "fake" }).map(([path, tag]) =>
      pushImage(images.url, path, tag),
    ),
  );
  const env = {
    ...(await engineEnvironment(folder, socket)),
    FLEETPROOF_IMAGE_MIRROR: `example.test=${images.url}`,
    FLEETPROOF_IMAGE: "registry.k8s.io/pause=example.test/pause:fake",
  };
  const shim = fileURLToPath(new URL("docker.mjs", import.meta.url));
  const script = `#!/bin/sh\nFAKE_CONTEXT_HOST='unix://${socket}' exec '${process.execPath}' '${shim}' "$@"\n`;
  await writeFile(join(env.PATH, "docker"), script, { mode: 0o700 });
  const stop = async () => {
    over.abort();
    await Promise.all([supervisor.reap(), images.stop()]);
    for (const it of [server, network]) it.close().closeAllConnections();
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  };
  return { world, env, images, stop, sveltosManifest: () => sveltosManifest(world) };
}

/** With an empty PATH. */
export async function engineEnvironment(folder: string, socket: string) {
  const [PATH, HOME] = [join(folder, "bin"), join(folder, "home")];
  const cache = join(folder, "cache");
  await Promise.all([mkdir(PATH), mkdir(HOME), mkdir(cache)]);
  await symlink(join(cacheDir(), "programs"), join(cache, "programs"));
  return {
    PATH,
    HOME,
    DOCKER_HOST: `unix://${socket}`,
    DOCKER_CONTEXT: "",
    DOCKER_CONFIG: join(HOME, ".docker"),
    XDG_RUNTIME_DIR: HOME,
    TESTCONTAINERS_DOCKER_SOCKET_OVERRIDE: socket,
    TESTCONTAINERS_HUB_IMAGE_NAME_PREFIX: "",
    KUBECONFIG: join(HOME, "kubeconfig"),
    XDG_CONFIG_HOME: HOME,
    FLEETPROOF_CACHE: cache,
    FLEETPROOF_STATE: join(folder, "state"),
  };
}

async function answer(world: World, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const body = JSON.parse((await text(request)) || "null");
  const url = new URL(request.url ?? "", "http://engine");
  const send = (status: number, value: unknown) =>
    void response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(value));
  if (url.pathname !== "/fake/command") {
    world.calls.push(`${request.method} ${url.pathname}`);
    return send(...(await api(world, request.method ?? "", url, body).catch(failure)));
  }
  world.calls.push(`docker ${body.args.join(" ")}`);
  try {
    const output = await command(world, body.args, Buffer.from(body.input, "base64"));
    const { stdout, exitCode = 0 } = typeof output === "string" ? { stdout: output.replace(/[^\n]$/, "$&\n") } : output;
    send(200, { stdout: Buffer.from(stdout).toString("base64"), stderr: "", status: exitCode });
  } catch (error) {
    send(200, { stdout: "", stderr: `${messageOf(error)}\n`, status: 1 });
  }
}

function failure(error: unknown): [number, unknown] {
  return [500, { message: messageOf(error) }];
}

/** The controller's own CRDs and roles, and a small likeness of the rest of upstream's manifest. Gives its path. */
async function sveltosManifest({ folder, tools }: World): Promise<string> {
  const objects = JSON.parse(await readFile(tools.controllers[0].objects.path, "utf8"));
  const rest = await readFile(new URL("sveltos.yaml", import.meta.url), "utf8");
  const file = join(folder, "sveltos.yaml");
  await writeFile(file, [rest, ...objects.map((object) => JSON.stringify(object))].join("\n---\n"));
  return file;
}
