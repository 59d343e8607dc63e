import { CAPABILITIES } from "../../plan/fleet.ts";
import { MIB } from "../../util/words.ts";
import type { FleetNeeds, Provider } from "../provider.ts";
import { manifestsFor } from "./sources.ts";

// Allowances, not measurements.
const CONTROL_PLANE = 800 * MIB;
const WORKER = 250 * MIB;
const SVELTOS = 800 * MIB;
const ARGOCD = 400 * MIB;

/** kind clusters, with all of upstream Sveltos. The heavy parts load on use. */
export const kindProvider: Provider = {
  name: "kind",
  capabilities: () => CAPABILITIES.filter((capability) => capability !== "node-pools"),
  sources: manifestsFor,
  memoryEstimate,
  diagnose: async (options) => (await import("./diagnose.ts")).diagnose(options),
  admitCharts: async (...args) => (await import("../shared/direct-charts.ts")).admitDirectCharts(...args),

  async prepare(needs, options, progress, signal) {
    await (await import("./launch.ts")).prepare(needs, options, memoryEstimate(needs), { progress, signal });
  },

  start: async (request) => (await import("./launch.ts")).start(request),
};

function memoryEstimate({ clusters, laterClusters, capabilities }: FleetNeeds): number {
  const workloads = [...clusters, ...laterClusters].map(({ nodes = [] }) => CONTROL_PLANE + nodes.length * WORKER);
  const management = CONTROL_PLANE + SVELTOS + (capabilities.includes("argocd") ? ARGOCD : 0);
  return workloads.reduce((sum, bytes) => sum + bytes, management);
}
