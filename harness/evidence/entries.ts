import { z } from "zod";
import { switchedOffSchema } from "../kube/switched-off.ts";
import { type Actor, PROVIDER_NAMES } from "../plan/fleet.ts";
import { isJsonObject, type Json, type JsonObject } from "../util/json.ts";

/** Before a receipt's values change for the same evidence, freeze the released judge and raise this: `docs/development.md`. */
export const JUDGE_VERSION = 2;

// Every judge's evidence is read with these schemas, so a field that is added must be optional.

const text = z.string();
const texts = z.array(text);
const jsonObject = z.custom<JsonObject>(isJsonObject);

/** Always the first entry. */
const run = z.object({
  type: z.literal("run"),
  id: text,
  startedAt: text.refine((time) => !Number.isNaN(Date.parse(time))),
  planDigest: text,
  judge: z.int().min(1),
  provider: z.enum(PROVIDER_NAMES),
  user: text,
  platform: text,
  version: text,
  /** Of the checkout that holds the scenario. */
  commit: text.optional(),
  uncommittedChanges: z.boolean().optional(),
  sabotage: z.object({ name: text, does: text }).optional(),
  /** The id of the run that this one reproduces. */
  reproduces: text.optional(),
});

const component = z.object({
  type: z.literal("component"),
  name: text,
  version: text,
  digest: text,
  kind: z.enum(["real", "stand-in"]),
  supplied: z.literal(true).optional(),
  note: text.optional(),
  substitution: z.object({ asked: text, ran: text, mirrored: z.boolean().optional() }).optional(),
});

const cluster = z.object({
  type: z.literal("cluster"),
  cluster: text,
  audited: z.boolean(),
  /** Each request to delete an object that holds data is kept, whether or not its kind is watched. */
  keepsDataDeletions: z.boolean().optional(),
  switchedOff: switchedOffSchema.optional(),
  registeredAs: z.object({ kind: z.literal("Cluster").optional(), namespace: text, name: text }).optional(),
});

const watch = z.object({
  type: z.literal("watch"),
  cluster: text,
  /** As `kindKey` writes it. `audit` stands for the audit log. */
  kind: text,
  /** `synced`: the entries so far hold every object. `unserved`: the cluster lacks the kind. `gap`: events were lost. */
  state: z.enum(["synced", "unserved", "gap"]),
  /** The kind's name in the audit log. */
  resource: text.optional(),
  reason: text.optional(),
});

const json = z.custom<Json>();

/** A value that is left out was unset. */
const fieldChange = z.object({ path: text, from: json.optional(), to: json.optional() });

/** Of an object that Sveltos has written for a profile. */
const deployed = z.object({
  /** Its Helm release, as `<namespace>/<name>`. */
  release: text.optional(),
  hook: z.literal(true).optional(),
  /** It asks drift detection to leave it alone. */
  ignoresDrift: z.literal(true).optional(),
  /** How it differs from the version before, and the field managers that own the new values. */
  changes: z.array(fieldChange).optional(),
  by: texts.optional(),
  /** Where it differs from what Sveltos last applied, and who owns the field now. */
  differences: z.array(fieldChange.extend({ manager: text.optional() })).optional(),
  /** For a Job, a Pod or an autoscaler. */
  progress: z
    .object({
      state: z.enum(["waiting", "ready", "failed"]),
      why: text.optional(),
      expires: z.literal(true).optional(),
    })
    .optional(),
});

/** One version of an object. Only allow-listed fields are kept. */
const object = z.object({
  type: z.literal("object"),
  cluster: text,
  apiVersion: text,
  kind: text,
  namespace: text.optional(),
  name: text,
  change: z.enum(["listed", "added", "modified", "deleted"]),
  uid: text,
  rv: text,
  generation: z.number().optional(),
  deleting: z.literal(true).optional(),
  /** A short digest of its labels and all that is neither metadata nor status. */
  content: text,
  /** Where there is no audit log: all its field managers, and those that wrote last. */
  managers: z.object({ all: texts, last: texts }).optional(),
  /** By field path; an absent path had no value. */
  fields: jsonObject,
  /** The paths with no value, although the map that would hold it is there. */
  omitted: texts.optional(),
  /** Some of those are in a status that no controller has written yet. */
  noStatus: z.literal(true).optional(),
  /** What is worked out from a well-known kind: see `facts.ts`. */
  facts: jsonObject.optional(),
  deployed: deployed.optional(),
});

