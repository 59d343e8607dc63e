import { cleanLeftovers } from "../host/leftovers.ts";
import { printableLines } from "../util/words.ts";
import { print } from "./print.ts";
import { STATUS } from "./status.ts";

/** Throws RigError if something could not be removed. Receipts and the cache stay. */
export async function cleanCommand(flags: { json?: boolean }): Promise<number> {
  const removed = await cleanLeftovers();
  const lines = removed.length > 0 ? removed.map((what) => `Removed ${what}`) : ["Nothing was left to remove."];
  print(flags, { removed }, () => printableLines(lines));
  return STATUS.pass;
}
