import type { Version } from "../../evidence/facts.ts";
import { liveAt, type Window } from "../../evidence/window.ts";
import { describeRef } from "../../kube/objects.ts";
import type { DriftStep } from "../../plan/step-kinds.ts";
import { sameJson } from "../../util/json.ts";
import { broken, type Claim, pending, satisfied } from "../claim.ts";
import { asStored, describeFields } from "../cluster/objects.ts";

export function landedClaim(step: DriftStep, cluster: string): Claim {
  const { set, target } = step;
  return {
    name: "landed",
    cluster,
    says: `${describeRef(target)} is ${set ? "changed" : "deleted"} on ${cluster}, and that is seen to land.`,
    expected: set ? describeFields(set, set) : "a deletion",
    reads: [cluster],
    check(window) {
      const drifted = window.action("drifted", cluster);
      const rejected = window.action("rejected", cluster);
      if (rejected) return broken(`the drift was refused: ${rejected.data.message}`, rejected);
      if (!drifted) return pending("the drift was not made, since the drift agent never took its baseline");
      const landing = landingOf(window, step, cluster);
      if (!landing) return pending("the watch shows no such change", drifted);
      const { before, after } = landing;
      return satisfied(
        set ? `${describeFields(set, before.fields)}, then ${describeFields(set, after.fields)}` : "it was deleted",
        before,
        drifted,
        after,
      );
    },
  };
}

/** The version that the drift made, and the one that it replaced. A write that changed nothing is no landing. */
export function landingOf(
  window: Window,
  { set, target }: DriftStep,
  cluster: string,
): { before: Version; after: Version } | undefined {
  const drifted = window.action("drifted", cluster)?.data;
  if (!drifted) return undefined;
  const after = window
    .changes(cluster, target)
    .find((version) => (set ? version.rv === drifted.rv : version.change === "deleted" && version.uid === drifted.uid));
  const before = after && liveAt(window.versions(cluster, target), after.seq - 1);
  if (!after || !before) return undefined;
  const took = Object.entries(set ?? {}).every(
    ([path, value]) => asStored(value, after.fields[path]) && !sameJson(before.fields[path], after.fields[path]),
  );
  return took ? { before, after } : undefined;
}
