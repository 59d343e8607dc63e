import { findPackageManager, HOW_TO_GET_MICROMAMBA, missingPackages } from "../../host/programs/conda.ts";
import { type ProgramName, pinOf } from "../../host/programs/pins.ts";
import type { Diagnosis } from "../provider.ts";

export function diagnosis(need: string, met: boolean, detail: string, remedy: string): Diagnosis {
  return met ? { need, met, detail } : { need, met, detail, remedy };
}

export async function diagnosePrograms(need: string, programs: ProgramName[]): Promise<Diagnosis> {
  const missing = await missingPackages(programs.map((name) => pinOf(name)));
  if (missing.length === 0) return { need, met: true, detail: "in the cache" };
  const manager = findPackageManager();
  const names = missing.map(({ name }) => name).join(", ");
  const detail = manager
    ? `the first run installs ${names} with ${manager}`
    : `the cache lacks ${names}, and there is no micromamba, mamba or conda`;
  return diagnosis(need, manager !== undefined, detail, HOW_TO_GET_MICROMAMBA);
}

export function gibibytes(bytes: number): string {
  return `${(bytes / 1024 ** 3).toFixed(1)} GiB`;
}
