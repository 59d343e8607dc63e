import { type Claim, pending, satisfied } from "../claims/claim.ts";
import { afterWrite } from "../claims/objects/written.ts";
import { suggest } from "../files/suggest.ts";
import { describeRef, isSameObject, MANAGEMENT, type ObjectRef } from "../kube/objects.ts";
import { isProfile } from "../sveltos/names.ts";
import { objectRef, someClusters } from "./fields/common.ts";
import { changeFields } from "./fields/step.ts";
import type { At, Planner } from "./model/planner.ts";
import { defineStep, describeWrites } from "./model/step-kind.ts";

export const deleteStep = defineStep({
  fields: changeFields.extend({ clusters: someClusters, target: objectRef }),
  plan({ clusters, target }, planner, at) {
    if (isProfile(target) && clusters.includes(MANAGEMENT)) forgetRecord(planner, target, [...at, "target"]);
    return { clusters: planner.writesTo(clusters, [target], at), target };
  },
  writes: ({ clusters, target }) => describeWrites("delete", [target], clusters),
  act: ({ clusters, target }, context) => context.delete(clusters, target),
  claims: ({ clusters, target }) => clusters.map((cluster) => deletedClaim(target, cluster)),
});

function forgetRecord(planner: Planner, target: ObjectRef, at: At): void {
  const { current, selected, expected } = planner.holdings;
  const names = [...current.values()].map(({ profile }) => profile.name);
  const { record } =
    [...current.values()].find(({ profile }) => isSameObject(profile, target)) ??
    planner.refuse(
      at,
      `no earlier step leaves ${describeRef(target)} on the management cluster${suggest(target.name, names)}`,
    );
  for (const byRecord of [current, selected, expected]) byRecord.delete(record);
}

/** A profile's finalizer waits for the withdrawal, which has claims of its own. */
export function deletedClaim(target: ObjectRef, cluster: string): Claim {
  const mayLinger = isProfile(target);
  return {
    name: "deleted",
    cluster,
    says: `${describeRef(target)} is deleted on ${cluster}, and that is seen to land.`,
    expected: mayLinger ? "it was there, and is gone or marked for deletion" : "it was there, and is gone",
    reads: [cluster],
    check: (window) =>
      afterWrite(window, cluster, target, (write) => {
        const last = window.changes(cluster, target).findLast(({ uid }) => uid === write.data.uid);
        if (last?.change === "deleted") return satisfied("it is gone", write, last);
        if (!last?.deleting) return pending("the watch shows no deletion", write);
        return (mayLinger ? satisfied : pending)("it is marked for deletion", write, last);
      }),
  };
}
