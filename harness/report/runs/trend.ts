import type { Verdict } from "../../claims/claim.ts";
import { listed } from "../../util/words.ts";
import type { Attempt } from "../attempt.ts";
import { receiptOf, toneOf, verdictTextOf } from "../words.ts";
import type { Series } from "./series.ts";

/** How a series' latest run compares with the one before. */
export interface Trend {
  kind: "newly failing" | "no longer proven" | "newly mended" | "still failing" | "first run" | "no change";
  /** The run that it is compared with. */
  before?: Attempt;
  detail: string;
}

/**
 * A run that decides nothing neither mends nor breaks: fail, inconclusive, fail is still failing. So a verdict is set
 * beside the last one that was verified as a pass or a failure.
 */
export function trendOf({ attempts, latest }: Series): Trend {
  const earlier = attempts.slice(0, -1);
  const decided = earlier.findLast(isDecided);
  if (earlier.length === 0) return { kind: "first run", detail: "" };
  if (!isDecided(latest)) {
    const previous = earlier.at(-1) as Attempt;
    return toneOf(previous) === "pass"
      ? { kind: "no longer proven", before: previous, detail: `It is now ${verdictTextOf(latest)}.` }
      : { kind: "no change", detail: "" };
  }
  const [now, then] = [toneOf(latest), decided && toneOf(decided)];
  if (now === "pass" && then !== "fail") return { kind: "no change", detail: "" };
  const among = (ids: string[], others: string[]): string[] => ids.filter((id) => others.includes(id));
  const [failing, failed] = [claimsOf(latest, "fail"), claimsOf(decided, "fail")];
  const broken = failing.filter((id) => !failed.includes(id));
  const mended = among(failed, claimsOf(latest, "pass"));
  const dropped = failed.filter((id) => !receiptOf(latest)?.claims.some((claim) => claim.id === id));
  const isEdited = decided && receiptOf(decided)?.scenario.digest !== receiptOf(latest)?.scenario.digest;
  const detail = [
    broken.length > 0 && `Now failing: ${listed(broken, ", ", 4)}.`,
    mended.length > 0 && `Now passing: ${listed(mended, ", ", 4)}.`,
    dropped.length > 0 && `No longer claimed: ${listed(dropped, ", ", 4)}.`,
    isEdited && "The scenario was changed in between.",
  ];
  const kind = now === "pass" ? "newly mended" : broken.length > 0 ? "newly failing" : "still failing";
  return { kind, before: decided, detail: detail.filter(Boolean).join(" ") };
}

function isDecided(attempt: Attempt): boolean {
  return attempt.standing === "verified" && attempt.receipt.verdict !== "inconclusive";
}

function claimsOf(attempt: Attempt | undefined, wanted: Verdict): string[] {
  return (attempt && receiptOf(attempt)?.claims.flatMap(({ id, verdict }) => (verdict === wanted ? id : []))) ?? [];
}
