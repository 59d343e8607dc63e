import { installPackages } from "../../host/programs/conda.ts";
import { exactKubernetesVersion, pinOf } from "../../host/programs/pins.ts";
import { type Program, type ProgramName, type Provisioning, program } from "../../host/programs/program.ts";
import type { StoredFile } from "../../host/programs/store.ts";
import type { Component, StandInActor } from "../../plan/fleet.ts";
import type { VersionName } from "../../sveltos/versions.ts";
import { InputError } from "../../util/errors.ts";
import type { ProviderOptions } from "../options.ts";
import type { FleetNeeds } from "../provider.ts";
import { sveltosPart } from "./provision/controller.ts";
import {
  CLUSTER_MANAGER,
  CONTROLLER,
  DRIFT_MANAGER,
  type SveltosProgram,
  suppliedProgram,
  upstreamProgram,
  versionsOf,
} from "./supplied.ts";

/** One version of Sveltos: its controller, and the CRDs and roles that upstream ships. */
export type Controller = SveltosProgram & { version: VersionName; objects: StoredFile };

/** The programs of one run, on disk. */
export interface Toolset {
  etcd: string;
  crane: string;
  /** The one at the start comes first, and is among `components`. */
  controllers: [Controller, ...Controller[]];
  kubernetes(version: string | undefined): { apiServer: string; apiServerDigest: string; controllerManager: string };
  argocd?: { argocd: string; redis: string; bwrap: string } | undefined;
  bwrap?: string | undefined;
  classifier?: SveltosProgram | undefined;
  clusterManager?: SveltosProgram | undefined;
  driftManager?: SveltosProgram | undefined;
  /** The stand-ins whose place those two take. */
  replaced: StandInActor[];
  components: Component[];
}

/** Installs what this run needs and the cache lacks, and nothing else. */
export async function provideToolset(needs: FleetNeeds, options: ProviderOptions, how: Provisioning): Promise<Toolset> {
  const { images = [] } = needs;
  const classifier = await suppliedProgram("classifier", options, images);
  const clusterManager = await suppliedProgram(CLUSTER_MANAGER, options, images);
  const driftManager = await suppliedProgram(DRIFT_MANAGER, options, images);
  if (driftManager && needs.capabilities.includes("agents-in-management"))
    throw new InputError(
      `--component ${DRIFT_MANAGER}: it runs only for managed clusters, and this scenario has its agents in the management cluster. Leave it out, or use --provider kind.`,
    );
  const supplied = await suppliedProgram(CONTROLLER, options, images);
  const exact = (version: string | undefined): string => exactKubernetesVersion(version ?? needs.kubernetesVersion);
  const asked = [undefined, ...[...needs.clusters, ...needs.laterClusters].map((spec) => spec.kubernetesVersion)];
  const versions = [...new Set([...new Set(asked)].map(exact))];
  const withArgocd = needs.capabilities.includes("argocd");
  const withBwrap = withArgocd || needs.runPods.length > 0;
  const names: ProgramName[] = ["etcd", "crane"];
  if (withArgocd) names.push("argocd", "redis-server");
  if (withBwrap) names.push("bwrap");
  await installPackages([...names.map((name) => pinOf(name)), ...versions.map((v) => pinOf("kube-apiserver", v))], how);
  const controllers: Controller[] = [];
  for (const version of versionsOf(needs)) {
    const given = version === versionsOf(needs).at(-1) ? supplied : undefined;
    const found = given ?? upstreamProgram(version, images) ?? (await builtProgram(version, how));
    controllers.push({ ...found, version, objects: await sveltosPart("objects", version, how) });
  }

  const components = [controllers[0], classifier, clusterManager, driftManager].flatMap((one): Component[] =>
    one ? [one.component] : [],
  );
  const report = (name: string, { version, digest }: Omit<Program, "path">, note?: string): void =>
    void components.push({ name, version, digest, kind: "real", ...(note ? { note } : {}) });
  const use = async (name: ProgramName, note?: string, version?: string): Promise<string> => {
    const found = await program(name, how, version);
    report(name, found, note);
    return found.path;
  };
  const servers = new Map<string, ReturnType<Toolset["kubernetes"]>>();
  for (const version of versions) {
    const apiServer = await program("kube-apiserver", how, version);
    report("kube-apiserver", apiServer);
    const controllerManager = await use("kube-controller-manager", undefined, version);
    servers.set(version, { apiServer: apiServer.path, apiServerDigest: apiServer.digest, controllerManager });
  }
  const bwrap = withBwrap ? await use("bwrap") : undefined;
  return {
    etcd: await use("etcd"),
    crane: await use("crane", "the OCI registry"),
    argocd:
      withArgocd && bwrap
        ? { argocd: await use("argocd", "with schemaless CRDs"), redis: await use("redis-server"), bwrap }
        : undefined,
    bwrap,
    controllers: controllers as Toolset["controllers"],
    classifier,
    clusterManager,
    driftManager,
    replaced: [...(clusterManager ? ["heartbeat" as const] : []), ...(driftManager ? ["drift-agent" as const] : [])],
    components,
    kubernetes(version) {
      const found = servers.get(exact(version));
      if (!found) throw new Error(`Kubernetes ${version} was not among the fleet's needs`);
      return found;
    },
  };
}

async function builtProgram(version: VersionName, how: Provisioning): Promise<SveltosProgram> {
  const { path, digest } = await sveltosPart("manager", version, how);
  return {
    path,
    component: { name: CONTROLLER, version, digest, kind: "real", note: "built from upstream's Go module" },
  };
}
