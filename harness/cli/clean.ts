import { cleanLeftovers } from "../host/leftovers.ts";
import { printable } from "../util/words.ts";
import { STATUS } from "./status.ts";

/** Throws RigError if something could not be removed. Receipts and the cache stay. */
export async function cleanCommand(flags: { json?: boolean }): Promise<number> {
  const removed = await cleanLeftovers();
  const lines =
    removed.length > 0 ? removed.map((what) => `Removed ${printable(what)}`) : ["Nothing was left to remove."];
  process.stdout.write(`${flags.json ? JSON.stringify({ removed }, null, 2) : lines.join("\n")}\n`);
  return STATUS.pass;
}
