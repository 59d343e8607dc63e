import { dirname, join } from "node:path";
import { execa } from "execa";
import { describeRef } from "../kube/objects.ts";
import type { ClusterSpec } from "../plan/fleet.ts";
import { referenced } from "../scenario/revisions/embedded-yaml.ts";
import { pinnedUrls } from "../sources/lock-file.ts";
import type { LocalSource } from "../steps/fields/common.ts";
import { remoteUrlsOf } from "../sveltos/references.ts";
import { confinedReferences, resolved } from "../sveltos/templates.ts";
import { groupBy } from "../util/group-by.ts";
import { fileAt, type OwnRepository, remotesOf, servesCheckout } from "./own-files.ts";
import type { ProfileFile } from "./profiles.ts";

/** The Flux sources and remote URLs that get their files from a `--source` directory, or from the checkout. */
export function localSourcesFor(
  { profiles, others }: ProfileFile,
  clusters: ClusterSpec[],
  own: OwnRepository | undefined,
  overrides: Record<string, string>,
): LocalSource[] {
  const references = profiles
    .flatMap(({ object }) => confinedReferences(object))
    .flatMap((reference) =>
      reference.directories
        ? clusters.slice(0, 1).map((one) => ({ ...resolved(reference, one), directories: reference.directories }))
        : [],
    );
  const flux = [...groupBy(references, describeRef).values()].flatMap((same) => {
    const [{ kind, namespace, name }] = same as [(typeof references)[number]];
    const directories = same.flatMap((one) => one.directories ?? []);
    const isOwn = own && servesCheckout(referenced(others, { kind, namespace, name })?.object, directories, own);
    const directory = Object.hasOwn(overrides, name) ? overrides[name] : isOwn && own.root;
    return directory ? ({ kind, namespace, name, directory } as LocalSource) : [];
  });
  const urls = [...new Set(profiles.flatMap(({ object }) => remoteUrlsOf(object).map(({ url }) => url)))].flatMap(
    (url) => {
      const file = own && fileAt(url, own);
      return file ? { url, file: join(own.root, file) } : [];
    },
  );
  return [...flux, ...urls];
}

/** Undefined if the file is in no checkout. */
export async function repositoryAround(
  file: string,
  lockFile: string,
  signal: AbortSignal,
): Promise<OwnRepository | undefined> {
  const git = (cwd: string, ...args: string[]): Promise<string> =>
    execa("git", args, { cwd, cancelSignal: signal, reject: false }).then(({ failed, stdout }) =>
      failed ? "" : stdout,
    );
  const root = await git(dirname(file), "rev-parse", "--show-toplevel");
  if (!root) return undefined;
  const files = (await git(root, "ls-files", "-z", "--cached", "--others", "--exclude-standard")).split("\0");
  return { root, remotes: await remotesOf(root, signal), files, isPinned: pinnedUrls(lockFile) };
}
