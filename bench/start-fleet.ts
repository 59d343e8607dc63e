import { openSupervisor } from "../harness/host/open-supervisor.ts";
import type { Supervisor } from "../harness/host/supervisor.ts";
import type { Component } from "../harness/plan/fleet.ts";
import { embeddedProvider } from "../harness/providers/embedded/provider.ts";
import type { ProviderOptions } from "../harness/providers/options.ts";
import type { Fleet, FleetNeeds } from "../harness/providers/provider.ts";
import type { FetchedSource } from "../harness/sources/fetch.ts";

export interface StartedFleet {
  fleet: Fleet;
  supervisor: Supervisor;
  /** Aborts at `stop`. */
  signal: AbortSignal;
  stop(): Promise<void>;
  components: Component[];
  accommodations: string[];
}

/** An embedded fleet with no run round it, for benchmarks and tests. */
export async function startFleet(
  needs: FleetNeeds,
  options: ProviderOptions = {},
  sources: FetchedSource[] = [],
): Promise<StartedFleet> {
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
      fail: console.error,
      component: (component) => components.push(component),
      accommodation: (text) => accommodations.push(text),
    });
    const stop = async (): Promise<void> => {
      finished.abort();
      await fleet.close();
      await supervisor.reap();
    };
    return { fleet, supervisor, signal, stop, components, accommodations };
  } catch (error) {
    await supervisor.reap();
    throw error;
  }
}
