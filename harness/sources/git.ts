import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { packArchive } from "../artifacts/archive.ts";
import { newestAllowedBy } from "../artifacts/chart-version.ts";
import { allFilesOf, listDirectory } from "../artifacts/source-files.ts";
import { InputError, RigError } from "../util/errors.ts";
import { withoutPrefix } from "./identity.ts";

const GIT_MS = 5 * 60_000;
/** The address may come from anybody's pull request. */
const GIT_ENV = { GIT_TERMINAL_PROMPT: "0", GIT_ALLOW_PROTOCOL: "https:http:ssh", GIT_LFS_SKIP_SMUDGE: "1" };

/** The files of `git+URL?branch=NAME`, or of that commit of it, with the user's own Git and its logins. */
export async function pullGit(
  address: URL,
  commit: string | undefined,
  signal: AbortSignal,
): Promise<{ bytes: Buffer; resolved: string }> {
  const remote = withoutPrefix(address).href;
  const directory = await mkdtemp(join(tmpdir(), "fleetproof-git-"));
  const git = async (...args: string[]): Promise<string> => {
    const options = { cwd: directory, env: GIT_ENV, cancelSignal: signal, timeout: GIT_MS, stdin: "ignore" } as const;
    const ran = await execa("git", ["-c", "core.autocrlf=false", "-c", "core.eol=lf", ...args], {
      ...options,
      reject: false,
    });
    signal.throwIfAborted();
    if (!ran.failed) return ran.stdout;
    const cause = `Cannot fetch ${remote}: ${ran.stderr.split("\n")[0] || ran.shortMessage}`;
    throw /find remote ref|not our ref/.test(ran.stderr) ? new InputError(cause) : new RigError(cause);
  };
  try {
    const [[field, value] = ["branch", "master"]] = address.searchParams;
    const newestTag = async (): Promise<string> => {
      const tags = (await git("ls-remote", "--tags", "--refs", "--", remote)).match(/(?<=refs\/tags\/).*/g) ?? [];
      const tag = newestAllowedBy(value, tags);
      if (!tag) throw new InputError(`No tag of ${remote} is in the range ${value}.`);
      return `refs/tags/${tag}`;
    };
    const prefix = { branch: "refs/heads/", tag: "refs/tags/" }[field] ?? "";
    await git("init", "--quiet");
    await git(
      "fetch",
      "--quiet",
      "--depth=1",
      "--",
      remote,
      commit ?? (field === "semver" ? await newestTag() : prefix + value),
    );
    await git("checkout", "--quiet", "FETCH_HEAD");
    const files = allFilesOf(listDirectory(directory));
    return { bytes: await packArchive(files), resolved: await git("rev-parse", "HEAD") };
  } finally {
    await rm(directory, { recursive: true, force: true });
  }
}
