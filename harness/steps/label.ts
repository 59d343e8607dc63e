import type { Claim } from "../claims/claim.ts";
import { describeLabels, hasLabels } from "../claims/cluster/labels.ts";
import { landed } from "../claims/objects/written.ts";
import { MANAGEMENT } from "../kube/objects.ts";
import type { LabelChange } from "../plan/step.ts";
import { labelPath } from "../util/field-path.ts";
import { changeFields, labelChange } from "./fields/step.ts";
import { relabel } from "./model/clusters.ts";
import { type ActResult, allActed, type StepContext } from "./model/context.ts";
import { defineStep } from "./model/step-kind.ts";

export const label = defineStep({
  fields: changeFields.extend(labelChange.shape),
  plan: (input, planner, at) => ({
    changes: relabel(planner, input, at, ({ name, labels }, key, value) => {
      if (value === null && !Object.hasOwn(labels, key))
        planner.refuse([...at, "remove"], `"${name}" has no label ${key}`);
      if (labels[key] === value) planner.refuse([...at, "set"], `"${name}" already has ${key}=${value}`);
    }),
  }),
  writes: ({ changes }) => changes.map(({ cluster }) => `change the labels of ${cluster}`),
  act: ({ changes }, context) => writeLabels(changes, context),
  claims: ({ changes }) => changes.map(labelClaim),
});

export function writeLabels(changes: LabelChange[], context: StepContext): Promise<ActResult> {
  return allActed(
    changes.map(({ cluster, labels }) => {
      const fields = Object.entries(labels).map(([key, value]) => [labelPath(key), value ?? undefined]);
      return context.patch([MANAGEMENT], context.window.registration(cluster), Object.fromEntries(fields));
    }),
  );
}

export function labelClaim({ cluster, labels }: LabelChange): Claim {
  return {
    name: "labels",
    cluster,
    says: `The labels of ${cluster} are changed, and stay so.`,
    expected: describeLabels(labels),
    reads: [MANAGEMENT],
    check: (window) =>
      landed(window, MANAGEMENT, window.registration(cluster), () => hasLabels(window, cluster, labels)),
  };
}
