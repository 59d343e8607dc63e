import { Window } from "../../evidence/window.ts";
import { listed } from "../../util/words.ts";
import { clustersBlindToLoss, lossesIn } from "../losses.ts";
import type { Audit } from "./audit.ts";
import { type Answer, met, missed } from "./demand.ts";

/** Stricter than the `nothing-destroyed` claims, which let pass whatever the scenario asks for or allows. */
export function nothingDestroyed({ receipt, plan, history }: Audit): Answer {
  if (!history.hasDeployedObjects) return missed("a run of judge 1 did not record all that Sveltos deployed");
  const windows = plan.steps.flatMap(({ name }) => Window.of(history, name) ?? []);
  const [losses, gaps] = history.traced(() =>
    windows.flatMap((window) =>
      lossesIn(window)
        .filter(({ isTransient }) => !isTransient)
        .map(({ object, how, cluster }) => `${object} was ${how} on ${cluster}, in step ${window.step}`),
    ),
  );
  const ran = receipt.claims.filter(({ step }) => windows.some((window) => window.step === step));
  const failures = ran.filter(({ id, verdict }) => verdict === "fail" && /\/(nothing-destroyed|data-kept)\//.test(id));
  const found = [...losses, ...failures.map(({ id, observed }) => `${id}: ${observed}`)];
  if (found.length > 0) return missed(listed(found, "; "));
  const isWhole =
    windows.length > 0 &&
    gaps.length === 0 &&
    windows.every(({ end }) => end) &&
    ran.every(({ verdict }) => verdict !== "inconclusive");
  if (!isWhole) return missed("the evidence is not complete, so a deletion may have gone unseen");
  const blind = clustersBlindToLoss(history);
  return blind.length > 0
    ? missed(`the run kept no audit of deletions on ${listed(blind)}, so a volume claim may have gone unseen`)
    : met("nothing was deleted that holds data, that Sveltos deployed or that a step wrote");
}
