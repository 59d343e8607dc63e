import type { Verdict } from "../../claims/claim.ts";
import { notRealIn } from "../../receipt/not-real-text.ts";
import type { NotReal } from "../../receipt/schema.ts";
import { isCopy } from "../../sources/fetch.ts";
import { counted } from "../../util/words.ts";
import type { ClusterClass } from "../reach/classes.ts";
import type { Estates } from "../reach/estate.ts";
import { isOfClusterApi } from "../reach/members.ts";
import type { Batch } from "../rehearse/batches.ts";
import type { Survey } from "../survey.ts";
import type { CheckOutcome, NotChecked } from "./outcome.ts";
import { classOutcomeOf, distinct, managementChanges, type Ran, troublesOf } from "./results.ts";
import {
  conflictWarnings,
  fleetWarnings,
  oneTimeWarnings,
  referenceWarnings,
  selectorWarnings,
  setWarnings,
  unknownClusterWarnings,
} from "./warnings.ts";

export interface Findings {
  survey: Survey;
  estates: Estates;
  classes: ClusterClass[];
  batches: Batch[];
  runs: Ran[];
  /** Why each batch that left no receipt did not. */
  errors: string[];
}

/** Adds to the outcome of an untouched repository all that was found. */
export function conclude(untouched: CheckOutcome, findings: Findings): CheckOutcome {
  const { survey, estates, classes, batches, runs, errors } = findings;
  const notChecked = survey
    .unchecked(estates, classes)
    .map(
      ({ what, why, isTouched }): NotChecked => ({
        what,
        file: why.place?.file,
        line: why.place?.line,
        cause: why.reason,
        isTouched,
      }),
    )
    .sort((a, b) => Number(b.isTouched) - Number(a.isTouched));
  const touched = notChecked.filter(({ isTouched }) => isTouched).length;
  const listed = { ...untouched, notChecked, unreadFiles: touched > 0 ? [] : survey.unreadFiles() };
  const unrehearsed = `The change touches ${counted(touched, "thing")} that cannot be rehearsed.`;
  if (batches.length === 0) return touched > 0 ? { ...listed, verdict: "inconclusive", summary: unrehearsed } : listed;

  const { from, members } = survey.fleet;
  const troubles = troublesOf(runs, classes);
  const unfinished = runs.find(({ receipt }) => receipt.verdict !== "pass")?.receipt.summary;
  const outcomes = classes.map((one) => classOutcomeOf(one, runs));
  const reached = outcomes
    .filter(({ objects, gains, loses }) => objects.length + gains.length + loses.length > 0)
    .reduce((sum, { clusters }) => sum + clusters.length, 0);
  const reach = `${reached} of ${counted(members.length, "cluster")}`;
  const reasons: [Verdict, unknown, string][] = [
    [
      "fail",
      troubles.newlyFailing.length,
      `The change newly fails ${counted(troubles.newlyFailing.length, "claim")}. It reaches ${reach}.`,
    ],
    ["inconclusive", runs.length < batches.length, `A fleet could not be run: ${errors[0] ?? "it was interrupted"}`],
    ["inconclusive", unfinished, `The rehearsal came to no verdict on the change. ${unfinished}`],
    ["inconclusive", touched, `${unrehearsed} The rest of it reaches ${reach}, and nothing newly fails.`],
  ];
  const [verdict = "pass", , summary = `The change reaches ${reach}, and nothing newly fails.`] =
    reasons.find(([, holds]) => holds) ?? [];
  const receipts = runs.map(({ receipt }) => receipt);
  const sources = batches.flatMap((batch) => batch.sources);
  return {
    ...{ ...listed, verdict, summary },
    fleet: { from, clusters: members.length, ofClusterApi: members.filter(isOfClusterApi).length },
    standIns: distinct(receipts.flatMap(({ standIns }) => standIns)),
    ...allNotReal(receipts),
    placeholders: distinct(batches.flatMap(({ plan }) => plan.placeholders ?? [])),
    substituted: distinct(sources.filter(isCopy).map(({ name }) => name)),
    unpinned: distinct(
      sources.flatMap(({ unpinned, url, digest, resolved }) => (unpinned ? { address: url, digest, resolved } : [])),
    ),
    classes: outcomes,
    management: managementChanges(runs),
    ...troubles,
    warnings: [
      ...untouched.warnings,
      ...survey.change.warnings,
      ...setWarnings(estates, members),
      ...selectorWarnings(estates, survey.fleet),
      ...conflictWarnings(batches),
      ...unknownClusterWarnings(estates, survey.fleet),
      ...referenceWarnings(estates, classes),
      ...oneTimeWarnings(classes, survey.change.objects, estates),
      ...fleetWarnings(batches),
    ],
    receipts: runs.map(({ file }) => file),
  };
}

function allNotReal(receipts: NotReal[]): NotReal {
  const lists = receipts.flatMap((receipt) => Object.entries(notRealIn(receipt)).filter(([, items]) => items));
  const itemsOf = (field: string): unknown[] =>
    distinct(lists.flatMap(([name, items]): unknown[] => (name === field && items) || []));
  return Object.fromEntries(lists.map(([field]) => [field, itemsOf(field)]));
}
