import { chartArtifact, chartTag } from "../harness/artifacts/artifact.ts";
import { openRegistry } from "../harness/clients/oci/registry.ts";
import type { Plan } from "../harness/plan/plan.ts";
import type { Fleet } from "../harness/providers/provider.ts";
import { loadPlan } from "../harness/runner/load.ts";
import { needsOf } from "../harness/runner/needs.ts";
import { PILOT_THEN_WIDEN } from "./command.ts";
import { startFleet } from "./start-fleet.ts";

/** The fleet of pilot-then-widen, just as a run has it when its first step begins. */
export async function withFleet<Result>(
  use: (fleet: Fleet, plan: Plan, signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const { plan } = await loadPlan(PILOT_THEN_WIDEN);
  const { fleet, signal, stop } = await startFleet({ ...needsOf(plan), withoutDependencies: true });
  try {
    const registry = openRegistry(fleet.registryUrl);
    for (const chart of plan.charts)
      await registry.push(`charts/${chart.name}`, chartTag(chart.version), await chartArtifact(chart), signal);
    return await use(fleet, plan, signal);
  } finally {
    await stop();
  }
}
