import { chartArtifact, chartTag } from "../artifacts/artifact.ts";
import { openRegistry } from "../clients/oci/registry.ts";
import { messageOf } from "../util/errors.ts";
import type { FleetContext } from "./fleet-context.ts";

/** Records what the registry serves Sveltos for each local chart. Gives what kept it from looking. */
export async function recordServedCharts({ plan, fleet, record, redact, signal }: FleetContext): Promise<string[]> {
  if (plan.charts.length === 0) return [];
  const registry = openRegistry(fleet.fleetRegistryUrl ?? fleet.registryUrl);
  try {
    const charts = await Promise.all(
      plan.charts.map(async (chart) => {
        const { name, version } = chart;
        const { manifestDigest: served, intact } = await registry.pull(`charts/${name}`, chartTag(version), signal);
        return { name, version, approved: (await chartArtifact(chart)).digest, served, intact };
      }),
    );
    record("charts-served", { charts });
    return [];
  } catch (error) {
    return [redact(`the charts could not be pulled: ${messageOf(error)}`)];
  }
}
