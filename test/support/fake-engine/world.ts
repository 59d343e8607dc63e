import { join } from "node:path";
import type { ControlPlane } from "../../../harness/providers/embedded/control-plane.ts";
import type { StandIns } from "../../../harness/providers/embedded/stand-ins/contract.ts";
import type { Toolset } from "../../../harness/providers/embedded/toolset.ts";
import type { ServerContext } from "../../../harness/providers/shared/server.ts";

export interface Container {
  name: string;
  image: string;
  labels: Record<string, string>;
  /** On the fake network. It comes from a range for documentation, and nothing ever connects to it. */
  address: string;
  /** The folder that stands for its root. */
  root: string;
  /** By the path inside. */
  mounts: Map<string, string>;
  /** Where its one published port really is, on loopback. */
  port?: number;
  plane?: ControlPlane;
  /** The names of the processes that end with it. */
  processes: string[];
  /** For one made through the API: the body of the request. */
  request?: { HostConfig: { NetworkMode: string; PortBindings: object } };
}

/** All that the fake engine holds. */
export interface World {
  context: ServerContext;
  folder: string;
  tools: Toolset;
  kubeadm: string;
  containers: Map<string, Container>;
  images: Set<string>;
  networks: Set<string>;
  /** Starts etcd and the stand-ins on first use. */
  backing(): Promise<StandIns>;
  /** Proxy variables that lead a program onto the fake network, and nowhere else. */
  network: Record<string, string>;
  /** Each `docker` command, and each request to the API. */
  calls: string[];
  /** A test may set this, to make the commands that it matches fail. */
  failing?: RegExp | undefined;
  /** Likewise, to make them never end. */
  hanging?: RegExp;
  /** And this, to hold up each new node until it settles. */
  copyingVolumes?: Promise<unknown>;
  /** And this, to keep the pods of `kube-proxy` or `coredns` from starting. */
  brokenAddOn?: string;
  /** The names of the containers that are being made. */
  reserved: Set<string>;
  inotifyInstances: number;
  addresses: number;
}

export const INFO = {
  ServerVersion: "0.0.0-fake",
  OperatingSystem: "fake",
  Architecture: "x86_64",
  MemTotal: 16 * 1024 ** 3,
  Labels: ["dev.fleetproof.stand-in=a fake engine whose nodes are embedded API servers"],
};

export function addContainer(world: World, name: string, image: string, labels: Record<string, string>): Container {
  if (world.containers.has(name) || world.reserved.has(name)) throw new Error(`the name ${name} is already in use`);
  if (!world.images.has(image)) throw new Error(`no such image: ${image}`);
  const address = `192.0.2.${++world.addresses}`;
  const root = join(world.folder, `root-${world.addresses}`);
  const container = { name, image, labels, address, root, mounts: new Map(), processes: [] };
  world.containers.set(name, container);
  return container;
}

export function containerNamed(world: World, name = ""): Container {
  const container = world.containers.get(name);
  if (!container) throw new Error(`No such container: ${name}`);
  return container;
}

export async function removeContainer(world: World, name: string): Promise<void> {
  const container = world.containers.get(name);
  world.containers.delete(name);
  container?.plane?.client.close();
  const own = world.context.supervisor.children().filter((child) => container?.processes.includes(child.name));
  await Promise.all(own.map((child) => child.stop()));
}

/** Where a path inside a container lies on this machine. */
export function hostPath({ root, mounts }: Container, path: string): string {
  for (const [inside, outside] of mounts) if (path.startsWith(inside)) return outside + path.slice(inside.length);
  return join(root, path);
}
