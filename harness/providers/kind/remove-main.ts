// Removes containers with their volumes, even those that the engine is still making. It goes on with a create whose client
// has died, and shows the container only at the end. But it holds the name from the start, so a name that can be taken is free.
import { spawnSync } from "node:child_process";
import { setTimeout as delay } from "node:timers/promises";

const [docker = "", image = "", ...names] = process.argv.slice(2);

function run(...args: string[]): { ok: boolean; output: string } {
  const { status, stdout, stderr, error } = spawnSync(docker, args, { encoding: "utf8" });
  return { ok: status === 0, output: error?.message ?? (status === 0 ? stdout : stderr) };
}

function isHeld(name: string): boolean {
  const { ok, output } = run("create", "--name", name, "--pull=never", "--network=none", "--entrypoint=true", image);
  return !ok && /already in use/.test(output);
}

const remove = (): string => run("rm", "--force", "--volumes", ...names).output;

remove();
// The engine announces nothing of a create that fails.
while (names.filter(isHeld).length > 0) {
  await delay(500);
  remove();
}
const complaint = remove();
const left = run("ps", "--all", "--format={{.Names}}");
if (!left.ok || left.output.split("\n").some((name) => names.includes(name))) {
  console.error(complaint);
  process.exitCode = 1;
}
