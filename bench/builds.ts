import { mkdirSync, realpathSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { packagePath } from "../harness/util/package-root.ts";

/** A compiled fleetproof, with its own scenarios. */
export interface Build {
  name: string;
  root: string;
}

export const WORKING_TREE: Build = { name: "working tree", root: packagePath(".") };

/** Compiles another commit under `out`. It gets the working tree's dependencies, so that only our code differs. */
export async function buildCommit(ref: string, out: string): Promise<Build> {
  const cwd = WORKING_TREE.root;
  const { stdout: name } = await execa("git", ["rev-parse", "--verify", "--short", `${ref}^{commit}`], { cwd });
  const root = join(out, `build-${name}`);
  mkdirSync(root);
  await execa("git", ["archive", name], { cwd, buffer: false }).pipe("tar", ["-x", "-C", root]);
  symlinkSync(realpathSync(packagePath("node_modules")), join(root, "node_modules"));
  await execa("npm", ["run", "-s", "build"], { cwd: root });
  return { name, root };
}
