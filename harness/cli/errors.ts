import { printable } from "../receipt/printable.ts";
import { JudgeDisagreesError, UnsoundError } from "../receipt/unsound.ts";
import { InputError, messageOf, RigError } from "../util/errors.ts";
import { STATUS } from "./status.ts";

export function statusOfError(error: unknown): number {
  if (error instanceof UnsoundError) return STATUS.unsound;
  return error instanceof InputError ? STATUS.badInput : STATUS.inconclusive;
}

/** Prints an error, and gives its exit status. */
export function reportError(error: unknown): number {
  process.stderr.write(`${linesOf(error).map(printable).join("\n")}\n`);
  return statusOfError(error);
}

/** An error that we did not foresee is a bug of ours, and keeps its stack. */
function linesOf(error: unknown): string[] {
  if (error instanceof JudgeDisagreesError) return error.problems;
  if (error instanceof UnsoundError) return ["The receipt is not sound.", ...error.problems];
  if (error instanceof InputError || error instanceof RigError) return error.message.split("\n");
  return `fleetproof crashed: ${(error as Error)?.stack ?? messageOf(error)}`.split("\n");
}
