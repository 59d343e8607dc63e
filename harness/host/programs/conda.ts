import { basename, join } from "node:path";
import { RigError } from "../../util/errors.ts";
import { findProgram } from "../find-program.ts";
import { PACKAGE_OF, type Pin } from "./pins.ts";
import { exclusively, freshDirectory, type Provisioning, readCacheEntry, writeCacheEntry } from "./store.ts";

export const HOW_TO_GET_MICROMAMBA =
  "Install micromamba, which is one file and needs no root " +
  "(https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html), and put it on the PATH. " +
  "mamba or conda will do too.";

/** Shells often define these as functions, and then name the program in a variable. */
export function findPackageManager(): string | undefined {
  const { MAMBA_EXE = "", CONDA_EXE = "" } = process.env;
  return ["micromamba", "mamba", "conda", MAMBA_EXE, CONDA_EXE].map(findProgram).find(Boolean);
}

export function packageKey({ name, version }: Pin): string {
  return `${name}-${version}`;
}

export async function missingPackages(pins: Pin[]): Promise<Pin[]> {
  const distinct = [...new Map(pins.map((pin) => [packageKey(pin), pin])).values()];
  const cached = await Promise.all(distinct.map((pin) => readCacheEntry(packageKey(pin))));
  return distinct.filter((_, index) => cached[index] === undefined);
}

export async function installPackages(pins: Pin[], how: Provisioning): Promise<void> {
  if ((await missingPackages(pins)).length === 0) return;
  await exclusively("conda", how, async () => {
    let missing = await missingPackages(pins);
    while (missing.length > 0) {
      // One environment holds one version of a package.
      const batch = [...new Map(missing.map((pin) => [pin.name, pin])).values()];
      await createEnvironment(batch, how);
      missing = missing.filter((pin) => !batch.includes(pin));
    }
  });
}

async function createEnvironment(pins: Pin[], { progress, signal }: Provisioning): Promise<void> {
  const wanted = pins.map(({ name, version }) => `${name} ${version}`).join(", ");
  const command = findPackageManager();
  if (!command) throw new RigError(`This run needs ${wanted} from conda-forge. ${HOW_TO_GET_MICROMAMBA}`);
  progress(`Installing ${wanted} from conda-forge with ${basename(command)} (first use only)`);
  const prefix = freshDirectory("conda");
  const specs = pins.map(({ name, version }) => `${name}==${version}`);
  const { runToEnd } = await import("../run-to-end.ts");
  await runToEnd(
    {
      name: `Installing ${wanted}`,
      command,
      args: ["create", "--yes", "--prefix", prefix, "--override-channels", "--channel", "conda-forge", ...specs],
      env: { CONDA_REGISTER_ENVS: "false", MAMBA_REGISTER_ENVS: "false" },
    },
    signal,
  );
  for (const pin of pins) {
    const programs = Object.entries(PACKAGE_OF).filter(([, name]) => name === pin.name);
    const files = Object.fromEntries(programs.map(([program]) => [program, join(prefix, "bin", program)]));
    const absent = Object.values(files).find((file) => !findProgram(file));
    if (absent) throw new RigError(`${basename(command)} installed ${pin.name}, but left no program at ${absent}.`);
    await writeCacheEntry(packageKey(pin), files);
  }
}
