import { spawn } from "node:child_process";
import { lstatSync, readlinkSync } from "node:fs";
import { constants } from "node:os";
import { RigError } from "../../../../util/errors.ts";

/** An open file or directory, and where the command sees it. */
export type Mount = { fd: number; at: string; readOnly: boolean };

export interface Sandboxed {
  argv: string[];
  env: Record<string, string>;
  mounts: Mount[];
  hostname: string;
  workingDir: string;
}

export type Exit = { code: number; output: string };

const OUTPUT_KEPT = 1000;
const FIRST_MOUNT_FD = 3;
/** What a shell and its tools need. Not `/usr/share`, `/usr/local` or `/etc/ssl`, which hold the machine's trust store. */
const SYSTEM = [
  ...["bin", "sbin", "lib", "lib64", "libexec"].flatMap((name) => [`/usr/${name}`, `/${name}`]),
  "/etc/alternatives",
  "/etc/ld.so.cache",
];

/** Runs a command with no network, no capabilities and nothing of the machine's to write to. Never rejects. */
export function runSandboxed(bwrap: string, command: Sandboxed, signal?: AbortSignal): Promise<Exit> {
  return new Promise<Exit>((resolve) => {
    const child = spawn(bwrap, sandboxArguments(command), {
      env: {},
      stdio: ["ignore", "pipe", "pipe", ...command.mounts.map(({ fd }) => fd)],
      killSignal: "SIGKILL",
      signal,
    });
    let output = "";
    const keep = (text: string): void => {
      output = (output + text).slice(-OUTPUT_KEPT);
    };
    for (const stream of [child.stdout, child.stderr]) stream?.setEncoding("utf8").on("data", keep);
    child.on("error", (error) => keep(error.message));
    child.on("close", (code, killer) =>
      resolve({ code: code ?? 128 + constants.signals[killer ?? "SIGKILL"], output: output.trim() }),
    );
  }).catch((error: Error) => ({ code: 128, output: error.message }));
}

export async function checkSandbox(bwrap: string | undefined): Promise<void> {
  if (!bwrap) throw new RigError("running a pod's commands needs bubblewrap, and none was provisioned");
  const trial = { argv: ["sh", "-c", ":"], env: {}, mounts: [], hostname: "trial", workingDir: "/" };
  const { code, output } = await runSandboxed(bwrap, trial);
  if (code === 0) return;
  throw new RigError(
    `bubblewrap cannot make a sandbox here, so no pod's command can run: ${output}\n` +
      "Allow unprivileged user namespaces (on Ubuntu: sysctl kernel.apparmor_restrict_unprivileged_userns=0; " +
      "in a container: a seccomp profile that permits them), or use --provider kind.",
  );
}

function sandboxArguments({ argv, env, mounts, hostname, workingDir }: Sandboxed): string[] {
  const variables = { PATH: "/usr/sbin:/usr/bin:/sbin:/bin", HOME: "/tmp", HOSTNAME: hostname, ...env };
  return [
    ["--unshare-all", "--unshare-user", "--die-with-parent", "--new-session", "--cap-drop", "ALL"],
    ["--uid", "0", "--gid", "0", "--hostname", hostname.slice(0, 63)],
    ...SYSTEM.map(systemArguments),
    ["--proc", "/proc", "--dev", "/dev", "--dir", "/tmp", "--dir", workingDir],
    ...mounts.map(({ at, readOnly }, index) => [
      readOnly ? "--ro-bind-fd" : "--bind-fd",
      `${FIRST_MOUNT_FD + index}`,
      at,
    ]),
    ...Object.entries(variables).map(([name, value]) => ["--setenv", name, value]),
    ["--chdir", workingDir, "--", ...argv],
  ].flat();
}

function systemArguments(path: string): string[] {
  const found = lstatSync(path, { throwIfNoEntry: false });
  if (!found) return [];
  return found.isSymbolicLink() ? ["--symlink", readlinkSync(path), path] : ["--ro-bind", path, path];
}
