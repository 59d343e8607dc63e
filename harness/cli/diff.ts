import { diffReceipts } from "../receipt/diff.ts";
import { diffText } from "../receipt/diff-text.ts";
import { disagreementWith, type Run, readIntactRun } from "../receipt/read-run.ts";
import { print } from "./print.ts";
import { combineStatuses, reportError, STATUS } from "./status.ts";

/** Both receipts are verified first. One that a corrected judge disagrees with is compared as written, and exits 4. */
export async function diffCommand(first: string, second: string, options: { json?: boolean }): Promise<number> {
  const refusals: number[] = [];
  const read = (path: string): Run | undefined => {
    try {
      const run = readIntactRun(path);
      const disagreement = disagreementWith(run);
      if (disagreement) refusals.push(reportError(disagreement));
      return run;
    } catch (error) {
      refusals.push(reportError(error));
      return undefined;
    }
  };
  const [a, b] = [read(first), read(second)];
  if (!a || !b) return combineStatuses(refusals);
  const diff = diffReceipts(a.receipt, b.receipt, [a.plan, b.plan]);
  print(options, diff, diffText);
  return combineStatuses([...refusals, diff.matches ? STATUS.pass : STATUS.fail]);
}
