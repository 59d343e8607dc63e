import type { Window } from "../../evidence/window.ts";
import { MANAGEMENT } from "../../kube/objects.ts";
import type { LabelChange } from "../../plan/step.ts";
import { labelPath } from "../../util/field-path.ts";
import { listed, shown } from "../../util/words.ts";
import { type Claim, type Finding, pending, satisfied } from "../claim.ts";

type Labels = LabelChange["labels"];

/** The premise of the step's other claims. It says nothing of who set the labels, or whether rightly. */
export function labelledClaim({ cluster, labels }: LabelChange): Claim {
  return {
    name: "labelled",
    cluster,
    says: `${cluster} is seen with the labels that the profiles must follow.`,
    expected: describeLabels(labels),
    standIns: ["classification"],
    reads: [MANAGEMENT],
    check: (window) => hasLabels(window, cluster, labels),
  };
}

export function hasLabels(window: Window, cluster: string, labels: Labels): Finding {
  const registration = window.latest(MANAGEMENT, window.registration(cluster));
  if (!registration) return pending(`it has no ${window.registration(cluster).kind}`);
  const seen = Object.keys(labels).map((key) => [key, registration.fields[labelPath(key)] ?? null] as const);
  const asPlanned = seen.every(([key, value]) => value === labels[key]);
  return (asPlanned ? satisfied : pending)(describeLabels(Object.fromEntries(seen)), registration);
}

export function describeLabels(labels: Record<string, unknown>): string {
  const keys = Object.keys(labels).sort();
  const each = keys.map((key) => (labels[key] === null ? `no label ${key}` : `${key}=${shown(labels[key])}`));
  return keys.length > 0 ? listed(each) : "no labels";
}
