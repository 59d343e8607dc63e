import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { execa } from "execa";
import { digestOf } from "../../../harness/util/digest.ts";
import { kubeadmInit, validate } from "./kubeadm.ts";
import { addContainer, type Container, containerNamed, hostPath, INFO, removeContainer, type World } from "./world.ts";

type Output = string | { stdout: Uint8Array; exitCode?: number | undefined };

const CLUSTER_LABEL = "io.x-k8s.kind.cluster";

/** Answers a `docker` command. Throws on one that it does not know. */
export async function command(world: World, args: string[], input: Buffer): Promise<Output> {
  const line = args.join(" ");
  const last = args.at(-1) ?? "";
  const values = (flag: string) => args.filter((_, index) => args[index - 1] === flag);
  if (world.failing?.test(line)) throw new Error("the test made this fail");
  if (world.hanging?.test(line)) return new Promise(() => undefined);
  if (line.startsWith("info")) return last === "{{json .}}" || last === "info" ? JSON.stringify(INFO) : "";
  if (line.startsWith("context inspect")) return `unix://${world.folder}/engine.sock`;
  if (line.startsWith("pull")) return String(world.images.add(last).size);
  if (line.startsWith("inspect --type=image") && world.images.has(last))
    return JSON.stringify([{ Id: digestOf(last) }]);
  if (last.endsWith("/inotify/max_user_instances")) return String(world.inotifyInstances);
  if (line.startsWith("ps --all")) return [...world.containers.keys()].join("\n");
  if (line.startsWith("create")) return addContainer(world, values("--name")[0] ?? "", last, {}).name;
  if (line.startsWith("network ls")) return [...world.networks].join("\n");
  if (line.startsWith("network inspect bridge")) return "1500";
  if (line.startsWith("network create")) return String(world.networks.add(last).size);
  if (line.startsWith("network inspect -f")) return "192.0.2.0/24";
  if (line.startsWith("logs")) return `${containerNamed(world, last).name}: Reached target Multi-User System.`;
  if (line.startsWith("inspect")) return inspect(containerNamed(world, last), line);
  if (line.startsWith("ps -a")) {
    const cluster = values("--filter")[0]?.replace(`label=${CLUSTER_LABEL}=`, "");
    const nodes = [...world.containers.values()].filter(({ labels }) => labels[CLUSTER_LABEL] === cluster);
    return nodes.map(({ name }) => name).join("\n");
  }
  if (line.startsWith("run")) {
    const labels = Object.fromEntries(values("--label").map((label) => label.split("=")));
    const name = values("--name")[0] ?? "";
    // As Docker does, it holds the name at once, and goes on whether or not its client lives.
    world.reserved.add(name);
    await world.copyingVolumes;
    world.reserved.delete(name);
    const node = addContainer(world, name, last, labels);
    for (const volume of args.filter((arg) => arg.startsWith("--volume="))) {
      const [outside = "", inside = ""] = volume.slice("--volume=".length).split(":");
      node.mounts.set(inside, outside);
    }
    // As in the node image, which is Debian.
    mkdirSync(hostPath(node, "/usr/local/share/ca-certificates"), { recursive: true });
    return node.name;
  }
  if (line.startsWith("rm")) {
    for (const name of args.slice(1).filter((arg) => !arg.startsWith("-"))) await removeContainer(world, name);
    return "";
  }
  if (line.startsWith("exec")) {
    const [name, ...inside] = args.slice(args.findIndex((arg, index) => index > 0 && !arg.startsWith("-")));
    return exec(world, containerNamed(world, name), inside, input);
  }
  throw new Error(`the fake engine does not know: docker ${line}`);
}

function inspect(node: Container, line: string): string {
  if (line.includes("io.x-k8s.kind.role")) return node.labels["io.x-k8s.kind.role"] ?? "";
  if (line.includes("desktop.docker.io")) return "\n";
  if (line.includes("HostPort")) return `127.0.0.1\t${node.port}`;
  if (line.includes("IPAddress")) return `${node.address},`;
  return JSON.stringify([{ Name: node.name }]);
}

async function exec(world: World, node: Container, args: string[], input: Buffer): Promise<Output> {
  const line = args.join(" ");
  const file = hostPath(node, args.at(-1) ?? "");
  if (line === "cat /kind/version") return /:(v[\d.]+)@/.exec(node.image)?.[1] ?? "";
  // The network and storage add-ons need a kubelet, so the fake has none.
  if (/^(cat \/kind\/manifests\/|kubectl |mkdir -p |crictl images)/.test(line)) return "";
  if (line.startsWith("ctr ")) return line.includes("images list") ? "registry.k8s.io/pause:3.10\nsha256:1234" : "";
  if (line === "cat /etc/containerd/config.toml") return "version = 2";
  if (line.includes("restart containerd") || line.includes("hosts.toml")) return "";
  if (line.startsWith("journalctl")) return `The journal of ${node.name}`;
  if (line.startsWith("sh -c tar ")) return { stdout: Buffer.alloc(1024) };
  if (line.startsWith("cat ")) return readFileSync(file, "utf8");
  if (line.startsWith("cp /dev/stdin ")) {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, input);
    return "";
  }
  if (line.startsWith("kubeadm join")) return validate(world, node);
  if (line.startsWith("kubeadm init")) return kubeadmInit(world, node).then(() => "");
  if (args[0] === "sh" && args[3] === "sh") {
    // The provider's own scripts take every path as an argument, so they really run, below the node's folder.
    const paths = args.slice(4).map((path) => hostPath(node, path));
    if (!paths.every((path) => path.startsWith(`${node.root}/`))) throw new Error("the path is outside the node");
    const options = { encoding: "buffer", stripFinalNewline: false, reject: false, extendEnv: false } as const;
    return execa("/bin/sh", [...args.slice(1, 4), ...paths], { ...options, env: { PATH: "/usr/bin:/bin" } });
  }
  throw new Error(`the fake node does not know: ${line}`);
}
