import { isDeployedBySveltos } from "../../claims/cluster/authorship.ts";
import { mayExpire } from "../../claims/cluster/deployed-objects.ts";
import type { Version } from "../../evidence/facts.ts";
import { Window } from "../../evidence/window.ts";
import { DATA_HOLDERS } from "../../kube/data-holders.ts";
import { describeRef, isKind, MANAGEMENT } from "../../kube/objects.ts";
import type { Audit } from "./audit.ts";
import { type Answer, metUnless, missed } from "./demand.ts";

/** Stricter than the `nothing-destroyed` claims, which let pass whatever the scenario asks for or allows. */
export function nothingDestroyed({ receipt, plan, history }: Audit): Answer {
  if (!history.hasDeployedObjects) return missed("a run of judge 1 did not record all that Sveltos deployed");
  const windows = plan.steps.flatMap(({ name }) => Window.of(history, name) ?? []);
  const clusters = history.of("cluster").map(({ cluster }) => cluster);
  const [losses, gaps] = history.traced(() =>
    windows.flatMap((window) => clusters.flatMap((cluster) => lossesOn(window, cluster))),
  );
  const ran = receipt.claims.filter(({ step }) => windows.some((window) => window.step === step));
  const failures = ran.filter(({ id, verdict }) => verdict === "fail" && /\/(nothing-destroyed|data-kept)\//.test(id));
  const found = [...losses, ...failures.map(({ id, observed }) => `${id}: ${observed}`)];
  const isWhole =
    windows.length > 0 &&
    gaps.length === 0 &&
    windows.every(({ end }) => end) &&
    ran.every(({ verdict }) => verdict !== "inconclusive");
  if (found.length === 0 && !isWhole) return missed("the evidence is not complete, so a deletion may have gone unseen");
  return metUnless(found, "nothing that Sveltos deployed, or that holds data, was deleted");
}

function lossesOn(window: Window, cluster: string): string[] {
  return window.lives(cluster).flatMap((versions) => {
    const lost = versions.find((version, index) => {
      const next = versions[index + 1];
      const isDeleted = window.contains(version) && (version.change === "deleted" || version.deleting);
      // A list after a broken watch shows the new object, and no deletion.
      const isReplaced = version.change !== "deleted" && next && next.uid !== version.uid && window.contains(next);
      return (isDeleted || isReplaced) && isMeantToLast(window, version);
    });
    return lost ? `${describeRef(lost)} was deleted on ${cluster}, in step ${window.step}` : [];
  });
}

/** Helm's hooks, and Jobs with a time to live, are made to be deleted. */
function isMeantToLast(window: Window, version: Version): boolean {
  if (version.deployed?.hook || mayExpire(version)) return false;
  const holdsData = version.cluster !== MANAGEMENT && Object.values(DATA_HOLDERS).some((kind) => isKind(version, kind));
  return holdsData || isDeployedBySveltos(window, version);
}
