import type { TestContext } from "vitest";
import { readPins } from "../../harness/sources/lock-file.ts";
import { packagePath } from "../../harness/util/package-root.ts";

const CHART = {
  kind: "chart",
  name: "kyverno",
  repository: "https://kyverno.github.io/kyverno/",
  chart: "kyverno",
  version: "3.8.1",
} as const;

/** The arguments that give a run the Kyverno chart. Skips the test where the chart cannot be had. */
export function kyvernoSource({ skip }: TestContext): string[] {
  const copy = process.env.FLEETPROOF_KYVERNO_CHART;
  if (copy) return ["--source", `kyverno=${copy}`];
  if (readPins(packagePath("manifests/source-lock.yaml"))(CHART)) return [];
  return skip(
    "the Kyverno chart is not pinned: run `fleetproof lock scenarios/kyverno-fleet.yaml`, " +
      "or set FLEETPROOF_KYVERNO_CHART to a copy",
  );
}
