import { readFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { ownScript } from "../../host/own-script.ts";
import { runUnder } from "../../host/run-to-end.ts";
import type { KubeObject } from "../../kube/objects.ts";
import { REGISTRY_PORT, REGISTRY_SERVICE, registryService } from "../shared/registry-service.ts";
import { componentOf } from "./components.ts";
import { willMakeContainers } from "./containers.ts";
import type { KindContext } from "./context.ts";
import { withinLimit } from "./limit.ts";
import { NETWORK, registryName } from "./names.ts";

export interface Registry {
  /** For the harness. */
  url: string;
  /** On the network of the nodes, for pods. */
  address: string;
}

/** Call once a cluster exists, since the first create makes the network. `mounts` are read-only, by the path inside. */
export async function startRegistry(
  context: KindContext,
  role: "oci" | "images",
  mounts: Record<string, string> = {},
): Promise<Registry> {
  const { engine, supervisor, runId, registryImage } = context;
  const name = registryName(runId, role);
  const resultFile = join(supervisor.workDir, `registry-${role}.json`);
  willMakeContainers(context, `container ${name}`, [name], registryImage.reference);
  const { command, args } = ownScript(new URL("./registry-main.ts", import.meta.url));
  const env = {
    ...engine.env,
    // With the user's home, `.testcontainers.properties` could name another engine than that of the nodes.
    HOME: supervisor.workDir,
    DOCKER_CONFIG: engine.env.DOCKER_CONFIG ?? join(homedir(), ".docker"),
    // The engine has the image under just this name.
    TESTCONTAINERS_HUB_IMAGE_NAME_PREFIX: "",
    TESTCONTAINERS_HOST_OVERRIDE: "127.0.0.1",
  };
  const own = [registryImage.reference, name, NETWORK, resultFile, JSON.stringify(mounts)];
  const spec = { name: `Starting container ${name}`, command, args: [...args, ...own], env };
  await withinLimit(`container ${name}`, context, (signal) => runUnder(supervisor, spec, signal));
  if (engine.standIn === undefined) context.component(componentOf(registryImage.source, registryImage.digest));
  const { port, address } = JSON.parse(await readFile(resultFile, "utf8")) as { port: number; address: string };
  return { url: `http://127.0.0.1:${port}`, address };
}

/** Sends the pods that ask for the registry's fixed name to the container. */
export function registryObjects({ url, address }: Registry): KubeObject[] {
  const { namespace, name } = REGISTRY_SERVICE;
  const endpoints = {
    apiVersion: "discovery.k8s.io/v1",
    kind: "EndpointSlice",
    metadata: {
      namespace,
      name,
      labels: { "kubernetes.io/service-name": name, "endpointslice.kubernetes.io/managed-by": "fleetproof" },
    },
    addressType: "IPv4",
    endpoints: [{ addresses: [address], conditions: { ready: true } }],
    ports: [{ name: "", port: REGISTRY_PORT, protocol: "TCP" }],
  };
  return [...registryService(url), endpoints];
}
