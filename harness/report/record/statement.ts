import type { Phrase } from "../phrase.ts";

/** When page one has no room for all, it keeps the weightiest. */
export const WEIGHT = { remark: 0, act: 1, change: 2, trouble: 3 } as const;

/** One sentence about a step, without its full stop. */
export interface Statement {
  text: Phrase;
  weight: number;
}

export function stated(weight: keyof typeof WEIGHT, text: Phrase): Statement {
  return { text, weight: WEIGHT[weight] };
}
