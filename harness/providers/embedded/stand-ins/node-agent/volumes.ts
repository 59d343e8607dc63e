import { closeSync, fstatSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import type { KubeClient } from "../../../../clients/kube/client.ts";
import { openInside } from "../node-systems/confine.ts";
import { Unsupported } from "./command.ts";
import type { Container, Pod, Volume } from "./pod.ts";
import type { Mount } from "./sandbox.ts";

/** The node's root, and a directory for the pod's own volumes. */
export type Directories = { node: string; scratch: string };

/** Admission adds this to every pod. With no network, its token would be of no use. */
const TOKEN_VOLUME = /^kube-api-access-/;

const HOST_PATH_TYPES: Record<string, { create?: "directory" | "file"; mustBe?: "directory" | "file" }> = {
  "": { create: "directory" },
  DirectoryOrCreate: { create: "directory", mustBe: "directory" },
  Directory: { mustBe: "directory" },
  FileOrCreate: { create: "file", mustBe: "file" },
  File: { mustBe: "file" },
};

/** Makes the pod's volumes before any of its commands runs. Throws with what a kubelet would put in an event. */
export async function prepareVolumes(client: KubeClient, pod: Pod, directories: Directories): Promise<void> {
  mkdirSync(directories.node, { recursive: true });
  for (const volume of pod.spec.volumes ?? []) {
    if (TOKEN_VOLUME.test(volume.name)) continue;
    if (volume.hostPath) closeSync(openVolume(volume, directories));
    else if (volume.configMap || volume.emptyDir)
      mkdirSync(join(directories.scratch, volume.name), { recursive: true });
    else throw new Unsupported(`volume ${volume.name}, which is no hostPath, configMap or emptyDir,`);
    if (volume.configMap) await writeConfigMap(client, pod, volume.configMap, join(directories.scratch, volume.name));
  }
}

/** Keeps a container's mounts open while `use` runs. */
export async function withMounts<T>(
  pod: Pod,
  container: Container,
  directories: Directories,
  use: (mounts: Mount[]) => Promise<T>,
): Promise<T> {
  const mounts: Mount[] = [];
  try {
    for (const { name, mountPath, readOnly, subPath, subPathExpr } of container.volumeMounts ?? []) {
      const volume = pod.spec.volumes?.find((each) => each.name === name);
      if (!volume || TOKEN_VOLUME.test(name)) continue;
      if (subPathExpr) throw new Unsupported("subPathExpr");
      const at = posix.resolve("/", mountPath);
      // bubblewrap would make the inner mount point through whatever links the outer volume holds.
      if (mounts.some((other) => within(at, other.at) || within(other.at, at)))
        throw new Unsupported(`a mount inside another (${mountPath})`);
      const whole = openVolume(volume, directories);
      try {
        const fd = openInside(whole, subPath ?? "", "directory");
        if (fd === undefined) throw new Error(`volume ${name} has no ${subPath}`);
        mounts.push({ fd, at, readOnly: readOnly === true || volume.configMap !== undefined });
      } finally {
        closeSync(whole);
      }
    }
    return await use(mounts);
  } finally {
    for (const { fd } of mounts) closeSync(fd);
  }
}

function within(inner: string, outer: string): boolean {
  return posix.join(inner, "/").startsWith(posix.join(outer, "/"));
}

function openVolume({ name, hostPath }: Volume, { node, scratch }: Directories): number {
  const rule = HOST_PATH_TYPES[hostPath?.type ?? ""];
  if (!rule) throw new Unsupported(`hostPath type ${hostPath?.type}`);
  const fd = hostPath ? openInside(node, hostPath.path, rule.create) : openInside(scratch, name);
  if (fd !== undefined) {
    const found = fstatSync(fd);
    if (!rule.mustBe || (rule.mustBe === "file" ? found.isFile() : found.isDirectory())) return fd;
    closeSync(fd);
  }
  throw new Error(`volume ${name}: ${hostPath?.path ?? name} is not a ${rule.mustBe ?? "directory"} on the node`);
}

async function writeConfigMap(
  client: KubeClient,
  pod: Pod,
  { name, optional, defaultMode = 0o644, items }: NonNullable<Volume["configMap"]>,
  directory: string,
): Promise<void> {
  const map = await client.get({ apiVersion: "v1", kind: "ConfigMap", namespace: pod.metadata.namespace, name });
  if (!map && !optional) throw new Error(`ConfigMap ${name} is not found`);
  const decode = (field: string, encoding: BufferEncoding): [string, Buffer][] =>
    Object.entries(map?.[field] ?? {}).map(([key, text]) => [key, Buffer.from(String(text), encoding)]);
  const contents = new Map([...decode("data", "utf8"), ...decode("binaryData", "base64")]);
  const files = items ?? [...contents.keys()].map((key) => ({ key, path: key, mode: undefined }));
  for (const { key, path, mode } of files) {
    const bytes = contents.get(key);
    if (!bytes && optional) continue;
    if (!bytes) throw new Error(`ConfigMap ${name} has no key ${key}`);
    const file = join(directory, posix.resolve("/", path));
    mkdirSync(dirname(file), { recursive: true });
    // The owner may always write, so that a second attempt can; the mount is read-only.
    writeFileSync(file, bytes, { mode: ((mode ?? defaultMode) & 0o777) | 0o600 });
  }
}