/** A line of an API server's audit log. */
const write = z.object({
  type: z.literal("write"),
  cluster: text,
  actor: z.custom<Actor>((actor) => typeof actor === "string"),
  verb: text,
  group: text,
  resource: text,
  subresource: text.optional(),
  namespace: text.optional(),
  name: text.optional(),
  code: z.number(),
  /** Kept for the harness's own writes. */
  auditId: text.optional(),
});

/** Proof that the recorder had caught up with all that a cluster held at `since`. */
const barrier = z.object({
  type: z.literal("barrier"),
  cluster: text,
  since: z.number(),
  /** How many object and write entries the recorder had made for the cluster. */
  count: z.number(),
});

/** Something that a step did or looked at. */
const action = z.object({
  type: z.literal("action"),
  step: text,
  action: text,
  cluster: text.optional(),
  data: jsonObject,
});

const stepEnd = z.object({
  type: z.literal("step-end"),
  step: text,
  /** `halted`: the step stopped waiting, because a claim was already broken or it could not act. */
  outcome: z.enum(["settled", "timeout", "halted"]),
  /** What the health probes found wrong. */
  faults: texts,
  /** Time spent waiting for claims to be satisfied, then for the quiet window to pass. */
  waitedMs: z.number(),
  quietMs: z.number(),
});

/** Always the last entry. `halted`: a step did not pass, so the later ones were not run. */
const end = z.object({
  type: z.literal("end"),
  outcome: z.enum(["finished", "halted", "interrupted", "error"]),
  reason: text.optional(),
});

/** For checking only: what it returns has lost unknown fields, and the order of the rest. */
export const entrySchema = z.discriminatedUnion("type", [
  run,
  component,
  z.object({
    type: z.literal("source"),
    ...{ name: text, url: text, digest: text, locked: z.boolean() },
    unpinned: z.literal(true).optional(),
    resolved: text.optional(),
    /** What a chart's profile asks for, where that is not one version. */
    range: text.optional(),
  }),
  z.object({ type: z.literal("accommodation"), text }),
  // A phase lasts until the next begins. Each step is a phase.
  z.object({ type: z.literal("phase"), name: text }),
  cluster,
  watch,
  object,
  write,
  barrier,
  // From the controller's log, about the ClusterSummary `<namespace>/<name>`. No claim passes on it.
  z.object({ type: z.literal("controller-error"), summary: text, message: text }),
  action,
  // The clock stood still for `ms`, as these parts were not seen to be working.
  z.object({ type: z.literal("stall"), parts: texts, ms: z.number().min(0) }),
  stepEnd,
  // A file beside the entries, by its path inside the evidence directory.
  z.object({ type: z.literal("log"), file: text, digest: text }),
  end,
]);

export type Entry = z.output<typeof entrySchema>;
/** One line of a run's evidence. `seq` counts from 1; `t` is milliseconds since the run began, less its stalls. */
export type EvidenceRecord = { seq: number; t: number } & Entry;
export type RecordOf<T extends Entry["type"]> = Extract<EvidenceRecord, { type: T }>;

export type RunEntry = z.output<typeof run>;
export type WatchEntry = z.output<typeof watch>;
export type ObjectEntry = z.output<typeof object>;
export type WriteEntry = z.output<typeof write>;
export type StepEndEntry = z.output<typeof stepEnd>;
export type EndEntry = z.output<typeof end>;

export type DeployedFacts = z.output<typeof deployed>;
export type FieldChange = z.output<typeof fieldChange>;
