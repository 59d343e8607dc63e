import type { TestContext } from "vitest";

/** The arguments that give a run the Kyverno chart. Tests do not download it, so without a copy the test is skipped. */
export function kyvernoSource({ skip }: TestContext): string[] {
  const copy = process.env.FLEETPROOF_KYVERNO_CHART;
  return copy ? ["--source", `kyverno=${copy}`] : skip("set FLEETPROOF_KYVERNO_CHART to a copy of the Kyverno chart");
}
