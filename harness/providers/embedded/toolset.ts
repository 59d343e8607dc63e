import { resolve } from "node:path";
import { findProgram } from "../../host/find-program.ts";
import { installPackages } from "../../host/programs/conda.ts";
import { exactKubernetesVersion, pinOf } from "../../host/programs/pins.ts";
import { type Program, type ProgramName, type Provisioning, program } from "../../host/programs/program.ts";
import { digestOfFile } from "../../host/programs/store.ts";
import type { Component } from "../../plan/fleet.ts";
import { SVELTOS } from "../../sveltos/version.ts";
import { InputError } from "../../util/errors.ts";
import type { ProviderOptions } from "../options.ts";
import type { FleetNeeds } from "../provider.ts";
import { type BuiltController, controller } from "./provision/controller.ts";

/** The programs of one run, on disk. */
export interface Toolset {
  etcd: string;
  crane: string;
  controller: BuiltController;
  kubernetes(version: string | undefined): { apiServer: string; controllerManager: string };
  argocd?: { argocd: string; redis: string; bwrap: string } | undefined;
  bwrap?: string | undefined;
  classifier?: string | undefined;
  components: Component[];
}

/** Installs what this run needs and the cache lacks, and nothing else. */
export async function provideToolset(needs: FleetNeeds, options: ProviderOptions, how: Provisioning): Promise<Toolset> {
  const classifier = givenClassifier(options);
  const exact = (version: string | undefined): string => exactKubernetesVersion(version ?? needs.kubernetesVersion);
  const asked = [undefined, ...[...needs.clusters, ...needs.laterClusters].map((spec) => spec.kubernetesVersion)];
  const versions = [...new Set([...new Set(asked)].map(exact))];
  const withArgocd = needs.capabilities.includes("argocd");
  const withBwrap = withArgocd || needs.runPods.length > 0;
  const names: ProgramName[] = ["etcd", "crane"];
  if (withArgocd) names.push("argocd", "redis-server");
  if (withBwrap) names.push("bwrap");
  await installPackages([...names.map((name) => pinOf(name)), ...versions.map((v) => pinOf("kube-apiserver", v))], how);
  const built = await controller(how);

  const components: Component[] = [];
  const report = (name: string, { version, digest }: Omit<Program, "path">, note?: string): void =>
    void components.push({ name, version, digest, kind: "real", ...(note ? { note } : {}) });
  const use = async (name: ProgramName, note?: string, version?: string): Promise<string> => {
    const found = await program(name, how, version);
    report(name, found, note);
    return found.path;
  };
  report("addon-controller", { ...built.manager, version: SVELTOS.version }, "built from upstream's Go module");
  if (classifier)
    report("classifier", { version: "unknown", digest: await digestOfFile(classifier) }, "given with --component");
  const servers = new Map<string, ReturnType<Toolset["kubernetes"]>>();
  for (const version of versions)
    servers.set(version, {
      apiServer: await use("kube-apiserver", undefined, version),
      controllerManager: await use("kube-controller-manager", undefined, version),
    });
  const bwrap = withBwrap ? await use("bwrap") : undefined;
  return {
    etcd: await use("etcd"),
    crane: await use("crane", "the OCI registry"),
    argocd:
      withArgocd && bwrap
        ? { argocd: await use("argocd", "with schemaless CRDs"), redis: await use("redis-server"), bwrap }
        : undefined,
    bwrap,
    controller: built,
    classifier,
    components,
    kubernetes(version) {
      const found = servers.get(exact(version));
      if (!found) throw new Error(`Kubernetes ${version} was not among the fleet's needs`);
      return found;
    },
  };
}

/** The absolute path of `--component classifier=PATH`. Any other component is refused. */
export function givenClassifier({ components = {} }: ProviderOptions): string | undefined {
  const unknown = Object.keys(components).find((name) => name !== "classifier");
  if (unknown !== undefined)
    throw new InputError(`--component ${unknown}: the embedded provider takes only --component classifier=PATH.`);
  if (components.classifier === undefined) return undefined;
  const path = resolve(components.classifier);
  if (findProgram(path)) return path;
  throw new InputError(`--component classifier: ${path} is no executable file. Name a build of Sveltos's classifier.`);
}
