import type { VerifyOptions } from "../api/types.ts";
import { notRealIn } from "../receipt/not-real-text.ts";
import { isAccepted, readRequirements, type Verification, verifyReceipt } from "../receipt/verify.ts";
import { verificationText } from "../receipt/verify-text.ts";
import { messageOf } from "../util/errors.ts";
import { combineStatuses, reportError, STATUS } from "./status.ts";

/** With `json`, prints one list, with an item for each receipt. */
export async function verifyCommand(receipts: string[], options: VerifyOptions & { json?: boolean }): Promise<number> {
  const requirements = await readRequirements(options);
  const results = receipts.map((path) => {
    try {
      const verification = verifyReceipt(path, requirements);
      if (!options.json) process.stdout.write(verificationText(verification));
      return resultOf(verification);
    } catch (error) {
      const status = reportError(error);
      return { file: path, status, accepted: false, consistent: false, problems: [messageOf(error)] };
    }
  });
  if (options.json) process.stdout.write(`${JSON.stringify(results, null, 2)}\n`);
  return combineStatuses(results.map(({ status }) => status));
}

function resultOf(verification: Verification): { status: number } & Record<string, unknown> {
  const accepted = isAccepted(verification);
  if (!verification.consistent) return { status: STATUS.unsound, accepted, ...verification };
  const { receipt, ...rest } = verification;
  const { verdict, summary, scenario, standIns, sabotage, run } = receipt;
  const status = accepted ? STATUS[verdict] : STATUS.unsound;
  return {
    status,
    accepted,
    ...rest,
    verdict,
    summary,
    scenario,
    standIns,
    ...notRealIn(receipt),
    sabotage,
    judge: run.judge,
  };
}
