import { z } from "zod";
import { PROVIDER_NAMES } from "../plan/fleet.ts";
import { RECEIPT_API } from "./layout.ts";

const text = z.string();
const texts = z.array(text);
const count = z.int().min(0);
const verdict = z.enum(["pass", "fail", "inconclusive"]);
const atMs = z.number().describe("Milliseconds since the run began, less its stalls");
const seq = z.int().min(1).describe("A line of evidence/records.jsonl");
const happened = { step: text, atMs, evidence: seq };

const claim = z.strictObject({
  id: text.describe("<step>/<claim>[/<cluster>]"),
  verdict,
  says: text,
  expected: text,
  observed: text,
  step: text,
  cluster: text.optional(),
  standIns: texts.describe("The stand-ins that it depends on"),
  evidence: z.array(seq),
});

const matrixRow = z.strictObject({
  checkpoint: text,
  cluster: text,
  environment: text,
  wave: text,
  expectedRevision: text,
  expectedValue: text,
  observed: text,
  verdict,
});

const component = z.strictObject({
  name: text,
  kind: z.enum(["real", "stand-in"]),
  version: text,
  digest: text,
  supplied: z.literal(true).optional(),
  note: text.optional(),
});

const check = z.strictObject({
  name: text,
  result: z.enum(["pass", "fail", "waived", "not-run"]),
  problems: texts.optional(),
});

const origin = {
  file: text.optional(),
  change: text.optional(),
  promotedFrom: text.optional(),
  returnsTo: text.optional(),
};

const revision = z.strictObject({
  name: text,
  digest: text,
  ociDigest: text.describe("As planned. `published` says what the registry was given"),
  ...origin,
  checks: z.array(check),
  refusals: z.array(z.strictObject({ reason: text, ...happened })),
  approvals: z.array(
    z.strictObject({
      by: text,
      reason: text.optional(),
      keys: texts.optional().describe("The fingerprints of the keys that signed. Without them, `by` is only declared"),
      digest: text,
      ...happened,
    }),
  ),
  published: z.array(z.strictObject({ ociDigest: text, reference: text, lasting: text.optional(), ...happened })),
});

const record = z.strictObject({
  name: text,
  base: text.optional(),
  variant: z.record(text, z.unknown()).optional().describe("How it departs from its base"),
  revisions: z.array(revision),
  promotions: z.array(z.strictObject({ revision: text, ...origin, ...happened })).describe("What was delivered"),
});

const phase = z.strictObject({
  name: text,
  atMs,
  durationMs: z.number(),
  waitedMs: z.number().optional().describe("Spent waiting for claims to be satisfied"),
  quietMs: z.number().optional().describe("Spent waiting for the quiet window to pass"),
  stalled: z
    .strictObject({ ms: z.number(), parts: texts })
    .optional()
    .describe("Time that did not count, and is not in durationMs, as these parts were not seen to be working"),
  outcome: text.optional(),
  faults: texts.optional().describe("What the health probes found wrong"),
});

const moment = z.strictObject({
  atMs,
  untilMs: atMs.optional(),
  kind: z.enum([
    "refusal",
    "approval",
    "publication",
    "delivery",
    "change",
    "drift",
    "repair",
    "gate-opened",
    "gate-shut",
    "sabotage",
  ]),
  cluster: text,
  step: text,
  text,
  evidence: seq,
});

const omission = z.strictObject({ name: text, note: text, clusters: texts });
const omissions = z.array(omission).optional();

const images = z.array(z.strictObject({ asked: text, ran: text, digest: text })).optional();

