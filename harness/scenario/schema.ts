import { z } from "zod";
import { DELIVERY_NAMES } from "../plan/delivery.ts";
import { CAPABILITIES } from "../plan/fleet.ts";
import {
  cluster,
  duration,
  json,
  kubernetesVersion,
  labels,
  localSources,
  name,
  sveltosVersion,
  text,
} from "../steps/fields/common.ts";
import { edit, record } from "../steps/fields/revision.ts";
import { STEP_KINDS, type StepFields } from "../steps/model/kinds.ts";
import { DEFAULT_VERSION } from "../sveltos/versions.ts";

const stepBodies = Object.fromEntries(
  Object.entries(STEP_KINDS).map(([key, kind]) => [key, kind.fields]),
) as StepFields;

const step = z
  .strictObject(stepBodies)
  .partial()
  .refine(
    (value) => Object.keys(value).length === 1,
    "must have exactly one key, the step's kind; is its body indented?",
  )
  .meta({ minProperties: 1, maxProperties: 1 });

export const scenarioSchema = z.strictObject({
  apiVersion: z.literal("fleetproof/v1"),
  kind: z.literal("Scenario"),
  name,
  description: text.optional(),
  clusters: z.array(cluster).min(1).describe("The workload clusters. The management cluster is implied"),
  charts: z.array(text).optional().describe("Directories, served as oci://registry.fleetproof.svc:5000/charts"),
  sources: localSources,
  placeholders: z
    .array(json)
    .optional()
    .describe(
      "For Secrets and ConfigMaps that are not in Git: a file, an object, or Secret/NAMESPACE/NAME to make one up",
    ),
  timeout: duration.optional().describe("For each step. By default 5m"),
  delivery: z.enum(DELIVERY_NAMES).optional().describe("What takes a digest to the management cluster"),
  kubernetesVersion: kubernetesVersion.optional(),
  sveltosVersion: sveltosVersion.optional().describe(`By default ${DEFAULT_VERSION}`),
  requires: z.array(z.enum(CAPABILITIES)).optional().describe("Capabilities beyond those that the steps imply"),
  runPods: z
    .array(z.strictObject({ namespace: name, labels }))
    .optional()
    .describe("The pods whose commands a stand-in node really runs"),
  records: z.array(record).optional().describe("Governed records: a base, and each one's departures from it"),
  changes: z.record(name, edit).optional().describe("Reviewed changes, to promote from record to record"),
  steps: z.array(step).min(1, "must list a step, or there is nothing to prove"),
});

export type Scenario = z.input<typeof scenarioSchema>;
export type ParsedScenario = z.output<typeof scenarioSchema>;

/** Gives a TypeScript scenario its type. It is checked when it is loaded, as YAML is. */
export function defineScenario(scenario: Scenario): Scenario {
  return scenario;
}
