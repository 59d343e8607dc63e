import type { FleetRequest } from "../provider.ts";
import type { Probe } from "../shared/probes.ts";
import type { Toolset } from "./toolset.ts";

/** A request, with the programs that will serve it, and a probe for each server that has started. */
export interface EmbeddedContext extends FleetRequest {
  tools: Toolset;
  probes: Probe[];
  agentsInManagement: boolean;
  /** Bounds a piece of work, and blames its failure on the first cause. */
  guarded<T>(what: string, work: () => Promise<T>): Promise<T>;
}
