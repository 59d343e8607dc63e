import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isFolderOfRuns, receiptFilesIn } from "../receipt/read/find.ts";
import { UnsoundError } from "../receipt/unsound.ts";
import { type Attempt, readAttempt } from "../report/attempt.ts";
import { markdownIndex } from "../report/markdown/index-page.ts";
import { FORMATS, renderIndex, renderReport, renderSite, SITE_FORMATS } from "../report/render.ts";
import { withoutCopies } from "../report/runs/copies.ts";
import { appendStepSummary } from "../report/step-summary.ts";
import { InputError, messageOf } from "../util/errors.ts";
import { printableLines } from "../util/words.ts";
import { reportError, STATUS } from "./status.ts";

/** Exits 0 once it has rendered, whatever the runs' verdicts, and 4 if a receipt is not sound or a corrected judge disagrees. */
export async function reportCommand(
  paths: string[],
  { format, out }: { format?: string; out?: string },
): Promise<number> {
  const attempts = out === undefined ? print(paths, format) : writeSite(paths, out, format);
  const problems = attempts.flatMap((attempt) => attempt.problems ?? []);
  return problems.length > 0 ? reportError(new UnsoundError(problems)) : STATUS.pass;
}

function print(paths: string[], wanted = "md"): Attempt[] {
  const format = oneOf(FORMATS, wanted, "--format");
  const attempts = withoutCopies(receiptFilesIn(paths).map(readAttempt));
  const report = (paths.some(isFolderOfRuns) ? renderIndex : renderReport)(attempts, format);
  process.stdout.write(report);
  if (format === "md") appendStepSummary(report);
  return attempts;
}

function writeSite(paths: string[], out: string, wanted = "html"): Attempt[] {
  const format = oneOf(SITE_FORMATS, wanted, "with --out, --format");
  if (out === "") throw new InputError("--out is empty; name a directory");
  const attempts = withoutCopies(receiptFilesIn(paths).map(readAttempt));
  for (const [file, text] of renderSite(attempts, format)) {
    try {
      mkdirSync(out, { recursive: true });
      writeFileSync(join(out, file), text);
    } catch (error) {
      throw new InputError(`cannot be written: ${messageOf(error)}`, { file: out });
    }
  }
  process.stdout.write(printableLines([join(out, `index.${format}`)]));
  // A job's page cannot link to the files of its artifact.
  appendStepSummary(markdownIndex(attempts, () => undefined));
  return attempts;
}

function oneOf<Name extends string>(known: readonly Name[], wanted: string, flag: string): Name {
  const found = known.find((name) => name === wanted);
  if (!found) throw new InputError(`${flag} must be one of ${known.join(", ")}, not "${wanted}"`);
  return found;
}
