import type { VerifyOptions } from "../api/types.ts";
import { notRealIn } from "../receipt/not-real-text.ts";
import { receiptFilesIn } from "../receipt/read/find.ts";
import { isAccepted, readRequirements, type Verification, verifyReceipt } from "../receipt/verify.ts";
import { verificationText } from "../receipt/verify-text.ts";
import { messageOf } from "../util/errors.ts";
import { combineStatuses, reportError, STATUS } from "./status.ts";

type Result = { status: number } & Record<string, unknown>;

const OUTCOMES = {
  [STATUS.pass]: "passed",
  [STATUS.fail]: "failed",
  [STATUS.inconclusive]: "inconclusive",
  [STATUS.unsound]: "not sound or not accepted",
  [STATUS.badInput]: "not read",
};

/** With `json`, prints one list, with an item for each receipt. A path that cannot be read does not stop the others. */
export async function verifyCommand(paths: string[], options: VerifyOptions & { json?: boolean }): Promise<number> {
  const requirements = await readRequirements(options);
  const verifyOne = (file: string): Result[] => {
    const verification = verifyReceipt(file, requirements);
    if (!options.json) process.stdout.write(verificationText(verification));
    return [resultOf(verification)];
  };
  const results = paths.flatMap((path) =>
    orRefusal(path, () => receiptFilesIn([path]).flatMap((file) => orRefusal(file, () => verifyOne(file)))),
  );
  if (options.json) process.stdout.write(`${JSON.stringify(results, null, 2)}\n`);
  else if (results.length > 1) process.stdout.write(totalsText(results));
  return combineStatuses(results.map(({ status }) => status));
}

function orRefusal(file: string, verify: () => Result[]): Result[] {
  try {
    return verify();
  } catch (error) {
    return [{ file, status: reportError(error), accepted: false, consistent: false, problems: [messageOf(error)] }];
  }
}

function totalsText(results: Result[]): string {
  const totals = Object.entries(OUTCOMES).flatMap(([status, outcome]) => {
    const { length } = results.filter((result) => result.status === Number(status));
    return length > 0 ? `${length} ${outcome}` : [];
  });
  return `${results.length} receipts: ${totals.join(", ")}\n`;
}

function resultOf(verification: Verification): Result {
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
