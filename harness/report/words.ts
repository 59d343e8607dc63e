import type { Verdict } from "../claims/claim.ts";
import { notRealLines } from "../receipt/not-real-text.ts";
import type { Receipt, ReceiptClaim } from "../receipt/schema.ts";
import { counted } from "../util/words.ts";
import type { Attempt, Readable } from "./attempt.ts";

/** Verdicts differ in shape, not only in colour. */
export const MARKS: Record<Verdict, string> = { pass: "✓", fail: "✗", inconclusive: "?" };

export const STAND_INS = "Stand-ins";

export const NOT_SOUND = "This receipt cannot be trusted, so nothing that it says is shown.";

export function scenarioOf(attempt: Attempt): string {
  return attempt.standing === "not sound" ? attempt.scenario : attempt.receipt.scenario.name;
}

/** The verdict, with all that qualifies it. */
export function verdictTextOf(attempt: Attempt): string {
  if (attempt.standing === "not sound") return attempt.standing;
  const { verdict, sabotage } = attempt.receipt;
  const caveats = [attempt.standing === "not verified" && attempt.standing, sabotage && "sabotaged"].filter(Boolean);
  return caveats.length > 0 ? `${verdict} (${caveats.join(", ")})` : verdict;
}

/** The verdict that an attempt is drawn as: only a verified, unsabotaged pass looks like one. */
export function toneOf(attempt: Attempt): Verdict {
  if (attempt.standing === "not sound") return "fail";
  const { verdict, sabotage } = attempt.receipt;
  return verdict === "pass" && (sabotage || attempt.standing !== "verified") ? "inconclusive" : verdict;
}

/** What stands beside the verdict, in every format. */
export function caveatsOf({ standing, receipt, problems, notes }: Readable): [label: string, text: string][] {
  const { sabotage, standIns, evidence } = receipt;
  const unlocked = receipt.sources.filter(({ locked }) => !locked).map(({ name }) => name);
  const caveats: [string, string | undefined][] = [
    ["Judged again", (problems ?? notes)?.join(" ")],
    ["Sabotage", sabotage && `${sabotage.name}: ${sabotage.does}`],
    [STAND_INS, standIns.join(", ") || "none"],
    ...notRealLines(receipt).map(([label, text]): [string, string] => [
      label.replace(/^./, (it) => it.toUpperCase()),
      text,
    ]),
    ["Unlocked sources", unlocked.join(", ")],
    [
      "Evidence",
      standing === "verified"
        ? `Verified: judged again from ${evidence.records} entries. That shows it is consistent; only a signature shows who made it.`
        : "Not verified: no evidence lies beside this receipt, so this is only what the receipt says.",
    ],
  ];
  return caveats.flatMap(([label, text]) => (text ? [[label, text]] : []));
}

export function runFactsOf({ scenario, run, fleet, reproduce }: Receipt): [label: string, text: string][] {
  const commit = run.commit ? `${run.commit}${run.uncommittedChanges ? ", with uncommitted changes" : ""}` : "none";
  return [
    ["Run", `${run.id}, by ${run.user}, at ${run.startedAt}, in ${seconds(run.durationMs)}`],
    [
      "Fleet",
      `${counted(fleet.size, "workload cluster")} on ${run.provider}, Kubernetes ${fleet.kubernetesVersion ?? "unknown"}, ${scenario.delivery} delivery`,
    ],
    ["Scenario digest", scenario.digest],
    ["Commit", commit],
    ["fleetproof", `${run.version}, on ${run.platform}`],
    ["To reproduce", reproduce],
  ];
}

export function seconds(ms: number | undefined): string {
  return ms === undefined ? "" : `${(ms / 1000).toFixed(1)} s`;
}

/** The step and the kind of claim, without its cluster. */
export function familyOf({ id }: ReceiptClaim): string {
  return id.split("/", 2).join("/");
}

/** Undefined if it is not sound. */
export function receiptOf(attempt: Attempt): Receipt | undefined {
  return attempt.standing === "not sound" ? undefined : attempt.receipt;
}
