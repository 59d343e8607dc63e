import type { Verdict } from "../claims/claim.ts";
import { notRealLines } from "../receipt/not-real-text.ts";
import type { Receipt, ReceiptClaim } from "../receipt/schema.ts";
import { counted } from "../util/words.ts";
import type { Attempt, Readable } from "./attempt.ts";

/** Verdicts differ in shape, not only in colour. */
export const MARKS: Record<Verdict, string> = { pass: "✓", fail: "✗", inconclusive: "?" };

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

/** What stands beside the verdict, where a format has only names and values. */
export function caveatsOf(attempt: Readable): [label: string, text: string][] {
  const { receipt } = attempt;
  const { sabotage, standIns } = receipt;
  const caveats: [string, string | undefined][] = [
    ["Judged again", judgedAgain(attempt)],
    ["Sabotage", sabotage && `${sabotage.name}: ${sabotage.does}`],
    ["Stand-ins", standIns.join(", ") || "none"],
    ...notRealLines(receipt).map(([label, text]): [string, string] => [capitalised(label), text]),
    ["Unlocked sources", unlockedSources(receipt)],
    ["Evidence", evidenceNote(attempt)],
  ];
  return caveats.flatMap(([label, text]) => (text ? [[label, text]] : []));
}

export function judgedAgain({ problems, notes }: Readable): string | undefined {
  return (problems ?? notes)?.join(" ");
}

export function unlockedSources({ sources }: Receipt): string {
  return sources.flatMap(({ name, locked }) => (locked ? [] : name)).join(", ");
}

export function evidenceNote({ standing, receipt }: Readable): string {
  return standing === "verified"
    ? `Verified: judged again from ${receipt.evidence.records} entries. That shows it is consistent; only a signature shows who made it.`
    : "Not verified: no evidence lies beside this receipt, so this is only what the receipt says.";
}

export function capitalised(text: string): string {
  return text.replace(/^./, (first) => first.toUpperCase());
}

export function runFactsOf({ scenario, run, fleet, reproduce }: Receipt): [label: string, text: string][] {
  const commit = run.commit ? `${run.commit}${run.uncommittedChanges ? ", with uncommitted changes" : ""}` : "none";
  const purpose: [string, string][] = scenario.description ? [["Scenario", scenario.description]] : [];
  return [
    ...purpose,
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

export function duration(ms: number): string {
  const whole = Math.round(ms / 1000);
  return whole < 60 ? `${whole} s` : `${Math.floor(whole / 60)} min ${whole % 60} s`;
}

/** As `2026-12-25 10:49 UTC`. */
export function moment(time: string | undefined): string {
  const ms = Date.parse(time ?? "");
  return Number.isNaN(ms) ? (time ?? "unknown") : `${new Date(ms).toISOString().slice(0, 16).replace("T", " ")} UTC`;
}

/** The step and the kind of claim, without its cluster. */
export function familyOf({ id }: ReceiptClaim): string {
  return id.split("/", 2).join("/");
}

/** Undefined if it is not sound. */
export function receiptOf(attempt: Attempt): Receipt | undefined {
  return attempt.standing === "not sound" ? undefined : attempt.receipt;
}
