import { basename } from "node:path";
import { unescape as decoded } from "node:querystring";
import { execa } from "execa";
import type { KubeObject } from "../kube/objects.ts";
import { originOf, refOfSource } from "../sveltos/flux.ts";
import { liesIn } from "../sveltos/templates.ts";
import { valueAt } from "../util/field-path.ts";

/** A checkout, which may be the very repository that a Flux source or a remote URL names. */
export interface OwnRepository {
  root: string;
  /** Their URLs. */
  remotes: string[];
  files: string[];
  /** Whether the lock has a copy of what this URL serves. */
  isPinned(url: string): boolean;
}

/** In a URL: a release or a commit, which no merge changes. */
const FIXED = /\/(v?\d+\.\d+[^/]*|[0-9a-f]{40}|tags|releases)\//;

export async function remotesOf(root: string, signal: AbortSignal): Promise<string[]> {
  const { stdout } = await execa("git", ["remote", "-v"], {
    cwd: root,
    cancelSignal: signal,
    reject: false,
    lines: true,
  });
  return stdout.map((line) => line.split(/\s+/)[1] ?? "");
}

/**
 * Why a Flux source is taken to serve this checkout, if it is. A fork or a mirror has other remotes than the source names,
 * so the directories that profiles read count too. `source` is undefined where the repository does not define it.
 */
export function servesCheckout(
  source: KubeObject | undefined,
  directories: string[],
  own: OwnRepository,
): "remote" | "assumed" | undefined {
  const [field, value] = source ? refOfSource(source) : ["branch", ""];
  const isFixed =
    source?.kind === "GitRepository" ? field !== "branch" && !value.startsWith("refs/heads/") : field === "digest";
  if (isFixed) return undefined;
  const url = source?.kind === "GitRepository" ? identityOf(String(valueAt(source, "spec.url"))) : undefined;
  if (url && own.remotes.map(identityOf).includes(url)) return "remote";
  if (source && own.isPinned(originOf(source))) return undefined;
  const isNamesake = own.remotes.length === 0 || namesOf(own).includes(basename(url ?? ""));
  const isHere = (directory: string): boolean => {
    const isInside = liesIn([directory]);
    // Every repository has a root.
    return isInside("") ? isNamesake : own.files.some(isInside);
  };
  return directories.some(isHere) ? "assumed" : undefined;
}

/** The file of this checkout that a remote URL serves from a branch, as `https://HOST/OWNER/NAME/main/PATH` or a forge's API does. */
export function fileAt(url: string, own: OwnRepository): string | undefined {
  if (!url.startsWith("http") || own.isPinned(url)) return undefined;
  const words = wordsOf(url);
  const file = own.files.filter((one) => words.includes(`/${one}/`)).sort((a, b) => b.length - a.length)[0];
  if (!file) return undefined;
  return movesWith(words.replace(`/${file}/`, "/"), own) ? file : undefined;
}

/** Whether a remote URL may be an archive of one of this repository's branches. */
export function isOwnArchive(url: string, own: OwnRepository): boolean {
  return url.startsWith("http") && !own.isPinned(url) && movesWith(wordsOf(url), own);
}

function movesWith(words: string, own: OwnRepository): boolean {
  const isOurs = own.remotes.length === 0 || namesOf(own).some((name) => words.toLowerCase().includes(`/${name}/`));
  return isOurs && !FIXED.test(words.toLowerCase().replace(/\/api-version\/[^/]*/, ""));
}

export function namesBranch(url: string, file: string, branches: string[]): boolean {
  const rest = wordsOf(url).replace(`/${file}/`, "/");
  return branches.some((branch) => rest.includes(`/${branch}/`));
}

/** Its path and query, decoded, with a `/` around each part. */
function wordsOf(url: string): string {
  return `${decoded(url.replace(/^\w+:\/\/[^/]*|#.*/g, "")).replace(/[?&=]/g, "/")}/`;
}

function namesOf({ root, remotes }: OwnRepository): string[] {
  return [root.toLowerCase(), ...remotes.map(identityOf)].map((one) => basename(one));
}

/** The same for a repository's HTTPS and SSH addresses. */
function identityOf(url: string): string {
  return url
    .toLowerCase()
    .replace(/^\w+:\/\//, "")
    .replace(/^[^/@]*@/, "")
    .replace(/:(\d+\/)?/, "/")
    .replace(/(\.git)?\/*$/, "");
}
