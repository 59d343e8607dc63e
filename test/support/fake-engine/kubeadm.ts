import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { parse, parseAllDocuments } from "yaml";
import { waitForObject } from "../../../harness/clients/kube/wait.ts";
import { MANAGEMENT } from "../../../harness/kube/objects.ts";
import type { NodeSpec } from "../../../harness/plan/fleet.ts";
import { forStandIns } from "../../../harness/providers/embedded/clusters.ts";
import { startApiServer, startControllerManager } from "../../../harness/providers/embedded/control-plane.ts";
import { USERS } from "../../../harness/providers/embedded/identities.ts";
import { startAddonController } from "../../../harness/providers/embedded/sveltos.ts";
import { type Container, hostPath, type World } from "./world.ts";

/** Each stand-in goes by the name of the part that it stands for, which is the name that the provider knows. */
const REAL_NAMES = {
  "node-agent": "system:node:fake",
  "drift-agent": "system:serviceaccount:projectsveltos:drift-detection-manager",
  heartbeat: "system:serviceaccount:projectsveltos:sc-manager",
} as const;

const CONFIG = "/kind/kubeadm.conf";
const RBAC = "rbac.authorization.k8s.io";

/** The real kubeadm makes the certificates and the API server's flags from kind's config. No node is needed for that. */
export async function kubeadmInit(world: World, node: Container): Promise<void> {
  const { context, tools } = world;
  const [standIns] = await Promise.all([world.backing(), validate(world, node)]);
  const pki = hostPath(node, "/etc/kubernetes/pki");
  const config = join(node.root, "kubeadm.conf");
  const original = readFileSync(hostPath(node, CONFIG), "utf8");
  writeFileSync(config, original.replace("kind: ClusterConfiguration", `$&\ncertificatesDir: ${JSON.stringify(pki)}`));
  for (const phase of [
    ["certs", "ca"],
    ["certs", "apiserver"],
    ["kubeconfig", "admin", "--kubeconfig-dir", hostPath(node, "/etc/kubernetes")],
    ["control-plane", "apiserver", "--dry-run"],
  ])
    await kubeadm(world, node, ["init", "phase", ...phase, "--config", config]);

  const files = { certFile: join(pki, "apiserver.crt"), keyFile: join(pki, "apiserver.key") };
  const certificate = { ...files, ca: readFileSync(join(pki, "ca.crt"), "utf8") };
  const setting = { certificate, confinement: world.network, large: false };
  const { apiServer, controllerManager } = tools.kubernetes(undefined);
  const flags = [...auditFlagsOf(node), `--client-ca-file=${join(pki, "ca.crt")}`];
  node.processes.push(`kube-apiserver-${node.name}`, `kube-controller-manager-${node.name}`);
  const plane = await startApiServer(context, setting, node.name, wrapper(world, node, apiServer, flags));
  Object.assign(node, { plane, port: Number(new URL(plane.server).port) });
  await plane.client.create({
    apiVersion: `${RBAC}/v1`,
    kind: "ClusterRoleBinding",
    metadata: { name: "kubeadm:cluster-admins" },
    roleRef: { apiGroup: RBAC, kind: "ClusterRole", name: "cluster-admin" },
    subjects: [{ apiGroup: RBAC, kind: "Group", name: "kubeadm:cluster-admins" }],
  });
  await startControllerManager(context, setting, plane, controllerManager);
  for (const [kind, name] of [
    ["DaemonSet", "kube-proxy"],
    ["Deployment", "coredns"],
  ]) {
    const image = world.brokenAddOn === name ? "no image" : name;
    const template = { metadata: { labels: { name } }, spec: { containers: [{ name, image }] } };
    const spec = { selector: { matchLabels: { name } }, template };
    await plane.client.create({ apiVersion: "apps/v1", kind, metadata: { namespace: "kube-system", name }, spec });
  }

  const access = forStandIns(plane);
  for (const [actor, user] of Object.entries(REAL_NAMES))
    access.identities[actor as keyof typeof REAL_NAMES].user = user;
  const name = /^fleetproof-(.*)-[0-9a-f]{8}-control-plane$/.exec(node.name)?.[1] ?? "";
  await standIns.admit(`https://${node.name}:6443`, plane.server);
  if (name !== MANAGEMENT)
    return standIns.addCluster({ name, namespace: "fleet", labels: {}, nodes: workersOf(world, node) }, access);
  await standIns.addManagement(access);
  // In place of the Deployment's image, the real controller runs as a process on the fake network.
  const deployment = {
    apiVersion: "apps/v1",
    kind: "Deployment",
    namespace: "projectsveltos",
    name: "addon-controller",
  };
  node.processes.push("addon-controller");
  const sveltos = { management: plane, confinement: world.network, agentsInManagement: false };
  waitForObject(plane.client, deployment, Boolean, context.signal)
    .then(() =>
      startAddonController(context, { ...sveltos, version: tools.controllers[0].version }, tools.controllers[0].path),
    )
    .catch((error) => context.signal.aborted || console.error("The controller did not start:", error));
}