const notReal = z.strictObject({
  imagesSubstituted: images.describe("Images that ran in place of those that a pin, a manifest or a pod names"),
  imagesMirrored: images.describe("Images that are named by a tag alone, and that a mirror gave"),
  controllersOff: texts.optional().describe("The controllers of kube-controller-manager that did not run"),
  webhooksNotCalled: omissions.describe("Admission webhooks that were registered, and that no write went through"),
  apiServicesNotServed: omissions.describe("Aggregated APIs that were registered, and that no pod served"),
  secretsAssumed: omissions.describe("Missing Secrets that pods started without, as a real pod would have made them"),
  supplied: texts.optional().describe("The programs that the user gave, whose versions are not known"),
  placeholders: texts.optional().describe("Secrets and ConfigMaps that stood in for the user's own"),
});

const stepChanges = z.strictObject({
  step: text,
  clusters: texts.describe("Those with just these changes"),
  objects: z.array(
    z.strictObject({
      object: text,
      change: z.enum(["created", "changed", "deleted", "deleted and made again", "created and deleted", "left behind"]),
      by: texts.describe("Identities from the audit log or, without one, field managers"),
      fields: z
        .array(z.strictObject({ path: text, from: z.unknown().optional(), to: z.unknown().optional() }))
        .optional()
        .describe("In the order of the changes. A value that is left out was unset"),
      more: count.optional().describe("How many more field changes the evidence has"),
    }),
  ),
});

export const receiptSchema = z.strictObject({
  apiVersion: z.literal(RECEIPT_API),
  kind: z.literal("Receipt"),
  verdict,
  summary: text,
  standIns: texts.describe("The components that were not the real thing"),
  ...notReal.shape,
  sabotage: z.strictObject({ name: text, does: text }).optional().describe("A fault put in on purpose"),
  scenario: z.strictObject({
    name: text,
    description: text.optional(),
    digest: text.describe("Of the resolved plan"),
    delivery: text,
  }),
  run: z.strictObject({
    id: text,
    startedAt: text,
    durationMs: z.number(),
    outcome: z.enum(["finished", "halted", "interrupted", "error", "cut-short"]),
    reason: text.optional(),
    provider: z.enum(PROVIDER_NAMES),
    user: text,
    platform: text,
    commit: text.optional(),
    uncommittedChanges: z.boolean().optional(),
    reproduces: text.optional(),
    version: text.describe("Of fleetproof"),
    judge: z.int().min(1).describe("The version of the judge that wrote this receipt"),
  }),
  claims: z.array(claim),
  matrix: z.array(matrixRow),
  changes: z
    .array(stepChanges)
    .optional()
    .describe("What each step did to the objects that Sveltos deploys. Since judge 2"),
  components: z.array(component),
  accommodations: texts.describe("Where the environment departs from an ordinary installation"),
  sources: z.array(
    z.strictObject({
      ...{ name: text, url: text, digest: text, locked: z.boolean() },
      unpinned: z.literal(true).optional().describe("No lock pins it, so it is what its origin served for this run"),
      resolved: text.optional().describe("The version, commit or manifest that a range, a branch or a tag stood for"),
    }),
  ),
  fleet: z.strictObject({
    size: count.describe("The workload clusters at the start"),
    requestedSize: count.optional(),
    kubernetesVersion: text.optional().describe("As it ran"),
    requestedKubernetesVersion: text.optional(),
    clusters: z.array(
      z.strictObject({
        name: text,
        labels: z.record(text, text),
        kubernetesVersion: text.optional(),
        audited: z.boolean().describe("Its audit log was recorded"),
      }),
    ),
  }),
  approvers: text,
  records: z.array(record),
  phases: z.array(phase),
  timeline: z.array(moment),
  evidence: z.strictObject({ records: count, files: z.array(z.strictObject({ path: text, digest: text })) }),
  reproduce: text,
});

export type Receipt = z.output<typeof receiptSchema>;
export type ReceiptClaim = z.output<typeof claim>;
export type ReceiptRecord = z.output<typeof record>;
export type ReceiptRevision = z.output<typeof revision>;
export type NotReal = z.output<typeof notReal>;
export type Omission = z.output<typeof omission>;
export type Phase = z.output<typeof phase>;
export type Moment = z.output<typeof moment>;

export type StepChanges = z.output<typeof stepChanges>;
