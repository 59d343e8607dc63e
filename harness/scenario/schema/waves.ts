import { z } from "zod";
import { clusterNames, duration, fieldPath, objectRef, stepBasics, text } from "../../steps/fields/common.ts";

const checkpoint = z.strictObject({
  ...stepBasics,
  value: fieldPath.optional().describe("The Helm value that the matrix shows"),
  release: text.optional().describe("Whose value, when a cluster holds several releases"),
  seenIn: objectRef
    .extend({ field: fieldPath })
    .optional()
    .describe("A field of a live object that must have the value too"),
});

const resume = z
  .strictObject({
    ...stepBasics,
    deadline: duration.optional().describe("By when each target must be healthy. By default the wave's own"),
  })
  .describe("Takes the paused wave through its gate again");

const hold = z.strictObject({
  ...stepBasics,
  clusters: clusterNames.min(1),
  by: text.describe("Declared, not authenticated"),
  reason: text.optional(),
});

export const waveSteps = { checkpoint, resume, hold, liftHold: hold };

export type CheckpointInput = z.output<typeof checkpoint>;
export type ResumeInput = z.output<typeof resume>;
export type HoldInput = z.output<typeof hold>;
