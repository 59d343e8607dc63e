import { openSupervisor } from "../../harness/host/open-supervisor.ts";
import type { Component } from "../../harness/plan/fleet.ts";
import type { ProviderOptions } from "../../harness/providers/options.ts";
import type { FleetNeeds, Provider } from "../../harness/providers/provider.ts";
import type { FetchedSource } from "../../harness/sources/fetch.ts";
import { SVELTOS_CONFIG_API } from "../../harness/sveltos/names.ts";

export const NEVER = new AbortController().signal;
export const ADDON_PROFILE = { apiVersion: SVELTOS_CONFIG_API, kind: "ClusterProfile", name: "addon" };
export const ADMISSION = { apiVersion: "apps/v1", kind: "Deployment", namespace: "addon", name: "admission" };

/** Takes a provider through `prepare` and `start`, as a run does. */
export async function startProvider(
  provider: Provider,
  needs: FleetNeeds,
  options: ProviderOptions = {},
  sources: FetchedSource[] = [],
) {
  await provider.prepare(needs, options, () => undefined, NEVER);
  const supervisor = await openSupervisor("test");
  const components: Component[] = [];
  const accommodations: string[] = [];
  const failures: unknown[] = [];
  try {
    const fleet = await provider.start({
      ...{ runId: "test", needs, options, sources, supervisor, signal: NEVER, progress: () => undefined },
      component: (component) => components.push(component),
      accommodation: (text) => accommodations.push(text),
      fail: (error) => failures.push(error),
    });
    const stop = () => fleet.close().then(() => supervisor.reap());
    return { fleet, supervisor, components, accommodations, failures, stop };
  } catch (error) {
    await supervisor.reap();
    throw error;
  }
}
