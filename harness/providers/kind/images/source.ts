import { type Image, pulledName, referenceOf, withDefaultTag } from "../../../kube/image.ts";
import { RigError } from "../../../util/errors.ts";
import { ANY_HOST, type ImageSettings, type Substitution } from "./settings.ts";

/** Where the bytes of an image come from. */
export interface ImageSource {
  /** As a pin, a manifest or a pod names it. */
  asked: Image;
  /** What runs under that name. */
  image: Image;
  /** The same, at its mirror if it has one. */
  location: Image;
  plainHttp: boolean;
  substitution: Substitution | undefined;
}

export function sourceOf({ substitutions, mirrors }: ImageSettings, given: Image): ImageSource {
  const asked = withDefaultTag(given);
  const substitution = substitutions.find(({ from }) => fits(from, asked));
  const { to = asked } = substitution ?? {};
  const image = to.tag || to.digest ? to : { ...asked, host: to.host, path: to.path };
  const mirror = mirrors.get(image.host) ?? (isMirrored(image, mirrors) ? undefined : mirrors.get(ANY_HOST));
  const location = mirror ? { ...image, host: mirror.host, path: mirror.prefix + image.path } : image;
  const reached = mirror ?? [...mirrors.values()].find(({ host }) => host === image.host);
  return { asked, image, location, plainHttp: reached?.origin.startsWith("http:") ?? false, substitution };
}

/** Whether other bytes run than were asked for. The pinned digest from another place is still the pinned image. */
export function isSubstituted({ asked, image }: ImageSource, digest = image.digest): boolean {
  return asked.digest ? asked.digest !== digest : pulledName(asked) !== pulledName(image);
}

function fits(from: Image, asked: Image): boolean {
  return (["host", "path", "tag", "digest"] as const).every((part) => !from[part] || from[part] === asked[part]);
}

/** An image that is already at a mirror is not sent through one again. */
function isMirrored({ host }: Image, mirrors: ImageSettings["mirrors"]): boolean {
  return [...mirrors.values()].some((mirror) => mirror.host === host);
}

const RATE_LIMITED = /toomanyrequests|too many requests|rate limit|status(?: code)?:? 429/i;
const NO_SUCH_TAG = /manifest.unknown|: not found/i;
const OTHER_PLATFORM = /no child with platform|no matching manifest/;
const DENIED = /unauthorized|denied|forbidden|authentication required|no basic auth/i;

export class PullError extends RigError {
  /** The image's own registry says that it has no such tag or digest, so no cluster could pull it. */
  readonly doesNotExist: boolean;

  constructor(source: ImageSource, cause: string) {
    const { asked, location } = source;
    const isElsewhere = pulledName(location) !== pulledName(asked);
    const from = isElsewhere ? ` from ${referenceOf(location)}` : "";
    super(
      `Could not pull the image ${referenceOf(asked)}${from}: ${cause.replace(/\.$/, "")}. ${remedyFor(source, cause)}`,
    );
    this.doesNotExist = !isElsewhere && NO_SUCH_TAG.test(cause);
  }
}

function remedyFor({ asked, image, location }: ImageSource, cause: string): string {
  const mirror = `--image-mirror ${image.host}=URL`;
  const replace = `--image ${asked.host}/${asked.path}=IMAGE`;
  if (RATE_LIMITED.test(cause))
    return `That is the registry's rate limit: run \`docker login ${location.host}\`, give ${mirror}, or wait.`;
  if (NO_SUCH_TAG.test(cause)) return `Check the name, or give ${replace} or ${mirror}.`;
  if (OTHER_PLATFORM.test(cause)) return `It is not built for the engine's platform: give ${replace}.`;
  if (DENIED.test(cause)) return `Check the name, and run \`docker login ${location.host}\`; or give ${replace}.`;
  return `Check that this machine reaches ${location.host}, or give ${mirror} or ${replace}.`;
}
