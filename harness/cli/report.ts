import { existsSync, realpathSync } from "node:fs";
import { receiptFileOf } from "../receipt/read/stored.ts";
import { UnsoundError } from "../receipt/unsound.ts";
import { readAttempt } from "../report/attempt.ts";
import { FORMATS, renderReport } from "../report/render.ts";
import { appendStepSummary } from "../report/step-summary.ts";
import { InputError } from "../util/errors.ts";
import { reportError, STATUS } from "./status.ts";

/** Exits 0 once it has rendered, whatever the runs' verdicts, and 4 if a receipt is not sound or a corrected judge disagrees. */
export async function reportCommand(receipts: string[], options: { format?: string }): Promise<number> {
  const format = FORMATS.find((known) => known === (options.format ?? "md"));
  if (!format) throw new InputError(`--format must be one of ${FORMATS.join(", ")}, not "${options.format}"`);
  const attempts = distinctFiles(receipts).map(readAttempt);
  const report = renderReport(attempts, format);
  process.stdout.write(report);
  if (format === "md") appendStepSummary(report);
  const problems = attempts.flatMap((attempt) => attempt.problems ?? []);
  return problems.length > 0 ? reportError(new UnsoundError(problems)) : STATUS.pass;
}

/** A receipt that is named twice counts once in a pass rate. */
function distinctFiles(paths: string[]): string[] {
  const identity = (file: string): string => (existsSync(file) ? realpathSync(file) : file);
  return [...new Map(paths.map(receiptFileOf).map((file) => [identity(file), file])).values()];
}
