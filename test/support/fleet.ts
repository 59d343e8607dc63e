import { startFleet } from "../../bench/start-fleet.ts";
import type { ClusterSpec } from "../../harness/plan/fleet.ts";
import type { ProviderOptions } from "../../harness/providers/options.ts";
import type { FleetNeeds } from "../../harness/providers/provider.ts";
import type { FetchedSource } from "../../harness/sources/fetch.ts";

type LooseSpec = Partial<ClusterSpec> & { name: string };
type LooseNeeds = Partial<Omit<FleetNeeds, "clusters">> & { clusters?: LooseSpec[] };

export function clusterSpec(spec: LooseSpec): ClusterSpec {
  return { namespace: "fleet", labels: {}, ...spec };
}

export function fleetNeeds({ clusters = [], ...rest }: LooseNeeds = {}): FleetNeeds {
  return {
    laterClusters: [],
    capabilities: [],
    runPods: [],
    changes: [],
    ...rest,
    clusters: clusters.map(clusterSpec),
  };
}

/** An embedded fleet; with no `clusters`, the management cluster alone. Call `stop` when done. */
export function startTestFleet(
  partialNeeds: LooseNeeds = {},
  { sources = [], ...options }: ProviderOptions & { sources?: FetchedSource[] } = {},
) {
  return startFleet(fleetNeeds(partialNeeds), options, sources);
}
