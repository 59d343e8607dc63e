import { describeRef } from "../../kube/objects.ts";
import type { Revision } from "../../plan/plan.ts";
import { listed } from "../../util/words.ts";
import { broken, type Claim, pending, satisfied } from "../claim.ts";
import { deployedObjects } from "./deployed-objects.ts";
import { isChangedBySveltos } from "./intact.ts";

/** `version` is the one that it must come back as, if that is another. */
export function restartedClaim(version: string | undefined): Claim {
  return {
    name: "restarted",
    says: version ? `Sveltos is upgraded to ${version}, with its CRDs.` : "Sveltos's controller is restarted.",
    expected: `the controller stopped, and ${version ?? "it"} is ready`,
    check(window) {
      const [stopped, started] = [window.action("sveltos-stopped"), window.action("sveltos-started")];
      if (!stopped || !started) return pending(`it was not ${stopped ? "started again" : "stopped"}`, stopped);
      const observed = `the controller ${started.data.digest} is ready`;
      return version && started.data.digest === stopped.data.digest
        ? broken("the same program was started again", stopped, started)
        : satisfied(observed, stopped, started);
    },
  };
}

/** Sveltos may apply an object again, but that must change nothing in it. */
export function unchangedClaim(cluster: string, held: Revision[], quietMs: number): Claim {
  return {
    name: "unchanged",
    cluster,
    says: `Sveltos changes no object that it has deployed to ${cluster}, and adds none.`,
    expected: `the objects of ${listed(held.map(({ id }) => id))} as they were, for at least ${quietMs / 1000} s`,
    needsDeployedObjects: true,
    quietMs,
    check(window) {
      const refs = held.flatMap((revision) => deployedObjects(window, cluster, revision));
      for (const ref of refs) {
        const isNew = !window.atStart(ref.site, ref);
        const change = window.changes(ref.site, ref).find((one) => isNew || isChangedBySveltos(one));
        const paths = change?.deployed?.changes?.map(({ path }) => path) ?? [];
        if (change)
          return broken(`${describeRef(ref)} was ${isNew ? "created" : `changed at ${listed(paths)}`}`, change);
      }
      const starts = refs.flatMap((ref) => window.atStart(ref.site, ref) ?? []);
      return starts.length > 0 ? satisfied("no object changed", ...starts) : pending("no deployed object is known");
    },
  };
}
