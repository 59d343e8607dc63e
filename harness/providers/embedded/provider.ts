import type { Capability } from "../../plan/fleet.ts";
import { RigError } from "../../util/errors.ts";
import type { Provider } from "../provider.ts";
import { memoryEstimate } from "./size.ts";
import { imagesFor, versionsOf } from "./supplied.ts";

const ALWAYS: Capability[] = [
  "audit-log",
  "local-charts",
  "argocd",
  "cluster-lifecycle",
  "kubernetes-versions",
  "node-files",
  "classification",
  "cluster-registration",
  "flux-sources",
  "node-pools",
  "sveltos-lifecycle",
  "outages",
];
const WITH_CLASSIFIER: Capability[] = ["real-classifier", "agents-in-management"];

/** Real control planes and the real Sveltos controller, as plain processes. The heavy parts load on use. */
export const embeddedProvider: Provider = {
  name: "embedded",
  capabilities: ({ components }) => [...ALWAYS, ...(components?.classifier === undefined ? [] : WITH_CLASSIFIER)],
  sources: () => [],
  images: (needs, options, isPinned) => imagesFor(versionsOf(needs), options, isPinned),
  memoryEstimate,
  diagnose: async (options) => (await import("./diagnose.ts")).diagnose(options),

  async admitCharts(charts, signal) {
    if (charts.length === 0) return [];
    return (await (await import("./mirror-loopback.ts")).planLoopbackOrigins(charts, signal)).notes;
  },

  async prepare(needs, options, progress, signal) {
    const system = (await import("./diagnose.ts")).operatingSystem();
    if (!system.met) throw new RigError(system.remedy);
    await (await import("./toolset.ts")).provideToolset(needs, options, { progress, signal });
  },

  start: async (request) => (await import("./fleet.ts")).startFleet(request),
};
