/** A container image's reference, spelt out as containerd does. */
export interface Image {
  /** With its port. */
  host: string;
  path: string;
  tag?: string | undefined;
  digest?: string | undefined;
}

export const DOCKER_HUB_HOST = "docker.io";

const PATH_PART = "[a-z0-9]+(?:(?:[._]|__|-+)[a-z0-9]+)*";
const HOST = /^(?:[a-z0-9](?:[a-z0-9.-]*[a-z0-9])?|\[[0-9a-f:]+\])(?::\d+)?$/i;
const REST = new RegExp(
  `^(${PATH_PART}(?:/${PATH_PART})*)(?::(\\w[\\w.-]{0,127}))?(?:@(sha256:[0-9a-f]{64}|sha512:[0-9a-f]{128}))?$`,
);
const MAX_LENGTH = 500;

/** Undefined if it is no reference. It has a tag only if the text has one. */
export function parseImage(text: string): Image | undefined {
  if (text.length > MAX_LENGTH) return undefined;
  const [first = "", ...others] = text.split("/");
  const namesHost = others.length > 0 && /[.:A-Z]|^localhost$/.test(first);
  const host = namesHost ? imageHost(first) : DOCKER_HUB_HOST;
  const [, path, tag, digest] = REST.exec(namesHost ? others.join("/") : text) ?? [];
  if (!host || !path) return undefined;
  return { host, path: host === DOCKER_HUB_HOST && !path.includes("/") ? `library/${path}` : path, tag, digest };
}

/** Undefined if it is no registry's host. */
export function imageHost(text: string): string | undefined {
  if (!HOST.test(text)) return undefined;
  return /^(index|registry-1)\.docker\.io$/i.test(text) ? DOCKER_HUB_HOST : text.toLowerCase();
}

export function referenceOf({ host, path, tag, digest }: Image): string {
  return `${host}/${path}${tag ? `:${tag}` : ""}${digest ? `@${digest}` : ""}`;
}

/** What a pull asks for: with neither tag nor digest, that is `latest`. */
export function withDefaultTag(image: Image): Image {
  return image.tag || image.digest ? image : { ...image, tag: "latest" };
}

/** The one name under which a node looks an image up. A digest makes the tag a comment. */
export function pulledName(image: Image): string {
  return referenceOf(image.digest ? { ...image, tag: undefined } : withDefaultTag(image));
}
