import { readFile } from "node:fs/promises";
import { pinOf } from "../../host/programs/pins.ts";
import { messageOf } from "../../util/errors.ts";
import type { Diagnosis } from "../provider.ts";
import { diagnosePrograms, diagnosis, gibibytes } from "../shared/diagnosis.ts";
import { ENGINE_REMEDY, findEngine } from "./engine.ts";

/** kind's advice. All nodes share the host's limits, and running out shows as "too many open files". */
const INOTIFY_LIMITS = { max_user_instances: 512, max_user_watches: 524_288 };

export async function diagnose(): Promise<Diagnosis[]> {
  const kind = await diagnosePrograms(`kind ${pinOf("kind").version}`, ["kind"]);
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
