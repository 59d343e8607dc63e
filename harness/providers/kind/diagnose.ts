import { readFile } from "node:fs/promises";
import { pinOf } from "../../host/programs/pins.ts";
import { messageOf } from "../../util/errors.ts";
import type { ProviderOptions } from "../options.ts";
import type { Diagnosis } from "../provider.ts";
import { diagnosePrograms, diagnosis, gibibytes } from "../shared/diagnosis.ts";
import { ENGINE_REMEDY, findEngine } from "./engine.ts";
import { imageSettings } from "./images/settings.ts";
import { INOTIFY_LIMITS } from "./inotify.ts";

export async function diagnose(options: ProviderOptions): Promise<Diagnosis[]> {
  imageSettings(options);
  const kind = await diagnosePrograms(`kind ${pinOf("kind").version} and crane`, ["kind", "crane"]);
  const inotify = await Promise.all(Object.entries(INOTIFY_LIMITS).map(diagnoseInotify));
  return [await diagnoseEngine(), kind, ...inotify.flat()];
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

/** None where the engine runs in a machine of its own, as on macOS. */
async function diagnoseInotify([name, advised]: [string, number]): Promise<Diagnosis[]> {
  const setting = `fs.inotify.${name}`;
  const text = await readFile(`/proc/sys/fs/inotify/${name}`, "utf8").catch(() => undefined);
  if (text === undefined) return [];
  const remedy = `Run \`sudo sysctl ${setting}=${advised}\`.`;
  return [diagnosis(`${setting} of at least ${advised}`, Number(text) >= advised, `it is ${text.trim()}`, remedy)];
}
