import { describe, test } from "vitest";
import { plan, run } from "./api/scenarios.ts";
import type { RunOptions } from "./api/types.ts";
import type { RunResult } from "./runner/options.ts";
import type { Scenario } from "./scenario/schema.ts";

/** Each step has a timeout of its own, and a first run also fetches programs. */
const NO_TIMEOUT = { timeout: 0 };

/**
 * Declares a suite with a test for each claim, and one for the verdict. They share one run, which the first of them
 * starts. Await it, at the top of a test file or in an async `describe`.
 */
export async function describeScenario(scenario: string | URL | Scenario, options: RunOptions = {}): Promise<void> {
  const { scenario: name, claims } = await plan(scenario, options);
  describe(name, () => {
    let running: Promise<RunResult> | undefined;
    const resultOf = (cancelled: AbortSignal): Promise<RunResult> => {
      const signal = AbortSignal.any([cancelled, ...(options.signal ? [options.signal] : [])]);
      running ??= run(scenario, { ...options, signal });
      return running;
    };
    for (const { id, says } of claims) {
      test(`${id}: ${says}`, NO_TIMEOUT, async ({ signal }) => requireClaim(await resultOf(signal), id));
    }
    test("the verdict is pass", NO_TIMEOUT, async ({ signal }) => requirePass(await resultOf(signal)));
  });
}

/** An inconclusive claim fails its test, since a skipped test would leave the suite green. */
function requireClaim({ receipt, file }: RunResult, id: string): void {
  const claim = receipt.claims.find((one) => one.id === id);
  if (!claim) throw new Error(`inconclusive: the scenario changed, and the run has no such claim\nreceipt: ${file}`);
  if (claim.verdict === "pass") return;
  const cause = claim.verdict === "inconclusive" && receipt.run.reason ? [`cause: ${receipt.run.reason}`] : [];
  const lines = [`${claim.verdict}: expected ${claim.expected}`, `observed: ${claim.observed}`, ...cause];
  throw new Error([...lines, `receipt: ${file}`].join("\n"));
}

function requirePass({ receipt, file }: RunResult): void {
  if (receipt.verdict !== "pass") throw new Error(`${receipt.verdict}: ${receipt.summary}\nreceipt: ${file}`);
}
