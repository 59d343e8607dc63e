import { setMaxListeners } from "node:events";
import { installPackages } from "../../host/programs/conda.ts";
import { pinOf } from "../../host/programs/pins.ts";
import { type Provisioning, program } from "../../host/programs/program.ts";
import { type Image, referenceOf } from "../../kube/image.ts";
import { InputError, RigError } from "../../util/errors.ts";
import type { ProviderOptions } from "../options.ts";
import type { Fleet, FleetNeeds, FleetRequest } from "../provider.ts";
import { gibibytes } from "../shared/diagnosis.ts";
import { withoutRepeats } from "../shared/found-components.ts";
import { engineComponent } from "./components.ts";
import type { KindContext } from "./context.ts";
import { findEngine } from "./engine.ts";
import { startFleet } from "./fleet.ts";
import { imageOnEngine } from "./images/on-engine.ts";
import { nodeImage, REGISTRY_IMAGE, unpinnedVersion } from "./images/pins.ts";
import { imageSettings } from "./images/settings.ts";
import { type ImageSource, sourceOf } from "./images/source.ts";
import { checkInotify } from "./inotify.ts";

export async function prepare(
  needs: FleetNeeds,
  options: ProviderOptions,
  memory: number,
  how: Provisioning,
): Promise<void> {
  const [component] = Object.keys(options.components ?? {});
  if (component !== undefined)
    throw new InputError(
      `--component ${component}: on kind every component comes from Sveltos's manifest. Use --image to replace one.`,
    );
  const settings = imageSettings(options);
  const asked = [...needs.clusters, ...needs.laterClusters].flatMap((spec) => spec.kubernetesVersion ?? []);
  const nodes = [...new Set([needs.kubernetesVersion, ...asked])].map((it) => sourceOf(settings, nodeImage(it)));
  const unpinned = nodes.find(({ asked, substitution }) => !asked.digest && !substitution);
  if (unpinned) throw unpinnedVersion(unpinned.asked);
  const engine = await findEngine();
  if (engine.memory > 0 && engine.memory < memory)
    throw new RigError(
      `This fleet takes about ${gibibytes(memory)} on kind, and the engine has ${gibibytes(engine.memory)}. ` +
        "Give Docker more memory, or use `--provider embedded`.",
    );
  await installPackages([pinOf("kind"), pinOf("crane")], how);
  // Once, and not by each of the creates that run side by side.
  for (const source of [sourceOf(settings, REGISTRY_IMAGE), ...nodes]) await imageOnEngine(engine, source, how);
}

export async function start(request: FleetRequest): Promise<Fleet> {
  const { needs, options, progress } = request;
  const engine = await findEngine();
  const [kind, crane] = await Promise.all([program("kind", request), program("crane", request)]);
  const settings = imageSettings(options);
  const unused = new Set(settings.substitutions.filter(({ isExpected }) => isExpected));
  const noteSource = (image: Image): ImageSource => {
    const source = sourceOf(settings, image);
    if (source.substitution) unused.delete(source.substitution);
    return source;
  };
  const over = new AbortController();
  const signal = AbortSignal.any([request.signal, over.signal]);
  setMaxListeners(0, signal);
  const context: KindContext = {
    ...withoutRepeats(request),
    ...{ signal, engine, kind: kind.path, crane: crane.path, platform: engine.platform, sourceOf: noteSource },
    registryImage: await imageOnEngine(engine, noteSource(REGISTRY_IMAGE), request),
    // What breaks because the fleet is closing is no news.
    fail: (error) => void (over.signal.aborted || request.fail(error)),
  };
  context.component(engineComponent(engine));
  context.component({ name: "kind", version: kind.version, digest: kind.digest, kind: "real" });

  const nodes = [...needs.clusters, ...needs.laterClusters].reduce(
    (sum, spec) => sum + 1 + (spec.nodes?.length ?? 0),
    1,
  );
  const { reference } = await imageOnEngine(engine, noteSource(nodeImage(needs.kubernetesVersion)), request);
  await checkInotify(context, reference, nodes);
  const fleet = await startFleet(context, () => over.abort(new RigError("The fleet is closed.")));
  const close = (): Promise<void> => {
    for (const { from } of unused) progress(`warning: --image ${referenceOf(from)} matched no image of this run`);
    return fleet.close();
  };
  return { ...fleet, close };
}
