import { constants } from "node:fs";
import { access } from "node:fs/promises";
import { dirname } from "node:path";
import { cacheDir, liveRunsDir } from "../../host/cache.ts";
import { freeMemory } from "../../host/free-memory.ts";
import { findPackageManager, HOW_TO_GET_MICROMAMBA, missingPackages } from "../../host/programs/conda.ts";
import { pinOf } from "../../host/programs/pins.ts";
import { messageOf } from "../../util/errors.ts";
import type { Diagnosis, ProviderOptions } from "../provider.ts";
import { cachedController, ownGo } from "./provision/controller.ts";
import { memoryEstimate } from "./size.ts";
import { givenClassifier } from "./toolset.ts";

export async function diagnose(options: ProviderOptions): Promise<Diagnosis[]> {
  const system = operatingSystem();
  if (!system.met) return [system];
  const classifier = givenClassifier(options);
  return [
    system,
    await programs(),
    await addonController(),
    await folder("A writable cache", cacheDir(), "FLEETPROOF_CACHE"),
    await folder("A writable state folder", liveRunsDir(), "FLEETPROOF_STATE"),
    memory(),
    ...(classifier ? [{ need: "The classifier", met: true, detail: classifier }] : []),
  ];
}

export function operatingSystem(): Diagnosis {
  const remedy = "The embedded provider runs on Linux only. Use --provider kind.";
  return finding("Linux", process.platform === "linux", `this is ${process.platform} on ${process.arch}`, remedy);
}

async function programs(): Promise<Diagnosis> {
  const need = "etcd, Kubernetes and the registry";
  const missing = await missingPackages([pinOf("etcd"), pinOf("kube-apiserver"), pinOf("crane")]);
  if (missing.length === 0) return { need, met: true, detail: "in the cache" };
  const manager = findPackageManager();
  const names = missing.map(({ name }) => name).join(", ");
  const detail = manager
    ? `the first run installs ${names} with ${manager}`
    : `the cache lacks ${names}, and there is no micromamba, mamba or conda`;
  return finding(need, manager !== undefined, detail, HOW_TO_GET_MICROMAMBA);
}

async function addonController(): Promise<Diagnosis> {
  const need = "Sveltos's addon-controller";
  if (await cachedController()) return { need, met: true, detail: "in the cache" };
  const go = (await ownGo()) ?? (findPackageManager() && "Go from conda-forge");
  const detail = go ? `the first run builds it with ${go}` : "not in the cache, and there is no recent Go to build it";
  return finding(need, go !== undefined, detail, HOW_TO_GET_MICROMAMBA);
}

/** A folder that is absent will be made, so its nearest ancestor decides. */
async function folder(need: string, path: string, variable: string): Promise<Diagnosis> {
  for (let nearest = path; ; nearest = dirname(nearest)) {
    try {
      await access(`${nearest}/`, constants.W_OK);
      return { need, met: true, detail: path };
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ENOENT")
        return finding(need, false, messageOf(error), `Set ${variable} to a folder of yours.`);
    }
  }
}

function memory(): Diagnosis {
  const clusters = ["pilot", "second"].map((name) => ({ name, namespace: "fleet", labels: {} }));
  const needed = memoryEstimate({ clusters, laterClusters: [], capabilities: [], runPods: [], changes: [] });
  const free = freeMemory();
  const gib = (bytes: number): string => `${(bytes / 1024 ** 3).toFixed(1)} GiB`;
  const detail = `${gib(free)} is free; two workload clusters take about ${gib(needed)}`;
  return finding(
    "Memory",
    free >= needed,
    detail,
    "Close other programs, or run `fleetproof clean` to end kept fleets.",
  );
}

function finding(need: string, met: boolean, detail: string, remedy: string): Diagnosis {
  return met ? { need, met, detail } : { need, met, detail, remedy };
}
