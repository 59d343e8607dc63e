import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { connect } from "node:net";
import { join } from "node:path";
import { httpProbe } from "../../clients/http/probe.ts";
import { canIsolate, isolate } from "../../host/isolate.ts";
import { freePort, freePorts } from "../../host/ports.ts";
import type { ProcessSpec } from "../../host/supervisor.ts";
import { schemalessDefinition } from "../../kube/definitions.ts";
import { type KubeObject, namespaceObject } from "../../kube/objects.ts";
import { ARGOCD_NAMESPACE, argocdAccess } from "../shared/argocd-objects.ts";
import { installObjects } from "../shared/install-objects.ts";
import type { Probe } from "../shared/probes.ts";
import { flags, newSecret, privateHome, startServer } from "../shared/server.ts";
import type { EmbeddedContext } from "./context.ts";
import { type ControlPlane, writeKubeconfig } from "./control-plane.ts";
import type { Toolset } from "./toolset.ts";

const EXPOSED_METRICS =
  "This machine allows no network namespace, so Argo CD's application controller, which has no setting for its " +
  "address, served its metrics on every interface.";

/** Redis, the repository server and the application controller: all that syncing needs. */
export async function startArgocd(
  context: EmbeddedContext,
  management: ControlPlane,
  programs: NonNullable<Toolset["argocd"]>,
  confinement: Record<string, string>,
): Promise<void> {
  const home = await privateHome(context, "argocd");
  const [password, serverKey] = [newSecret(context.supervisor), newSecret(context.supervisor)];
  const redisConfig = join(home.HOME, "redis.conf");
  const { redisPort } = await startServer(context, async () => {
    const redisPort = await freePort();
    const lines = ["bind 127.0.0.1", `port ${redisPort}`, `requirepass ${password}`, 'save ""'];
    await writeFile(redisConfig, lines.join("\n"), { mode: 0o600 });
    const spec = { name: "redis", command: programs.redis, args: [redisConfig], env: home };
    return { spec, isReady: redisProbe(redisPort), redisPort };
  });
  const env = {
    ...confinement,
    ...home,
    REDIS_PASSWORD: password,
    // By default all runs would share one file in /tmp. An abstract socket has no file to leave behind.
    ARGOCD_ASK_PASS_SOCK: `@fleetproof-${randomUUID()}`,
    ARGOCD_GPG_ENABLED: "false",
    ARGOCD_FAKE_IN_CLUSTER: "true",
    KUBECONFIG: await writeKubeconfig(management, "argocd", ARGOCD_NAMESPACE, "argocd"),
  };
  const part = (name: string, values: Parameters<typeof flags>[0]): ProcessSpec => ({
    name,
    command: programs.argocd,
    args: flags({ ...values, redis: `127.0.0.1:${redisPort}` }),
    env: { ...env, ARGOCD_BINARY_NAME: name },
  });
  const health = (port: number): Probe["check"] => httpProbe(`http://127.0.0.1:${port}/healthz`);

  const [isolable, { repoPort }] = await Promise.all([
    canIsolate(programs.bwrap),
    startServer(context, async () => {
      const [repoPort = 0, metrics = 0] = await freePorts(2);
      const spec = part("argocd-repo-server", {
        address: "127.0.0.1",
        port: repoPort,
        "metrics-address": "127.0.0.1",
        "metrics-port": metrics,
        "disable-tls": true,
      });
      return { spec, isReady: health(metrics), repoPort };
    }),
    installObjects(management.client, settings(serverKey), context.signal),
  ]);
  for (const object of argocdAccess()) await management.client.apply(object, { signal: context.signal });
  if (!isolable) context.accommodation(EXPOSED_METRICS);
  const reaches = [redisPort, repoPort, Number(new URL(management.server).port)];
  await startServer(context, async () => {
    const [metrics = 0, unserved = 0] = await freePorts(2);
    const spec = part("argocd-application-controller", {
      "repo-server": `127.0.0.1:${repoPort}`,
      "repo-server-plaintext": true,
      "commit-server": `127.0.0.1:${unserved}`,
      "metrics-port": metrics,
    });
    const isolation = { bwrap: programs.bwrap, reaches, serves: [metrics] };
    return { spec: isolable ? isolate(spec, isolation) : spec, isReady: health(metrics) };
  });
}

function settings(serverKey: string): KubeObject[] {
  const metadata = { namespace: ARGOCD_NAMESPACE, labels: { "app.kubernetes.io/part-of": "argocd" } };
  return [
    namespaceObject(ARGOCD_NAMESPACE),
    schemalessKind("Application"),
    schemalessKind("AppProject"),
    { apiVersion: "v1", kind: "ConfigMap", metadata: { ...metadata, name: "argocd-cm" } },
    {
      apiVersion: "v1",
      kind: "Secret",
      metadata: { ...metadata, name: "argocd-secret" },
      stringData: { "server.secretkey": serverKey },
    },
  ];
}

/** The binary does not carry its CRDs. */
function schemalessKind(kind: string): KubeObject {
  return schemalessDefinition({ apiVersion: "argoproj.io/v1alpha1", kind });
}

/** Even a refusal to talk without the password shows that it is serving. */
function redisProbe(port: number): Probe["check"] {
  return async (signal) => {
    const socket = connect(port, "127.0.0.1");
    socket.write("PING\r\n");
    await once(socket, "data", { signal }).finally(() => socket.destroy());
  };
}
