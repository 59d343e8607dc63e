import { chartArtifact, chartTag } from "../harness/artifacts/artifact.ts";
import { openRegistry } from "../harness/clients/oci/registry.ts";
import { openSupervisor } from "../harness/host/open-supervisor.ts";
import type { Plan } from "../harness/plan/plan.ts";
import { embeddedProvider } from "../harness/providers/embedded/provider.ts";
import type { Fleet } from "../harness/providers/provider.ts";
import { loadPlan } from "../harness/runner/load.ts";
import { needsOf } from "../harness/runner/needs.ts";
import { PILOT_THEN_WIDEN } from "./command.ts";

/** The fleet of pilot-then-widen, just as a run has it when its first step begins. */
export async function withFleet<Result>(
  use: (fleet: Fleet, plan: Plan, signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const { plan } = await loadPlan(PILOT_THEN_WIDEN);
  const needs = { ...needsOf(plan), withoutDependencies: true };
  const over = new AbortController();
  const { signal } = over;
  const ignore = (): void => undefined;
  await embeddedProvider.prepare(needs, {}, console.error, signal);
  const supervisor = await openSupervisor("bench");
  let fleet: Fleet | undefined;
  try {
    fleet = await embeddedProvider.start({
      runId: "bench",
      needs,
      options: {},
      sources: [],
      supervisor,
      signal,
      progress: ignore,
      component: ignore,
      accommodation: ignore,
    });
    const registry = openRegistry(fleet.registryUrl);
    for (const chart of plan.charts)
      await registry.push(`charts/${chart.name}`, chartTag(chart.version), await chartArtifact(chart), signal);
    return await use(fleet, plan, signal);
  } finally {
    over.abort();
    await fleet?.close();
    await supervisor.reap();
  }
}
