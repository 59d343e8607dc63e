import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { type NodeSpec, TRUST_DIRECTORIES } from "../../../../plan/fleet.ts";

/** The directory that stands for a node's root. */
export function nodeDirectory(base: string, cluster: string, node: string): string {
  return join(base, "nodes", cluster, node);
}

/** A node has its own system's trust store, empty, and not the other's. */
export function layOutNode(directory: string, system: NodeSpec["system"]): void {
  for (const path of [TRUST_DIRECTORIES[system], "tmp", "var/lib", "var/log"])
    mkdirSync(join(directory, path), { recursive: true });
}
