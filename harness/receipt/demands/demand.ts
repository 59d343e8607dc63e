import { listed } from "../../util/words.ts";

/** One thing that a policy asks of a receipt. What the evidence cannot establish is missed. */
export interface Demand {
  /** The policy's field. */
  name: string;
  met: boolean;
  observed: string;
}

export type Answer = Omit<Demand, "name">;

export const met = (observed: string): Answer => ({ met: true, observed });
export const missed = (observed: string): Answer => ({ met: false, observed });

export function metUnless(misses: string[], observed: string): Answer {
  return misses.length > 0 ? missed(listed(misses, "; ")) : met(observed);
}
