import { printable } from "../receipt/printable.ts";
import { InputError, messageOf, RigError } from "../util/errors.ts";
import { STATUS } from "./status.ts";

export function statusOfError(error: unknown): number {
  return error instanceof InputError ? STATUS.badInput : STATUS.inconclusive;
}

/** An error that we did not foresee is a fault of ours, and keeps its stack. */
export function errorText(error: unknown): string {
  const foreseen = error instanceof InputError || error instanceof RigError;
  const text = foreseen ? error.message : `fleetproof crashed: ${(error as Error)?.stack ?? messageOf(error)}`;
  return text.split("\n").map(printable).join("\n");
}

/** Prints an error, and gives its exit status. */
export function reportError(error: unknown): number {
  process.stderr.write(`${errorText(error)}\n`);
  return statusOfError(error);
}
