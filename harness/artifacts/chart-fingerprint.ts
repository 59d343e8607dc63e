import { digestOf, digestOfJson } from "../util/digest.ts";
import type { JsonObject } from "../util/json.ts";

export type ChartFingerprint = { templates: string; defaults?: string };

/** Tells a chart's content from the parts that Helm keeps in a release, so that other bytes at one version show. */
export function chartFingerprint(
  templates: [path: string, bytes: Uint8Array][],
  defaults?: JsonObject,
): ChartFingerprint {
  return {
    templates: digestOfJson(Object.fromEntries(templates.map(([path, bytes]) => [path, digestOf(bytes)]))),
    ...(defaults ? { defaults: digestOfJson(defaults) } : {}),
  };
}
