import { pulledName, referenceOf } from "../../kube/image.ts";
import { type Component, TRUST_DIRECTORIES } from "../../plan/fleet.ts";
import { digestOf } from "../../util/digest.ts";
import { InputError } from "../../util/errors.ts";
import { valueAt } from "../../util/field-path.ts";
import { textOf } from "../../util/json.ts";
import { packageVersion } from "../../util/package-root.ts";
import type { Cluster } from "../provider.ts";
import { standInsOn, UNKNOWN } from "../shared/found-components.ts";
import { imageComponent } from "../shared/pods.ts";
import type { KindContext } from "./context.ts";
import type { Engine } from "./engine.ts";
import type { EngineImage } from "./images/on-engine.ts";
import { isVersion } from "./images/pins.ts";
import { type ImageSource, isSubstituted } from "./images/source.ts";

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

/** For an image that ran with this digest. */
export function componentOf(source: ImageSource, digest: string): Component {
  const component = imageComponent(referenceOf(source.image), digest);
  if (!isSubstituted(source, digest)) return component;
  const { name } = imageComponent(pulledName(source.asked), digest);
  return { ...component, name, substitution: { asked: referenceOf(source.asked), ran: referenceOf(source.image) } };
}

/** Reports what serves a cluster. Refuses a node image that has another Kubernetes than the scenario asks for. */
export async function reportCluster(
  context: KindContext,
  { name, client }: Cluster,
  { source, digest }: EngineImage,
  askedVersion: string | undefined,
): Promise<void> {
  const answer = await client.transport.json({ path: "/version", signal: context.signal });
  const version = textOf(valueAt(answer, "gitVersion")) ?? UNKNOWN;
  const ran =
    context.engine.standIn === undefined
      ? { note: `node image ${referenceOf(source.image)}` }
      : { digest: UNKNOWN, note: "as the stand-in engine ran it" };
  context.component({ ...componentOf(source, digest), name: "kubernetes", version, ...ran });
  if (askedVersion && !isVersion(version, askedVersion))
    throw new InputError(
      `Cluster ${name} must run Kubernetes ${askedVersion}, and the node image ${referenceOf(source.image)} has ${version}. ` +
        `Give --image ${referenceOf({ ...source.asked, digest: undefined })}=IMAGE for that version.`,
    );
  for (const standIn of await standInsOn(client, context.signal)) context.component(standIn);
}
