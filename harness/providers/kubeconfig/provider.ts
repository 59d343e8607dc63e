import type { Provider } from "../provider.ts";

/** For the registry: the clusters are elsewhere. */
const MEMORY = 100 * 1024 ** 2;

/** Clusters that exist, with Sveltos already running. It puts back what it changes. The heavy parts load on use. */
export const kubeconfigProvider: Provider = {
  name: "kubeconfig",
  // `prepare` refuses the first two unless the management cluster has a registry at the fixed name, and Argo CD.
  capabilities: () => ["local-charts", "argocd", "classification", "tenants"],
  sources: () => [],
  memoryEstimate: () => MEMORY,
  diagnose: async (options) => (await import("./diagnose.ts")).diagnose(options),
  admitCharts: async (...args) => (await import("../shared/direct-charts.ts")).admitDirectCharts(...args),
  prepare: async (...args) => (await import("./fleet.ts")).prepare(...args),
  start: async (request) => (await import("./fleet.ts")).start(request),
};
