import { readFile } from "node:fs/promises";
import { findPackageManager, HOW_TO_GET_MICROMAMBA, missingPackages } from "../../host/programs/conda.ts";
import { pinOf } from "../../host/programs/pins.ts";
import { messageOf } from "../../util/errors.ts";
import type { Diagnosis } from "../provider.ts";
import { ENGINE_REMEDY, findEngine, gibibytes } from "./engine.ts";

/** kind's advice. All nodes share the host's limits, and running out shows as "too many open files". */
const INOTIFY_LIMITS = { max_user_instances: 512, max_user_watches: 524_288 };

export async function diagnose(): Promise<Diagnosis[]> {
  return [await diagnoseEngine(), await diagnoseKind(), ...(await diagnoseInotify())];
}

async function diagnoseEngine(): Promise<Diagnosis> {
  const need = "A Docker engine on this machine";
  try {
    const { version, host, memory } = await findEngine();
    return { need, met: true, detail: `${version} at ${host}, with ${gibibytes(memory)}` };
  } catch (error) {
    return { need, met: false, detail: messageOf(error).replace(ENGINE_REMEDY, "").trim(), remedy: ENGINE_REMEDY };
  }
}

async function diagnoseKind(): Promise<Diagnosis> {
  const pin = pinOf("kind");
  const need = `kind ${pin.version}`;
  if ((await missingPackages([pin])).length === 0) return { need, met: true, detail: "in the cache" };
  const manager = findPackageManager();
  if (manager) return { need, met: true, detail: `the first run installs it with ${manager}` };
  return { need, met: false, detail: "there is no micromamba, mamba or conda", remedy: HOW_TO_GET_MICROMAMBA };
}

/** None where the engine runs in a machine of its own, as on macOS. */
async function diagnoseInotify(): Promise<Diagnosis[]> {
  const findings = Object.entries(INOTIFY_LIMITS).map(async ([name, advised]): Promise<Diagnosis[]> => {
    const text = await readFile(`/proc/sys/fs/inotify/${name}`, "utf8").catch(() => undefined);
    if (text === undefined) return [];
    const finding = { need: `fs.inotify.${name} of at least ${advised}`, detail: `it is ${text.trim()}` };
    if (Number(text) >= advised) return [{ ...finding, met: true }];
    return [{ ...finding, met: false, remedy: `Run \`sudo sysctl fs.inotify.${name}=${advised}\`.` }];
  });
  return (await Promise.all(findings)).flat();
}
