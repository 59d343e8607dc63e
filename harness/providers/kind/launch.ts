import { type Provisioning, program } from "../../host/programs/program.ts";
import { InputError, RigError } from "../../util/errors.ts";
import type { ProviderOptions } from "../options.ts";
import type { Fleet, FleetNeeds, FleetRequest } from "../provider.ts";
import { gibibytes } from "../shared/diagnosis.ts";
import { withoutRepeats } from "../shared/found-components.ts";
import { engineComponent } from "./components.ts";
import { withinLimit } from "./context.ts";
import { findEngine, runDocker } from "./engine.ts";
import { startFleet } from "./fleet.ts";
import { nodeImage, referenceOf } from "./images.ts";

export async function prepare(
  needs: FleetNeeds,
  options: ProviderOptions,
  memory: number,
  how: Provisioning,
): Promise<void> {
  const [component] = Object.keys(options.components ?? {});
  if (component !== undefined)
    throw new InputError(
      `--component ${component}: on kind every component comes from Sveltos's manifest. Leave it out.`,
    );
  const asked = [...needs.clusters, ...needs.laterClusters].flatMap((spec) => spec.kubernetesVersion ?? []);
  const versions = [needs.kubernetesVersion, ...asked];
  const images = new Set(versions.map((version) => referenceOf(nodeImage(version))));
  const engine = await findEngine();
  if (engine.memory > 0 && engine.memory < memory)
    throw new RigError(
      `This fleet takes about ${gibibytes(memory)} on kind, and the engine has ${gibibytes(engine.memory)}. ` +
        "Give Docker more memory, or use `--provider embedded`.",
    );
  await program("kind", how);
  // Once, and not by each of the creates that run side by side.
  for (const image of images) {
    const found = await runDocker(engine, ["inspect", "--type=image", image], how.signal).catch(() => undefined);
    if (found !== undefined) continue;
    how.progress(`Pulling ${image.replace(/@.*/, "")} (first use only)`);
    await withinLimit(image, how.signal, (signal) => runDocker(engine, ["pull", "--quiet", image], signal));
  }
}

export async function start(request: FleetRequest): Promise<Fleet> {
  const engine = await findEngine();
  const { path, version, digest } = await program("kind", request);
  const context = { ...withoutRepeats(request), engine, kind: path };
  context.component(engineComponent(engine));
  context.component({ name: "kind", version, digest, kind: "real" });
  return startFleet(context);
}
