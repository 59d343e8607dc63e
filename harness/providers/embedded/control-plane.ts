import { generateKeyPairSync } from "node:crypto";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { httpProbe } from "../../clients/http/probe.ts";
import type { KubeClient } from "../../clients/kube/client.ts";
import { connectWithToken } from "../../clients/kube/connect.ts";
import { freePort } from "../../host/ports.ts";
import type { ProcessSpec } from "../../host/supervisor.ts";
import { MANAGEMENT, namespaceObject } from "../../kube/objects.ts";
import { auditFlags, auditPolicy } from "../shared/audit-policy.ts";
import { SWITCHED_OFF_NOTE } from "../shared/found-components.ts";
import { kubeconfigText, type TokenAccess } from "../shared/kubeconfig-text.ts";
import { flags, type ServerContext, startServer } from "../shared/server.ts";
import { ETCD_URL, prefixOf } from "./etcd.ts";
import { newTokens, SVELTOS_USERS, type Tokens, tokenFile, type UserKey } from "./identities.ts";
import type { ServingCertificate } from "./serving-certificate.ts";
import { CONTROLLERS, SWITCHED_OFF } from "./switched-off.ts";

/** What all of a fleet's control planes share. */
export interface PlaneSetting {
  certificate: ServingCertificate;
  /** Proxy variables, so that no call to a conversion webhook or an APIService leaves the machine. */
  confinement: Record<string, string>;
  /** Trades speed for memory. */
  large: boolean;
}

export interface ControlPlane {
  name: string;
  directory: string;
  server: string;
  ca: string;
  tokens: Tokens;
  auditLog: string;
  /** What a snapshot gave it, by `<resource>.<group>`. */
  restored?: Record<string, number>;
  /** As the harness. */
  client: KubeClient;
}

const ACCOUNT_KEY = "accounts.key";

/** The same for every API server. A flag that may change what one stores belongs here, in the key of its snapshot. */
export const API_SERVER_FLAGS = {
  "advertise-address": "127.0.0.1",
  "endpoint-reconciler-type": "none",
  // etcd is shared, so one cluster's compaction would break the watches of another.
  "etcd-compaction-interval": 0,
  "etcd-count-metric-poll-period": 0,
  "anonymous-auth": false,
  "authorization-mode": "RBAC",
  "service-account-issuer": "https://kubernetes.default.svc",
  "service-cluster-ip-range": "10.96.0.0/16",
  "disable-admission-plugins": SWITCHED_OFF.admissionPlugins.join(","),
  "allow-privileged": true,
  "enable-priority-and-fairness": false,
};

export async function startApiServer(
  context: ServerContext,
  setting: PlaneSetting,
  name: string,
  command: string,
): Promise<ControlPlane> {
  const directory = join(context.supervisor.workDir, "clusters", name);
  await mkdir(directory, { recursive: true });
  const tokens = newTokens(context.supervisor);
  const { privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  const accountKey = await writePrivate(directory, ACCOUNT_KEY, privateKey.export({ type: "sec1", format: "pem" }));
  const policy = await writePrivate(directory, "audit-policy.json", JSON.stringify(auditPolicy(SVELTOS_USERS)));
  const auditLog = join(directory, "audit.log");
  const args = flags({
    ...auditFlags(policy, auditLog),
    ...API_SERVER_FLAGS,
    "etcd-servers": ETCD_URL,
    "etcd-prefix": prefixOf(name),
    "token-auth-file": await writePrivate(directory, "tokens.csv", tokenFile(tokens)),
    "service-account-key-file": accountKey,
    "service-account-signing-key-file": accountKey,
    "watch-cache": !setting.large,
  });
  const { ca } = setting.certificate;
  const spec = { name: `kube-apiserver-${name}`, command, ...tuning(setting, name === MANAGEMENT) };
  const { server, client } = await startServer(context, async () => {
    const port = await freePort();
    const server = `https://127.0.0.1:${port}`;
    const client = connectWithToken(server, ca, tokens.harness);
    const isReady = (signal: AbortSignal): Promise<string> => client.transport.text({ path: "/readyz", signal });
    return { spec: { ...spec, args: [...flags(serving(setting, port)), ...args] }, isReady, server, client };
  });
  return { name, directory, server, ca, tokens, auditLog, client };
}

export async function startControllerManager(
  context: ServerContext,
  setting: PlaneSetting,
  plane: ControlPlane,
  command: string,
): Promise<void> {
  const args = flags({
    kubeconfig: await writeKubeconfig(plane, "controller-manager", "default", "controller-manager"),
    controllers: CONTROLLERS.join(","),
    "root-ca-file": setting.certificate.certFile,
    "service-account-private-key-file": join(plane.directory, ACCOUNT_KEY),
    // The other signers are for kubelets.
    "cluster-signing-kube-apiserver-client-cert-file": setting.certificate.certFile,
    "cluster-signing-kube-apiserver-client-key-file": setting.certificate.keyFile,
    // Else it makes a directory under /usr/libexec.
    "flex-volume-plugin-dir": join(plane.directory, "volume-plugins"),
    "leader-elect": false,
    "kube-api-qps": 200,
    "kube-api-burst": 400,
  });
  const spec = { name: `kube-controller-manager-${plane.name}`, command, ...tuning(setting) };
  const { namespace, annotation } = SWITCHED_OFF_NOTE;
  await Promise.all([
    startServer(context, async () => {
      const port = await freePort();
      const isReady = httpProbe(`https://127.0.0.1:${port}/healthz`, { ca: plane.ca });
      return { spec: { ...spec, args: [...flags(serving(setting, port)), ...args] }, isReady };
    }),
    plane.client.apply(namespaceObject(namespace, { [annotation]: JSON.stringify(SWITCHED_OFF) }), {
      signal: context.signal,
    }),
  ]);
}

export function accessAs({ name, server, ca, tokens }: ControlPlane, user: UserKey): TokenAccess {
  return { context: name, server, ca, token: tokens[user] };
}

/** Writes a kubeconfig for one program, and gives its path. */
export function writeKubeconfig(
  plane: ControlPlane,
  user: UserKey,
  namespace: string,
  program: string,
): Promise<string> {
  return writePrivate(
    plane.directory,
    `${program}.kubeconfig`,
    kubeconfigText([{ ...accessAs(plane, user), namespace }]),
  );
}

function serving({ certificate }: PlaneSetting, port: number): Record<string, string | number | boolean> {
  return {
    "bind-address": "127.0.0.1",
    "secure-port": port,
    "tls-cert-file": certificate.certFile,
    "tls-private-key-file": certificate.keyFile,
    profiling: false,
  };
}

function tuning({ confinement, large }: PlaneSetting, isBusy = false): Pick<ProcessSpec, "env" | "timerSlackMs"> {
  const env = { ...confinement, GOGC: large ? "50" : "200" };
  // Go spends idle threads on collecting garbage, and its monitor thread wakes every 20 µs after each request.
  return isBusy ? { env } : { env: { ...env, GOMAXPROCS: "1" }, timerSlackMs: 5 };
}

async function writePrivate(directory: string, name: string, content: string | Buffer): Promise<string> {
  await writeFile(join(directory, name), content, { mode: 0o600 });
  return join(directory, name);
}
