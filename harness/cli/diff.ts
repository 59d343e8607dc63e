import { diffReceipts } from "../receipt/diff.ts";
import { diffText } from "../receipt/diff-text.ts";
import { type Run, readRun } from "../receipt/read-run.ts";
import { reportError } from "./errors.ts";
import { combineStatuses, STATUS } from "./status.ts";

/** Both receipts are verified first. */
export async function diffCommand(first: string, second: string, options: { json?: boolean }): Promise<number> {
  const refusals: number[] = [];
  const read = (path: string): Run | undefined => {
    try {
      return readRun(path);
    } catch (error) {
      refusals.push(reportError(error));
      return undefined;
    }
  };
  const [a, b] = [read(first), read(second)];
  if (!a || !b) return combineStatuses(refusals);
  const diff = diffReceipts(a.receipt, b.receipt, [a.plan, b.plan]);
  process.stdout.write(options.json ? `${JSON.stringify(diff, null, 2)}\n` : diffText(diff));
  return diff.matches ? STATUS.pass : STATUS.fail;
}
