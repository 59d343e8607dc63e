import { findProgram } from "../../host/find-program.ts";
import { findPackageManager, HOW_TO_GET_MICROMAMBA, missingPackages, packageKey } from "../../host/programs/conda.ts";
import { type ProgramName, pinOf } from "../../host/programs/pins.ts";
import { readCacheEntry, type StoredFile } from "../../host/programs/store.ts";
import type { Diagnosis } from "../provider.ts";

export function diagnosis(need: string, met: boolean, detail: string, remedy: string): Diagnosis {
  return met ? { need, met, detail } : { need, met, detail, remedy };
}

export async function diagnosePrograms(need: string, programs: ProgramName[]): Promise<Diagnosis> {
  const pins = programs.map((name) => pinOf(name));
  const entries = await Promise.all(pins.map((pin) => readCacheEntry(packageKey(pin))));
  const cached = diagnoseCached(
    need,
    entries.flatMap((entry) => Object.values(entry ?? {})),
  );
  const missing = await missingPackages(pins);
  if (missing.length === 0 || !cached.met) return cached;
  const manager = findPackageManager();
  const names = missing.map(({ name }) => name).join(", ");
  const detail = manager
    ? `the first run installs ${names} with ${manager}`
    : `the cache lacks ${names}, and there is no micromamba, mamba or conda`;
  return diagnosis(need, manager !== undefined, detail, HOW_TO_GET_MICROMAMBA);
}

/** A cache that was copied without its modes, or lies on a `noexec` mount, is whole and yet of no use. */
export function diagnoseCached(need: string, programs: StoredFile[]): Diagnosis {
  const unusable = programs.map(({ path }) => path).filter((path) => !findProgram(path));
  const detail = unusable.length === 0 ? "in the cache" : `not executable: ${unusable.join(", ")}`;
  const remedy = "Run chmod +x on each, or set FLEETPROOF_CACHE to a directory that is not mounted noexec.";
  return diagnosis(need, unusable.length === 0, detail, remedy);
}

export function gibibytes(bytes: number): string {
  return `${(bytes / 1024 ** 3).toFixed(1)} GiB`;
}
