import type { Verdict } from "../../claims/claim.ts";
import { counted, listed } from "../../util/words.ts";
import type { Receipt, ReceiptClaim } from "../schema.ts";

const ENDINGS: Record<Receipt["run"]["outcome"], string> = {
  finished: "",
  halted: "The run halted",
  interrupted: "The run was interrupted",
  error: "The run broke off",
  "cut-short": "The evidence stops before the run's end",
};

/** The sentences under the verdict. */
export function summaryOf(claims: ReceiptClaim[], { outcome, reason }: Receipt["run"]): string {
  const idsOf = (verdict: Verdict): string[] => claims.filter((one) => one.verdict === verdict).map(({ id }) => id);
  const [failed, open] = [idsOf("fail"), idsOf("inconclusive")];
  const ending = ENDINGS[outcome];
  return [
    `${idsOf("pass").length} of ${counted(claims.length, "claim")} passed.`,
    failed.length > 0 && `Failed: ${listed(failed, ", ", 4)}.`,
    open.length > 0 && `Inconclusive: ${listed(open, ", ", 4)}.`,
    ending && `${ending}${reason ? `: ${reason.split("\n")[0]?.replace(/\.$/, "")}` : ""}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
