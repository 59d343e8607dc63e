import { constants } from "node:fs";
import { access } from "node:fs/promises";
import { dirname } from "node:path";
import { cacheDir, liveRunsDir } from "../../host/cache.ts";
import { freeMemory } from "../../host/free-memory.ts";
import { findPackageManager, HOW_TO_GET_MICROMAMBA } from "../../host/programs/conda.ts";
import { DEFAULT_VERSION } from "../../sveltos/versions.ts";
import { messageOf } from "../../util/errors.ts";
import type { ProviderOptions } from "../options.ts";
import type { Diagnosis } from "../provider.ts";
import { diagnoseCached, diagnosePrograms, diagnosis, gibibytes } from "../shared/diagnosis.ts";
import { cachedPart, ownGo } from "./provision/controller.ts";
import { memoryEstimate } from "./size.ts";
import { CONTROLLER, givenComponents } from "./supplied.ts";

export async function diagnose(options: ProviderOptions): Promise<Diagnosis[]> {
  const system = operatingSystem();
  if (!system.met) return [system];
  const given = givenComponents(options);
  return [
    system,
    await diagnosePrograms("etcd, Kubernetes and the registry", ["etcd", "kube-apiserver", "crane"]),
    ...(given[CONTROLLER] ? [] : [await addonController()]),
    await directory("A writable cache", cacheDir(), "FLEETPROOF_CACHE"),
    await directory("A writable state directory", liveRunsDir(), "FLEETPROOF_STATE"),
    memory(),
    ...Object.entries(given).map(([name, detail]) => ({ need: `The ${name}`, met: true, detail })),
  ];
}

export function operatingSystem(): Diagnosis {
  const remedy = "The embedded provider runs on Linux only. Use --provider kind.";
  return diagnosis("Linux", process.platform === "linux", `this is ${process.platform} on ${process.arch}`, remedy);
}

async function addonController(): Promise<Diagnosis> {
  const need = "Sveltos's addon-controller";
  const cached = await cachedPart("manager", DEFAULT_VERSION);
  if (cached) return diagnoseCached(need, [cached]);
  const go = (await ownGo()) ?? (findPackageManager() && "Go from conda-forge");
  const detail = go ? `the first run builds it with ${go}` : "not in the cache, and there is no recent Go to build it";
  return diagnosis(need, go !== undefined, detail, HOW_TO_GET_MICROMAMBA);
}

/** A directory that is absent will be made, so its nearest ancestor decides. */
async function directory(need: string, path: string, variable: string): Promise<Diagnosis> {
  for (let nearest = path; ; nearest = dirname(nearest)) {
    try {
      await access(`${nearest}/`, constants.W_OK);
      return { need, met: true, detail: path };
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ENOENT")
        return diagnosis(need, false, messageOf(error), `Set ${variable} to a directory of yours.`);
    }
  }
}

function memory(): Diagnosis {
  const clusters = ["pilot", "second"].map((name) => ({ name, namespace: "fleet", labels: {} }));
  const needed = memoryEstimate({ clusters, laterClusters: [], capabilities: [], runPods: [], changes: [] });
  const free = freeMemory();
  const detail = `${gibibytes(free)} is free; two workload clusters take about ${gibibytes(needed)}`;
  const remedy = "Close other programs, or run `fleetproof clean` to end kept fleets.";
  return diagnosis("Memory", free >= needed, detail, remedy);
}
