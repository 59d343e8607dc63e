import { fileURLToPath } from "node:url";
import { z } from "zod";
import { documentOf } from "../files/documents.ts";
import { validate } from "../files/validate.ts";
import { DELIVERY_NAMES } from "../plan/delivery.ts";
import { PROVIDER_NAMES } from "../plan/fleet.ts";
import { kubernetesVersion, sveltosVersion } from "../steps/fields/common.ts";
import type { Json } from "../util/json.ts";
import type { ApproveOptions, RunOptions, VerifyOptions } from "./types.ts";

const text = z.string().min(1);
const oneOrMore = z.union([text, z.array(text).min(1)], { error: "must be a path, or a list of one or more" });
const byName = z.record(text, text);

const running = {
  folder: text,
  fleetSize: z.int().min(1),
  kubernetesVersion,
  sveltosVersion,
  delivery: z.enum(DELIVERY_NAMES),
  provider: z.enum(PROVIDER_NAMES),
  out: text,
  keep: z.union([z.boolean(), z.literal("on-failure")]),
  sources: byName,
  locked: z.boolean(),
  components: byName,
  contexts: byName,
  kubeconfig: text,
  nodeImage: text,
  images: byName,
  imageMirrors: byName,
  yes: z.boolean(),
  registry: text,
  sign: oneOrMore,
  signal: z.instanceof(AbortSignal),
  onProgress: z.custom<(message: string) => void>((value) => typeof value === "function", "expected a function"),
} satisfies Record<keyof RunOptions, z.ZodType>;

/** `plan` takes these too, so that one set of options serves both. */
export const scenarioOptions: z.ZodType<RunOptions> = z.strictObject(running).partial();
export const verifyOptions: z.ZodType<VerifyOptions> = z.strictObject({ key: oneOrMore, policy: oneOrMore }).partial();
export const approveOptions: z.ZodType<Omit<ApproveOptions, "key"> & { key?: string }> = z
  .strictObject({ folder: text, sveltosVersion, key: text, by: text, reason: text, dryRun: z.boolean() })
  .partial()
  .extend({ step: text });

/** JavaScript has no compiler to catch a misspelt `policy`, which would let any receipt through. */
export function checked<T>(schema: z.ZodType<T>, options: T): T {
  return validate(schema, documentOf(options as Json, "options"));
}

export function pathOf(path: string | URL): string {
  return path instanceof URL ? fileURLToPath(path) : path;
}
