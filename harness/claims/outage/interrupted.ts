import type { SummaryFacts, Version } from "../../evidence/facts.ts";
import type { Window } from "../../evidence/window.ts";
import { MANAGEMENT } from "../../kube/objects.ts";
import type { Deployment } from "../../plan/effects.ts";
import { bearsOn, describeOutage, type Interruption, type Outage } from "../../plan/outages.ts";
import { listed } from "../../util/words.ts";
import { broken, type Claim, type Finding, pending, satisfied } from "../claim.ts";
import { healthy } from "../cluster/healthy.ts";
import { provisioned, summaryOf } from "../cluster/provisioned.ts";
import { switchOf } from "./switched.ts";

type Reached = Deployment & { cluster: string };

/** The first sign that Sveltos is at work there: a feature with a hash that it did not have. */
export function hasBegun(window: Window, { cluster, revision }: Reached): Version<SummaryFacts> | undefined {
  const ref = summaryOf(window, cluster, revision);
  const before = new Map(Object.entries(window.atStart<SummaryFacts>(MANAGEMENT, ref)?.facts.features ?? {}));
  return window
    .changes<SummaryFacts>(MANAGEMENT, ref)
    .find(({ facts }) =>
      Object.entries(facts.features).some(([name, { hash }]) => hash && hash !== before.get(name)?.hash),
    );
}

export function hasFinished(window: Window, target: Reached): boolean {
  return finished(window, target).state === "satisfied";
}

/** Those that must finish while the outages last. Without the registry, that is none. */
export function sparedBy<T extends Reached>({ outages }: Interruption, targets: T[]): T[] {
  if (outages.length === 0) return [];
  return targets.filter(({ cluster }) => !outages.some((outage) => bearsOn(outage, cluster)));
}

export function interruptedClaim({ outages, rotations, restart }: Interruption, targets: Reached[]): Claim {
  return {
    name: "interrupted",
    says: "The interruption comes in the middle of the rollout.",
    expected: "after Sveltos has begun, and before it has finished where the interruption is",
    reads: [MANAGEMENT],
    check(window) {
      const onsets = [
        ...outages.map((outage) => ({ cluster: outage.cluster, action: switchOf(window, "outage-began", outage) })),
        ...rotations.map(({ cluster }) => ({ cluster, action: window.action("credentials-issued", cluster) })),
        ...(restart ? [{ cluster: undefined, action: window.action("sveltos-stopped") }] : []),
      ];
      const [begun] = targets.flatMap((target) => hasBegun(window, target) ?? []).sort((a, b) => a.seq - b.seq);
      if (!begun) return pending("Sveltos began no deployment");
      for (const { cluster, action } of onsets) {
        if (!action) return pending("the rollout was not interrupted", begun);
        if (action.seq < begun.seq) return broken("it came before Sveltos had begun", action, begun);
        const then = window.upTo(action.seq);
        const isOver = targets
          .filter((target) => (cluster ?? target.cluster) === target.cluster)
          .every((target) => provisioned(then, target.cluster, target.revision, target.replaced).state === "satisfied");
        if (isOver)
          return {
            ...broken("Sveltos had already finished", action),
            doubt: "it came too late to put anything to the test",
          };
      }
      return satisfied("Sveltos had begun, and had not finished", begun, ...onsets.map(({ action }) => action));
    },
  };
}

export function finishesClaim(target: Reached, outages: Outage[]): Claim {
  const { cluster, revision } = target;
  return {
    name: "finishes",
    cluster,
    says: `${cluster} gets ${revision.id} while ${listed(outages.map(describeOutage))}.`,
    expected: "Provisioned, as planned and available, before any outage ends",
    standIns: ["node-agent", "heartbeat"],
    check(window) {
      const ends = outages.flatMap((outage) => switchOf(window, "outage-ended", outage)?.seq ?? []);
      const finding = finished(window.upTo(Math.min(window.to, ...ends)), target);
      return ends.length > 0 && finding.state === "pending" ? { ...finding, state: "broken" } : finding;
    },
  };
}

function finished(window: Window, { cluster, revision, replaced }: Reached): Finding {
  return healthy(window, cluster, revision, { replaced });
}
