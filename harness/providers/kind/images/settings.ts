import { existsSync } from "node:fs";
import { z } from "zod";
import { parseRegistryAddress, type RegistryAddress } from "../../../clients/oci/address.ts";
import { readDocument, readDocuments } from "../../../files/documents.ts";
import { validate } from "../../../files/validate.ts";
import { settingsFile } from "../../../host/cache.ts";
import { type Image, imageHost, parseImage, referenceOf, withDefaultTag } from "../../../kube/image.ts";
import { InputError, messageOf, type Place } from "../../../util/errors.ts";
import { pairsOf } from "../../../util/pairs.ts";
import type { ImageOptions } from "../../options.ts";
import { NODE_REPOSITORY } from "./pins.ts";

export interface Substitution {
  from: Image;
  to: Image;
  /** It came with this run's options, so the run is expected to use it. */
  isExpected: boolean;
}

export interface ImageSettings {
  /** The first that fits an image counts. */
  substitutions: Substitution[];
  /** By host. */
  mirrors: Map<string, RegistryAddress>;
}

export const ANY_HOST = "*";

const text = z.string().min(1);
const fileSchema = z
  .strictObject({ nodeImage: text, imageMirrors: z.record(text, text), images: z.record(text, text) })
  .partial();

/** Makes the error for one setting of a layer. */
type Refuse = (key: keyof ImageOptions, name: string | undefined, cause: string) => InputError;

const FLAGS = { nodeImage: "--node-image", imageMirrors: "--image-mirror", images: "--image" };
const VARIABLES = {
  nodeImage: "FLEETPROOF_NODE_IMAGE",
  imageMirrors: "FLEETPROOF_IMAGE_MIRROR",
  images: "FLEETPROOF_IMAGE",
};

/** The options outrank the environment, and that the settings file. Throws InputError. */
export function imageSettings(options: ImageOptions): ImageSettings {
  const layers = [
    parsed(options, (key, _, cause) => new InputError(`${FLAGS[key]}: ${cause}`), true),
    parsed(fromEnvironment(), (key, _, cause) => new InputError(`${VARIABLES[key]}: ${cause}`)),
    fromFile(),
  ];
  const mirrors = new Map<string, RegistryAddress>();
  for (const [host, mirror] of layers.flatMap((layer) => [...layer.mirrors]))
    if (!mirrors.has(host)) mirrors.set(host, mirror);
  return { substitutions: layers.flatMap(({ substitutions }) => substitutions), mirrors };
}

function fromEnvironment(): ImageOptions {
  const listed = (name: string): string[] => process.env[name]?.split(/[\s,]+/).filter(Boolean) ?? [];
  return {
    nodeImage: process.env[VARIABLES.nodeImage]?.trim() || undefined,
    imageMirrors: pairsOf(VARIABLES.imageMirrors, "HOST=URL", listed(VARIABLES.imageMirrors)),
    images: pairsOf(VARIABLES.images, "FROM=TO", listed(VARIABLES.images)),
  };
}

function fromFile(): ImageSettings {
  const file = settingsFile();
  const isAbsent = !process.env.FLEETPROOF_CONFIG && !existsSync(file);
  if (isAbsent || readDocuments(file).length === 0) return { substitutions: [], mirrors: new Map() };
  const document = readDocument(file);
  const placeOf = (key: string, name: string | undefined): Place => document.placeOf(name ? [key, name] : [key]);
  return parsed(
    validate(fileSchema, document),
    (key, name, cause) => new InputError(`${key}: ${cause}`, placeOf(key, name)),
  );
}

function parsed(
  { nodeImage, images = {}, imageMirrors = {} }: ImageOptions,
  refuse: Refuse,
  isExpected = false,
): ImageSettings {
  const imageIn = (key: keyof ImageOptions, name: string | undefined, given: string): Image => {
    const image = parseImage(given.trim());
    if (image) return image;
    // Such a text may hold a login.
    const shown = /@(?!sha256:)/.test(given) ? "a value" : JSON.stringify(given);
    throw refuse(
      key,
      name,
      `${shown} is no image. An image is [HOST/]PATH[:TAG][@sha256:DIGEST], with a lower-case path.`,
    );
  };
  const given = Object.entries(images).map(([from, to]) => ({
    name: from,
    from: imageIn("images", from, from),
    to: imageIn("images", from, to),
    isExpected,
  }));
  const twice = given.find(({ from }, i) => given.findIndex((it) => referenceOf(it.from) === referenceOf(from)) < i);
  if (twice) throw refuse("images", twice.name, `${referenceOf(twice.from)} is given twice`);
  const node = nodeImage === undefined ? [] : [withDefaultTag(imageIn("nodeImage", undefined, nodeImage))];
  const precision = ({ from }: Substitution): number => (from.digest ? 2 : 0) + (from.tag ? 1 : 0);
  const substitutions = [...node.map((to) => ({ from: NODE_REPOSITORY, to, isExpected })), ...given];

  const mirrors = new Map<string, RegistryAddress>();
  for (const [name, url] of Object.entries(imageMirrors)) {
    const host = name === ANY_HOST ? name : imageHost(name);
    if (!host)
      throw refuse("imageMirrors", name, `give a registry's host alone, such as docker.io, or ${ANY_HOST} for all`);
    if (mirrors.has(host)) throw refuse("imageMirrors", name, `${host} is given twice`);
    try {
      // containerd's settings have the API's own /v2 in the path.
      mirrors.set(host, parseRegistryAddress(url.replace(/^((?:\w+:\/\/)?[^/]+)\/v2(?=\/|$)/, "$1")));
    } catch (error) {
      throw refuse("imageMirrors", name, messageOf(error));
    }
  }
  return { substitutions: substitutions.sort((a, b) => precision(b) - precision(a)), mirrors };
}
