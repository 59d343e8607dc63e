import { appendFileSync, statSync } from "node:fs";
import { InputError, messageOf } from "../util/errors.ts";

/** GitHub drops a step's whole summary when it is larger. */
const MAX_BYTES = 1024 * 1024;
const CUT = "\nThe rest is cut: it would pass GitHub's limit for a step summary.\n";

/** In GitHub Actions, adds Markdown to the job's page. */
export function appendStepSummary(markdown: string, file = process.env.GITHUB_STEP_SUMMARY): void {
  if (!file) return;
  try {
    const room = MAX_BYTES - CUT.length - (statSync(file, { throwIfNoEntry: false })?.size ?? 0);
    const bytes = Buffer.from(`${markdown}\n`);
    if (bytes.length <= room) appendFileSync(file, bytes);
    else if (room > 0) appendFileSync(file, bytes.toString("utf8", 0, bytes.lastIndexOf("\n", room - 1) + 1) + CUT);
  } catch (error) {
    throw new InputError(`GITHUB_STEP_SUMMARY cannot be written: ${messageOf(error)}`, { file });
  }
}
