import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readPlaceholders } from "../init/placeholders.ts";
import type { CheckOptions } from "./options.ts";
import { type CheckOutcome, untouchedOutcome } from "./outcome/outcome.ts";
import { readChange } from "./read/change.ts";
import { openCheckout } from "./read/checkout.ts";
import { removalOf } from "./rehearse/removals.ts";

/** Rehearses the difference between a commit and the working tree. */
export async function check(options: CheckOptions): Promise<CheckOutcome> {
  const removals = options.allowRemoval.map(removalOf);
  // A bad one is refused whatever the change.
  readPlaceholders(options.placeholders, []);
  const scratch = mkdtempSync(join(tmpdir(), "fleetproof-check-"));
  try {
    const checkout = await openCheckout(".", options.base, scratch, options.signal);
    const untouched = untouchedOutcome({ ref: options.base, commit: checkout.commit });
    if (!checkout.followsBase)
      untouched.warnings.push(
        `${options.base} has commits that HEAD lacks, so undoing them counts as part of the change.`,
      );
    const change = await readChange(checkout, options, scratch, options);
    if (!change) return untouched;
    // The runner takes a while to load, and most changes in a large repository never need it.
    const { rehearse } = await import("./rehearse/rehearse.ts");
    return await rehearse({ change, checkout, untouched, removals, scratch }, options);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
