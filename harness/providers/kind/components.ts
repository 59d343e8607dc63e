import { follow } from "../../clients/kube/follow.ts";
import { type Component, TRUST_DIRECTORIES } from "../../plan/fleet.ts";
import { digestOf } from "../../util/digest.ts";
import { valueAt } from "../../util/field-path.ts";
import { textOf } from "../../util/json.ts";
import { packageVersion } from "../../util/package-root.ts";
import type { Cluster } from "../provider.ts";
import { standInsOn, UNKNOWN } from "../shared/found-components.ts";
import { imagesOf, PODS } from "../shared/pods.ts";
import type { KindContext } from "./context.ts";
import type { Engine } from "./engine.ts";
import { type Image, referenceOf } from "./images.ts";

/** Their images are part of the node's. */
const BUILT_IN = "metadata.namespace!=kube-system,metadata.namespace!=local-path-storage";

export function engineComponent({ version, standIn }: Engine): Component {
  return standIn === undefined
    ? { name: "docker", version, digest: UNKNOWN, kind: "real", note: "the container engine" }
    : { name: "container-engine", version, digest: UNKNOWN, kind: "stand-in", note: `${standIn}; no image ran` };
}

export function nodeSystemsComponent(): Component {
  const note = "for Ubuntu and SUSE; each is a label and a trust directory on a real kind node, which runs Debian";
  const digest = digestOf(JSON.stringify(TRUST_DIRECTORIES));
  return { name: "node-systems", version: packageVersion(), digest, kind: "stand-in", note };
}

/** Reports an image that the engine was told to run, unless the engine runs none. */
export function reportImage(context: KindContext, name: string, image: Image): void {
  if (context.engine.standIn !== undefined) return;
  const note = `image ${referenceOf(image)}`;
  context.component({ name, version: image.tag, digest: image.digest, kind: "real", note });
}

/** Reports what serves a cluster now, and each image that starts on it until `until` aborts: agents come late. */
export async function reportWhatRuns(
  context: KindContext,
  { client }: Cluster,
  image: Image,
  until: AbortSignal,
): Promise<void> {
  const answer = await client.transport.json({ path: "/version", signal: context.signal });
  const version = textOf(valueAt(answer, "gitVersion"));
  const digest = context.engine.standIn === undefined ? image.digest : UNKNOWN;
  const note = context.engine.standIn === undefined ? `image ${referenceOf(image)}` : "as the stand-in engine ran it";
  context.component({ name: "kubernetes", version: version ?? UNKNOWN, digest, kind: "real", note });
  for (const standIn of await standInsOn(client, context.signal)) context.component(standIn);
  const query = { ...PODS, fieldSelector: BUILT_IN };
  // Only a closed journal makes `component` throw, and then there is nobody to tell.
  follow(client, query, { change: (_, pod) => imagesOf(pod).forEach(context.component) }, until).catch(() => undefined);
}