export function validate(world: World, node: Container): Promise<string> {
  return kubeadm(world, node, ["config", "validate", "--config", hostPath(node, CONFIG)]);
}

async function kubeadm(world: World, node: Container, args: string[]): Promise<string> {
  const env = { ...world.network, KUBEADM_INIT_DRYRUN_DIR: node.root };
  return (await execa(world.kubeadm, args, { env, extendEnv: false })).stdout;
}

/** From the static pod that kubeadm wrote, with each path followed through the pod's mounts and the node's. */
function auditFlagsOf(node: Container): string[] {
  const { spec } = parse(readFileSync(join(node.root, "kube-apiserver.yaml"), "utf8"));
  const [{ command, volumeMounts }] = spec.containers;
  const outside = (path: string) => {
    const mount = volumeMounts.find((it) => path.startsWith(`${it.mountPath}/`) && !it.readOnly);
    const volume = spec.volumes.find((it) => it.name === mount?.name);
    if (!volume) throw new Error(`the API server's pod has no writable mount for ${path}`);
    return hostPath(node, volume.hostPath.path + path.slice(mount.mountPath.length));
  };
  return command.filter((flag) => flag.startsWith("--audit-")).map((flag) => flag.replace(/(?<==)\/.*/, outside));
}

/** A script that runs the API server with more flags, and with the stand-ins renamed. A later flag wins. */
function wrapper(world: World, node: Container, apiServer: string, flags: string[]): string {
  const quoted = (words: string[]) => words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(" ");
  const renames = Object.entries(REAL_NAMES).map(([actor, user]) => `s/${USERS[actor].name}/${user}/`);
  const tokens = join(world.context.supervisor.workDir, "clusters", node.name, "tokens.csv");
  const lines = [
    "#!/bin/sh",
    `PATH=/usr/bin:/bin sed -i ${quoted([renames.join(";"), tokens])}`,
    `exec ${quoted([apiServer])} "$@" ${quoted(flags)}`,
  ];
  writeFileSync(join(node.root, "kube-apiserver"), lines.join("\n"), { mode: 0o700 });
  return join(node.root, "kube-apiserver");
}

/** The name and label that each worker's kubelet would register with. */
function workersOf(world: World, controlPlane: Container): NodeSpec[] {
  const prefix = controlPlane.name.replace(/control-plane$/, "worker");
  return [...world.containers.values()]
    .filter(({ name }) => name.startsWith(prefix))
    .map((worker) => {
      const documents = parseAllDocuments(readFileSync(hostPath(worker, CONFIG), "utf8")).map((it) => it.toJS());
      const { name, kubeletExtraArgs } = documents.find(({ kind }) => kind === "JoinConfiguration").nodeRegistration;
      return { name, system: kubeletExtraArgs["node-labels"].replace("fleetproof.dev/os=", "") };
    });
}
