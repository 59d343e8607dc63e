import { execa } from "execa";
import { type NodeSpec, TRUST_DIRECTORIES } from "../../plan/fleet.ts";
import { RigError } from "../../util/errors.ts";
import type { Cluster } from "../provider.ts";
import { CONFINED, type Engine, runDocker } from "./engine.ts";

/** No shell or engine uses this status, so a failed read is never taken for an absent file. */
const ABSENT = 44;

/** Gives a node its system's trust directory and not the other's: the node image is Debian, which has Ubuntu's. */
export async function layOutSystem(
  engine: Engine,
  container: string,
  system: NodeSpec["system"],
  signal: AbortSignal,
): Promise<void> {
  const own = TRUST_DIRECTORIES[system];
  const others = Object.values(TRUST_DIRECTORIES).filter((directory) => directory !== own);
  const script = 'mkdir -p "$1" && shift && rm -rf "$@"';
  await runDocker(engine, ["exec", container, "sh", "-c", script, "sh", own, ...others], signal);
}

export function nodeFiles(
  engine: Engine,
  containers: Map<string, string>,
): Required<Pick<Cluster, "readNodeFile" | "listNodeDirectory">> {
  const read = async (node: string, script: string, path: string): Promise<Buffer | undefined> => {
    const container = containers.get(node);
    if (!container) throw new RigError(`There is no node ${node}; there are ${[...containers.keys()].join(", ")}`);
    const result = await execa(engine.docker, ["exec", container, "sh", "-c", script, "sh", path], {
      ...CONFINED,
      env: engine.env,
      encoding: "buffer",
      stripFinalNewline: false,
      timeout: 60_000,
    });
    if (result.exitCode === ABSENT) return undefined;
    if (result.failed)
      throw new RigError(`Could not read ${path} on node ${node}: ${Buffer.from(result.stderr ?? [])}`);
    return Buffer.from(result.stdout);
  };
  return {
    readNodeFile: (node, path) => read(node, `test -f "$1" || exit ${ABSENT}; cat -- "$1"`, path),
    async listNodeDirectory(node, path) {
      const script = `test -d "$1" || exit ${ABSENT}; find -H "$1" -mindepth 1 -maxdepth 1 -printf '%f\\0'`;
      return ((await read(node, script, path))?.toString() ?? "").split("\0").filter(Boolean).sort();
    },
  };
}
