import { JudgeDisagreesError, UnsoundError } from "../receipt/unsound.ts";
import { InputError, messageOf, RigError } from "../util/errors.ts";
import { tell } from "./print.ts";

export const STATUS = { pass: 0, fail: 1, badInput: 2, inconclusive: 3, unsound: 4 } as const;

const PRECEDENCE = [STATUS.badInput, STATUS.unsound, STATUS.fail, STATUS.inconclusive];

/** One exit status for many inputs. A signal's status outranks all; no inputs at all are no pass. */
export function combineStatuses(statuses: number[]): number {
  if (statuses.length === 0) return STATUS.inconclusive;
  const signal = statuses.find((status) => status > STATUS.unsound);
  return signal ?? PRECEDENCE.find((status) => statuses.includes(status)) ?? STATUS.pass;
}

export function statusOfError(error: unknown): number {
  if (error instanceof UnsoundError) return STATUS.unsound;
  return error instanceof InputError ? STATUS.badInput : STATUS.inconclusive;
}

/** Prints an error, and gives its exit status. */
export function reportError(error: unknown): number {
  tell(...linesOf(error));
  return statusOfError(error);
}

/** An error that we did not foresee is a bug of ours, and keeps its stack. */
function linesOf(error: unknown): string[] {
  if (error instanceof JudgeDisagreesError) return error.problems;
  if (error instanceof UnsoundError) return ["The receipt is not sound.", ...error.problems];
  if (error instanceof InputError || error instanceof RigError) return error.message.split("\n");
  return `fleetproof crashed: ${(error as Error)?.stack ?? messageOf(error)}`.split("\n");
}
