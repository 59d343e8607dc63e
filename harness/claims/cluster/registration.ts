import type { SummaryFacts } from "../../evidence/facts.ts";
import type { Window } from "../../evidence/window.ts";
import { MANAGEMENT, type ObjectRef } from "../../kube/objects.ts";
import type { ClusterSpec } from "../../plan/fleet.ts";
import type { LabelChange } from "../../scenario/plan-general.ts";
import { CLUSTER_SUMMARY, SVELTOS_CLUSTER } from "../../sveltos/kinds.ts";
import { labelPath } from "../../util/field-path.ts";
import { listed, shown } from "../../util/words.ts";
import { allOf, type Claim, type Finding, pending, satisfied } from "../claim.ts";
import { afterWrite, landed } from "../objects/written.ts";
import { registeredName } from "./provisioned.ts";

type Labels = LabelChange["labels"];

export function registrationOf(window: Window, cluster: string): ObjectRef {
  const [namespace, name = cluster] = registeredName(window, cluster).split("/");
  return { ...SVELTOS_CLUSTER, namespace, name };
}

export function labelClaim({ cluster, labels }: LabelChange): Claim {
  return {
    name: "labels",
    cluster,
    says: `The labels of ${cluster} are changed, and stay so.`,
    expected: describeLabels(labels),
    standIns: [],
    reads: [MANAGEMENT],
    check: (window) =>
      landed(window, MANAGEMENT, registrationOf(window, cluster), () => hasLabels(window, cluster, labels)),
  };
}

/** The premise of the step's other claims. It says nothing of who set the labels, or whether rightly. */
export function labelledClaim({ cluster, labels }: LabelChange, quietMs: number): Claim {
  return {
    name: "labelled",
    cluster,
    says: `${cluster} is seen with the labels that the profiles must follow.`,
    expected: describeLabels(labels),
    standIns: ["classification"],
    reads: [MANAGEMENT],
    // That a label stays away shows only with time.
    ...(Object.values(labels).includes(null) ? { quietMs } : {}),
    check: (window) => hasLabels(window, cluster, labels),
  };
}

export function joinedClaim({ name: cluster, labels }: ClusterSpec): Claim {
  return {
    name: "joined",
    cluster,
    says: `${cluster} is registered with Sveltos during the step.`,
    expected: `a new SveltosCluster, ready, with ${describeLabels(labels)}`,
    standIns: ["heartbeat"],
    reads: [MANAGEMENT, cluster],
    check(window) {
      const ref = registrationOf(window, cluster);
      const [start, now] = [window.atStart(MANAGEMENT, ref), window.latest(MANAGEMENT, ref)];
      if (start) return pending("it was registered before the step", start);
      return now?.fields["status.ready"] === true
        ? hasLabels(window, cluster, labels)
        : pending("it is not ready", now);
    },
  };
}

export function removedClaim(cluster: string): Claim {
  return {
    name: "removed",
    cluster,
    says: `${cluster} is no longer registered, and Sveltos keeps no ClusterSummary for it.`,
    expected: "its SveltosCluster deleted, and no ClusterSummary",
    standIns: [],
    reads: [MANAGEMENT],
    check(window) {
      const ref = registrationOf(window, cluster);
      return afterWrite(window, MANAGEMENT, ref, (write) => {
        const last = window.changes(MANAGEMENT, ref).at(-1);
        const watch = window.watching(MANAGEMENT, CLUSTER_SUMMARY);
        const summaries = window
          .all<SummaryFacts>(MANAGEMENT, CLUSTER_SUMMARY)
          .filter(({ facts }) => facts.cluster === registeredName(window, cluster));
        return allOf([
          last?.change === "deleted"
            ? satisfied("it was deleted", write, last)
            : pending("it is still registered", last),
          watch ? satisfied("no ClusterSummary", watch) : pending("ClusterSummaries are not being watched"),
          ...summaries.map((summary) => pending(`ClusterSummary ${summary.name} is still there`, summary)),
        ]);
      });
    },
  };
}

function hasLabels(window: Window, cluster: string, labels: Labels): Finding {
  const registration = window.latest(MANAGEMENT, registrationOf(window, cluster));
  if (!registration) return pending("it has no SveltosCluster");
  const seen = Object.keys(labels).map((key) => [key, registration.fields[labelPath(key)] ?? null] as const);
  const asPlanned = seen.every(([key, value]) => value === labels[key]);
  return (asPlanned ? satisfied : pending)(describeLabels(Object.fromEntries(seen)), registration);
}

function describeLabels(labels: Record<string, unknown>): string {
  const keys = Object.keys(labels).sort();
  const each = keys.map((key) => (labels[key] === null ? `no label ${key}` : `${key}=${shown(labels[key])}`));
  return keys.length > 0 ? listed(each) : "no labels";
}
