import { openSupervisor } from "../../harness/host/open-supervisor.ts";
import type { ClusterSpec, Component } from "../../harness/plan/fleet.ts";
import { embeddedProvider } from "../../harness/providers/embedded/provider.ts";
import type { FleetNeeds, ProviderOptions } from "../../harness/providers/provider.ts";
import type { FetchedSource } from "../../harness/sources/fetched.ts";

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
export async function startTestFleet(
  partialNeeds: LooseNeeds = {},
  { sources = [], ...options }: ProviderOptions & { sources?: FetchedSource[] } = {},
) {
  const needs = fleetNeeds(partialNeeds);
  const finished = new AbortController();
  const { signal } = finished;
  await embeddedProvider.prepare(needs, options, console.error, signal);
  const supervisor = await openSupervisor("test");
  const components: Component[] = [];
  const accommodations: string[] = [];
  try {
    const fleet = await embeddedProvider.start({
      runId: "test",
      needs,
      options,
      sources,
      supervisor,
      signal,
      progress: () => undefined,
      component: (component) => components.push(component),
      accommodation: (text) => accommodations.push(text),
    });
    const stop = async () => {
      finished.abort();
      await fleet.close();
      await supervisor.reap();
    };
    return { fleet, supervisor, stop, components, accommodations };
  } catch (error) {
    await supervisor.reap();
    throw error;
  }
}
