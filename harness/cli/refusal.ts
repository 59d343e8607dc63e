import { printable } from "../receipt/printable.ts";
import { UnsoundError } from "../receipt/unsound.ts";
import { InputError } from "../util/errors.ts";
import { STATUS } from "./status.ts";

/** Prints why a receipt was refused, and gives the exit status. Any other error goes on its way. */
export function reportRefusal(error: unknown): number {
  if (!(error instanceof InputError || error instanceof UnsoundError)) throw error;
  const lines = error instanceof UnsoundError ? ["The receipt is not sound.", ...error.problems] : [error.message];
  process.stderr.write(`${lines.map(printable).join("\n")}\n`);
  return error instanceof UnsoundError ? STATUS.unsound : STATUS.badInput;
}
