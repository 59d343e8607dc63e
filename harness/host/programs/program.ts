import { RigError } from "../../util/errors.ts";
import { installPackages, packageKey } from "./conda.ts";
import { type ProgramName, pinOf } from "./pins.ts";
import { type Provisioning, readCacheEntry, type StoredFile } from "./store.ts";

export type { ProgramName, Provisioning };
export type Program = StoredFile & { version: string };

/** A pinned program, installed first if the cache lacks it. `kubernetesVersion` applies to Kubernetes's servers. */
export async function program(name: ProgramName, how: Provisioning, kubernetesVersion?: string): Promise<Program> {
  const pin = pinOf(name, kubernetesVersion);
  await installPackages([pin], how);
  const file = (await readCacheEntry(packageKey(pin)))?.[name];
  if (!file) throw new RigError(`${name} vanished from the cache. Run again to install it.`);
  return { ...file, version: pin.version };
}
