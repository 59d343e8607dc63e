import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { InputError } from "../../util/errors.ts";
import { packagePath } from "../../util/package-root.ts";

/** The conda-forge package that brings each program. */
export const PACKAGE_OF = {
  etcd: "etcd",
  "kube-apiserver": "kubernetes-server",
  "kube-controller-manager": "kubernetes-server",
  kubeadm: "kubernetes-server",
  kubectl: "kubernetes-client",
  helm: "kubernetes-helm",
  kind: "kubernetes-kind",
  crane: "crane",
  oras: "oras",
  cosign: "cosign",
  argocd: "argocd-cli",
  "redis-server": "redis-server",
  bwrap: "bubblewrap",
  actionlint: "actionlint",
  go: "go-nocgo",
} as const;
export type ProgramName = keyof typeof PACKAGE_OF;

export interface Pin {
  name: string;
  version: string;
}

/** An environment holds one version of a package, so `environment.yml` names only the default. */
const OTHER_KUBERNETES_VERSIONS = ["1.32.3", "1.33.4"];

export function pinOf(program: ProgramName, kubernetesVersion?: string): Pin {
  const name = PACKAGE_OF[program];
  return { name, version: name === "kubernetes-server" ? exactKubernetesVersion(kubernetesVersion) : pinned(name) };
}

/** `1.33`, `v1.33` and `1.33.4` all name 1.33.4. With none asked for, the default. */
export function exactKubernetesVersion(asked?: string): string {
  const standard = pinned("kubernetes-server");
  if (asked === undefined) return standard;
  const offered = [...OTHER_KUBERNETES_VERSIONS, standard];
  const bare = asked.replace(/^v/, "");
  const exact = offered.find((version) => version === bare || version.replace(/\.\d+$/, "") === bare);
  if (exact) return exact;
  throw new InputError(`The embedded provider has no Kubernetes ${asked}. Use one of ${offered.join(", ")}.`);
}

function pinned(name: string): string {
  const { dependencies } = parse(readFileSync(packagePath("environment.yml"), "utf8")) as { dependencies: string[] };
  const version = dependencies.find((line) => line.startsWith(`${name}=`))?.slice(name.length + 1);
  if (!version) throw new Error(`environment.yml does not pin ${name}`);
  return version;
}
