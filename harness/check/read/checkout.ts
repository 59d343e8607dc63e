import { cpSync, existsSync, mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { execa } from "execa";
import { InputError, RigError } from "../../util/errors.ts";

/** A Git checkout, compared with a commit. Paths start from `root`, and are joined with `/`. */
export interface Checkout {
  root: string;
  /** As the user named it. */
  base: string;
  commit: string;
  /** Whether HEAD has all that the base has. */
  followsBase: boolean;
  /** The names that the base's branch may have. */
  baseBranches(): Promise<string[]>;
  /** In the working tree, less the ignored ones. */
  files: string[];
  changed: string[];
  submodules: string[];
  /** Writes the base's files into a directory, and lists them. */
  exportBase(directory: string): Promise<string[]>;
}

/** Git works on indexes in `scratch`, because even `git diff` writes to the one that it is given. */
export async function openCheckout(cwd: string, base: string, scratch: string, signal: AbortSignal): Promise<Checkout> {
  const git = async (directory: string, args: string[], index?: string, files: string[] = []): Promise<string> => {
    const env = { GIT_LFS_SKIP_SMUDGE: "1", ...(index && { GIT_INDEX_FILE: join(scratch, index) }) };
    const options = {
      cwd: directory,
      env,
      input: files.join("\0"),
      cancelSignal: signal,
      reject: false,
      maxBuffer: 1e9,
    };
    const { exitCode, stdout, stderr, shortMessage } = await execa("git", args, options);
    signal.throwIfAborted();
    if (exitCode === undefined) throw new RigError(`check needs git, which could not be run: ${shortMessage}`);
    if (exitCode !== 0) throw new InputError(`git ${args[0]} failed: ${stderr.split("\n")[0]}`);
    return stdout;
  };
  const root = await git(cwd, ["rev-parse", "--show-toplevel"]);
  const attempt = (args: string[]): Promise<string | undefined> => git(root, args).catch(() => undefined);
  const commit = await attempt(["rev-parse", "--verify", "--quiet", "--end-of-options", `${base}^{commit}`]);
  if (!commit)
    throw new InputError(`--base ${base}: the repository has no such commit; if the clone is shallow, fetch it first`);

  const list = async (index: string, ...args: string[]): Promise<string[]> =>
    (await git(root, args, index)).split("\0").filter(Boolean);
  const ownIndex = resolve(root, await git(root, ["rev-parse", "--git-path", "index"]));
  // With its time, by which Git knows that a file may have been edited in the same instant.
  if (existsSync(ownIndex)) cpSync(ownIndex, join(scratch, "head"), { preserveTimestamps: true });
  const listed = await list("head", "ls-files", "-z", "-v", "--cached", "--others", "--exclude-standard");
  const isThere = (file: string): boolean => existsSync(join(root, file));
  const tagged = (tags: string): string[] =>
    listed.filter((line) => tags.includes(line.charAt(0))).map((line) => line.slice(2));
  const outsideSparse = new Set(tagged("Ss").filter((file) => !isThere(file)));
  // Each of these flags hides a file's edits from `git diff`.
  await git(root, ["update-index", "--no-assume-unchanged", "-z", "--stdin"], "head", tagged("hs"));
  await git(root, ["update-index", "--no-skip-worktree", "-z", "--stdin"], "head", tagged("Ss").filter(isThere));
  const edited = await list(
    "head",
    "diff",
    "--name-only",
    "-z",
    "--no-renames",
    "--ignore-submodules=dirty",
    commit,
    "--",
  );
  const unseen = edited.find((file) => outsideSparse.has(file) && /\.(ya?ml|json)$/i.test(file));
  if (unseen) throw new InputError("it has changed, but the sparse checkout leaves it out", { file: unseen });
  const staged = await list("head", "ls-files", "-z", "--stage");
  return {
    ...{ root, base, commit },
    followsBase: (await attempt(["merge-base", "--is-ancestor", commit, "HEAD"])) !== undefined,
    files: [...new Set(listed.map((line) => line.slice(2)))].filter(isThere),
    changed: [...new Set([...edited, ...tagged("?")])],
    submodules: staged.filter((line) => line.startsWith("160000")).map((line) => line.slice(line.indexOf("\t") + 1)),
    async baseBranches() {
      const refs = await git(root, [
        "for-each-ref",
        "--format=%(refname)",
        `--points-at=${commit}`,
        "refs/heads",
        "refs/remotes",
      ]);
      const names = refs.split("\n").map((ref) => ref.replace(/^refs\/(heads|remotes\/[^/]*)\//, ""));
      // A pull request's checkout, or a merge base, may have no branch at that commit.
      return [
        ...names,
        base,
        base.replace(/^[^/]*\//, ""),
        process.env.GITHUB_BASE_REF,
        "main",
        "master",
        "HEAD",
      ].flatMap((name) => name || []);
    },
    async exportBase(directory) {
      mkdirSync(directory, { recursive: true });
      await list("base", "read-tree", "--no-sparse-checkout", commit);
      const files = (await list("base", "ls-files", "-z")).filter((file) => !outsideSparse.has(file));
      await git(root, ["checkout-index", `--prefix=${directory}/`, "-z", "--stdin"], "base", files);
      return files;
    },
  };
}
