import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { verifyReceipt } from "../../harness/receipt/verify.ts";
import { packagePath } from "../../harness/util/package-root.ts";

// Each folder here is a whole run, as a release wrote it. They are never made again.
const RELEASED = packagePath("test/fixtures/released");

test("the receipts of every released format keep verifying", () => {
  const releases = readdirSync(RELEASED, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect(releases).not.toEqual([]);
  for (const { name } of releases) expect(verifyReceipt(join(RELEASED, name)).problems, name).toBeUndefined();
});
