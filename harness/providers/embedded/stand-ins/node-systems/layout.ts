import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { type NodeSpec, TRUST_FOLDERS } from "../../../../plan/fleet.ts";

export const SYSTEM_LABEL = "fleetproof.dev/os";

/** The folder that stands for a node's root. */
export function nodeFolder(base: string, cluster: string, node: string): string {
  return join(base, "nodes", cluster, node);
}

/** A node has its own system's trust store, empty, and not the other's. */
export function layOutNode(folder: string, system: NodeSpec["system"]): void {
  for (const path of [TRUST_FOLDERS[system], "tmp", "var/lib", "var/log"])
    mkdirSync(join(folder, path), { recursive: true });
}
