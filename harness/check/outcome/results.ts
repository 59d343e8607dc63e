import { ALREADY_BROKEN } from "../../claims/cluster/baseline.ts";
import { MANAGEMENT } from "../../kube/objects.ts";
import type { Receipt, ReceiptClaim } from "../../receipt/schema.ts";
import type { ClusterClass } from "../reach/classes.ts";
import type { FoundProfile } from "../reach/estate.ts";
import { clusterName } from "../reach/members.ts";
import type { Batch } from "../rehearse/batches.ts";
import { STEPS } from "../rehearse/scenario.ts";
import type { CheckOutcome, ClassOutcome, ObjectChange, Trouble } from "./outcome.ts";

export interface Ran {
  batch: Batch;
  receipt: Receipt;
  file: string;
}

const RUNS_PODS = /^(Deployment|StatefulSet|DaemonSet) /;

export function classOutcomeOf(one: ClusterClass, runs: Ran[]): ClassOutcome {
  const { members, representative, profiles, isAffected, inferredBecause } = one;
  const step = representative.before ? STEPS.after : STEPS.join;
  const { batch, receipt: written } = runs.find((run) => run.batch.classes.includes(one)) ?? {};
  const last = batch?.plan.steps.some(({ name }) => name === step) ? step : STEPS.after;
  const receipt = written?.phases.some(({ name }) => name === `step:${last}`) ? written : undefined;
  const [before = [], after = []] = [profiles.before, profiles.after].map((held) => held.map(profileName));
  return {
    clusters: members.map(clusterName),
    ran: receipt && clusterName(representative),
    ...{ inferredBecause, isAffected },
    membership: representative.before ? (representative.after ? undefined : "leaves") : "joins",
    gains: after.filter((name) => !before.includes(name)),
    loses: before.filter((name) => !after.includes(name)),
    keeps: after.filter((name) => before.includes(name)),
    objects: receipt ? changesOn(representative.name, receipt) : [],
  };
}

export function managementChanges(runs: Ran[]): ObjectChange[] {
  return distinct(runs.flatMap(({ receipt }) => changesOn(MANAGEMENT, receipt)));
}

export function distinct<T>(items: T[]): T[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

/** The change answers only for what fails after the base was known. */
export function troublesOf(
  runs: Ran[],
  classes: ClusterClass[],
): Pick<CheckOutcome, "newlyFailing" | "undecided" | "alreadyBroken"> {
  const having = (test: (claim: ReceiptClaim) => boolean): Trouble[] =>
    runs.flatMap(({ batch, receipt }) =>
      receipt.claims.filter(test).map(({ id, cluster, expected, observed }) => {
        const own = batch.classes.find(({ representative }) => representative.name === cluster);
        return {
          claim: id,
          class: own && classes.indexOf(own),
          expected,
          observed: observed.replace(ALREADY_BROKEN, ""),
        };
      }),
    );
  const isNew = ({ verdict, step }: ReceiptClaim): boolean => verdict === "fail" && step !== STEPS.before;
  return {
    newlyFailing: having(isNew),
    undecided: having((claim) => claim.verdict !== "pass" && !isNew(claim)),
    alreadyBroken: having(({ step, observed }) => step === STEPS.before && observed.startsWith(ALREADY_BROKEN)),
  };
}

function profileName({ object: { metadata } }: FoundProfile): string {
  return metadata.namespace ? `${metadata.namespace}/${metadata.name}` : metadata.name;
}

/** Removals come first, and then restarts. */
function changesOn(cluster: string, { changes = [], verdict }: Receipt): ObjectChange[] {
  const rank = ({ change, restarts }: ObjectChange): number =>
    [change.startsWith("deleted"), restarts, change === "changed", true].findIndex(Boolean);
  return (
    changes
      .filter(({ step, clusters }) => step !== STEPS.before && clusters.includes(cluster))
      .flatMap(({ objects }) => objects)
      // A step that stopped early has not left it: it had yet to get there.
      .filter(({ change }) => change !== "left behind" || verdict === "pass")
      .map((one): ObjectChange => {
        const replacesPods =
          one.change === "deleted and made again" ||
          (one.change === "changed" && one.fields?.some(({ path }) => path.startsWith("spec.template")));
        return replacesPods && RUNS_PODS.test(one.object) ? { ...one, restarts: true } : one;
      })
      .sort((a, b) => rank(a) - rank(b))
  );
}
