import type { Provisioning } from "../../../host/programs/program.ts";
import { type Image, parseImage, referenceOf } from "../../../kube/image.ts";
import { messageOf } from "../../../util/errors.ts";
import { valueAt } from "../../../util/field-path.ts";
import { type Json, jsonOf, textOf } from "../../../util/json.ts";
import { UNKNOWN } from "../../shared/found-components.ts";
import { type Engine, runDocker } from "../engine.ts";
import { withinLimit } from "../limit.ts";
import { type ImageSource, PullError } from "./source.ts";

/** An image that the engine itself runs: a node's, or the registry's. */
export interface EngineImage {
  source: ImageSource;
  /** As the engine knows it. */
  reference: string;
  digest: string;
}

/** Pulls it unless the engine has it, as it has one that was built there. */
export async function imageOnEngine(engine: Engine, source: ImageSource, how: Provisioning): Promise<EngineImage> {
  const find = async (image: Image): Promise<EngineImage | undefined> => {
    const reference = referenceOf(image);
    const found = await runDocker(engine, ["inspect", "--type=image", reference], how.signal).catch(() => undefined);
    how.signal.throwIfAborted();
    return found === undefined ? undefined : { source, reference, digest: digestIn(jsonOf(found) as Json, image) };
  };
  const had = (await find(source.image)) ?? (await find(source.location));
  if (had) return had;
  const name = referenceOf({ ...source.location, digest: undefined });
  how.progress(`Pulling ${name} (first use only)`);
  const pull = ["pull", "--quiet", referenceOf(source.location)];
  await withinLimit(`the pull of ${name}`, how, (signal) =>
    runDocker(engine, pull, signal).catch((error: unknown) => {
      signal.throwIfAborted();
      throw new PullError(source, messageOf(error).replace(/^.*? failed: (Error response from daemon: )?/, ""));
    }),
  );
  const pulled = await find(source.location);
  if (!pulled) throw new PullError(source, "the engine lacks it after the pull");
  return pulled;
}

/** One that was never pushed has only the digest of its configuration. */
function digestIn(inspected: Json, image: Image): string {
  const pulled = [valueAt(inspected, "[0].RepoDigests") ?? []].flat().map((name) => parseImage(String(name)));
  const own = pulled.find((it) => it?.host === image.host && it.path === image.path) ?? pulled[0];
  return image.digest ?? own?.digest ?? textOf(valueAt(inspected, "[0].Id")) ?? UNKNOWN;
}
