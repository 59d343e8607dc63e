import { Window } from "../../evidence/window.ts";
import { type DeployedRevision, ofRecord } from "../../plan/deployed.ts";
import type { Effect } from "../../plan/effects.ts";
import type { Revision } from "../../plan/plan.ts";
import { listed } from "../../util/words.ts";
import { allOf, type Claim, type Finding, satisfied } from "../claim.ts";
import { deploymentClaims } from "./deployment.ts";
import { intactClaim, undisturbed } from "./intact.ts";
import { settledClaim } from "./settled.ts";

/** How the `observed` of a baseline's claim begins, for a record that does not work. */
export const ALREADY_BROKEN = "already broken: ";

/** A baseline asks only that each record's standing be known: later steps answer for what worked here. */
export function baselineClaim(cluster: string, revision: DeployedRevision): Claim {
  return {
    name: "baseline",
    cluster,
    says: `It is known whether ${revision.id} works on ${cluster}.`,
    expected: "it is deployed, available and settled; or it has failed, or was waited out",
    standIns: ["node-agent", "heartbeat", "drift-agent"],
    check(window) {
      const finding = standingOf(window, cluster, revision);
      if (finding.state === "satisfied") return finding;
      const waited = window
        .actions("waited-out")
        .find(({ data }) => data.records.some((one) => one.cluster === cluster && one.record === revision.record));
      if (finding.state === "pending" && !waited) return finding;
      const evidence = [...(waited ? [waited.seq] : []), ...finding.evidence];
      return { state: "satisfied", observed: `${ALREADY_BROKEN}${finding.observed}`, evidence };
    },
  };
}

/** By every claim that a first rollout makes of it. */
export function standingOf(window: Window, cluster: string, revision: DeployedRevision): Finding {
  return allOf(firstClaims(cluster, revision).map((claim) => claim.check(window)));
}

/** For a claim that a record stays as it is. Of a broken one, only what Sveltos had finished deploying must. */
export function unlessBrokenBefore(effect: Effect, revision: Revision, claim: Claim): Claim {
  if (!effect.baseline) return claim;
  return { ...claim, check: (window) => keptAsItWas(window, effect, revision, claim) };
}

/** For claims about a whole cluster that is left alone. Sveltos keeps trying what is broken, and writes as it does. */
export function amongWorking(effect: Effect, claims: Claim[]): Claim[] {
  const { cluster, after, baseline } = effect;
  if (!baseline) return claims;
  return claims.map((claim) => ({
    ...claim,
    check(window) {
      const finding = claim.check(window);
      const broken = baseline.revisions.filter((revision) => failedBefore(window, effect, revision).length > 0);
      if (finding.state === "satisfied" || broken.length === 0) return finding;
      return allOf([
        satisfied(`judged record by record, since ${listed(broken.map(({ record }) => record))} was already broken`),
        ...after.map((revision) => keptAsItWas(window, effect, revision, intactClaim(cluster, revision, 0))),
      ]);
    },
  }));
}

/** For a claim about a new deployment. If it failed at the baseline too, nobody can say what the step made worse. */
export function unlessStillBroken(effect: Effect, revisions: Revision[], claim: Claim): Claim {
  const { baseline } = effect;
  if (!baseline) return claim;
  return {
    ...claim,
    check(window) {
      const finding = claim.check(window);
      const isOld =
        finding.state !== "satisfied" &&
        revisions.some((revision) => failedBefore(window, effect, revision).includes(claim.name));
      return isOld
        ? { ...finding, doubt: `this failed in step ${baseline.step} too, so the change is unproven` }
        : finding;
    },
  };
}

function keptAsItWas(window: Window, effect: Effect, revision: Revision, claim: Claim): Finding {
  const finding = claim.check(window);
  const failed = finding.state === "satisfied" ? [] : failedBefore(window, effect, revision);
  if (failed.length === 0) return finding;
  const isRetried = failed.includes("provisioned") || failed.includes("settled");
  return allOf([
    satisfied(`${revision.record} was already broken, so its health is not judged`),
    ...(isRetried ? [] : undisturbed(window, effect.cluster, revision)),
  ]);
}

/** The names of the claims that the record did not meet when the baseline ended. */
function failedBefore({ history }: Window, { cluster, baseline }: Effect, revision: Revision): string[] {
  const window = baseline && Window.of(history, baseline.step);
  const then = baseline && ofRecord(baseline.revisions, revision);
  if (!window || !then) return [];
  return firstClaims(cluster, then).flatMap(({ name, check }) => (check(window).state === "satisfied" ? [] : [name]));
}

function firstClaims(cluster: string, revision: DeployedRevision): Claim[] {
  return [...deploymentClaims(cluster, { revision, replaced: undefined }), settledClaim(cluster, [revision])];
}
