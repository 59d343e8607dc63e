import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { readKubeconfig } from "../../clients/kube/kubeconfig.ts";
import { InputError } from "../../util/errors.ts";
import type { ProviderOptions } from "../options.ts";

/** One context of the user's, and what its file says about it. Holds no credential. */
export interface Context {
  kubeconfig: string;
  context: string;
  server: string;
  /** Its credentials come from a program, which may need the user's environment. */
  runsPlugin: boolean;
}

/** The files that kubectl would read, as absolute paths. */
function kubeconfigFiles(options: ProviderOptions): string[] {
  if (options.kubeconfig !== undefined) return [resolve(options.kubeconfig)];
  const listed = (process.env.KUBECONFIG ?? "").split(delimiter).filter(Boolean);
  return listed.length > 0 ? listed.map((file) => resolve(file)) : [join(homedir(), ".kube", "config")];
}

/** The context that the user named for each of these clusters. The current context is never used. */
export async function resolveContexts(clusters: string[], options: ProviderOptions): Promise<Map<string, Context>> {
  const named = new Map(Object.entries(options.contexts ?? {}));
  const missing = clusters.filter((cluster) => !named.get(cluster));
  if (missing.length > 0) {
    const flags = missing.map((cluster) => `--context ${cluster}=CONTEXT`).join(" ");
    throw new InputError(`The kubeconfig provider has no default context. Name one for each cluster: add ${flags}`);
  }
  const known = readContexts(options);
  return new Map(
    clusters.map((cluster) => {
      const name = named.get(cluster);
      const found = known.find(({ context }) => context === name);
      if (found?.server) return [cluster, found];
      if (found)
        throw new InputError(
          `context "${name}" names a cluster or user that this file lacks. Merge your files with ` +
            "`kubectl config view --flatten`, and pass the result with --kubeconfig",
          { file: found.kubeconfig },
        );
      const names = known.map(({ context }) => context).join(", ") || "none";
      throw new InputError(`There is no context "${name}", which was given for ${cluster}. Contexts: ${names}.`);
    }),
  );
}

/** In the order of the files, so that the first of a name wins. `server` is empty where a context is incomplete. */
function readContexts(options: ProviderOptions): Context[] {
  const files = kubeconfigFiles(options);
  const present = files.filter((file) => existsSync(file));
  if (present.length === 0)
    throw new InputError(`There is no kubeconfig at ${files.join(" or ")}. Name one with --kubeconfig FILE.`);
  return present.flatMap((kubeconfig) =>
    readKubeconfig(kubeconfig).contexts.map(({ name, cluster, user }) => ({
      kubeconfig,
      context: name,
      server: (user && cluster?.server) || "",
      runsPlugin: Boolean(user?.exec ?? user?.["auth-provider"]),
    })),
  );
}
