// Exits 0 only if a run showed exactly its known fault.
import { readRun } from "../harness/receipt/read-run.ts";
import { messageOf } from "../harness/util/errors.ts";
import { departures, namedClaims } from "./known-faults.ts";

try {
  const [scenario, status, receipt, ...more] = process.argv.slice(2);
  if (!scenario || !status || !receipt || more.length > 0)
    throw new Error("usage: check-known-fault.ts SCENARIO EXIT_STATUS RECEIPT");
  const run = readRun(receipt);
  const named = namedClaims(scenario, run.plan.sveltosVersion);
  const found = departures(named, Number(status), run.receipt);
  if (found.length > 0) throw new Error([`This run is not the known fault of ${scenario}:`, ...found].join("\n  "));
  console.log(`Exactly the named claims failed: ${named.join(", ") || "none"}`);
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
