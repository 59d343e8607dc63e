import type { Phrase } from "../phrase.ts";

export interface Line {
  label: string;
  text: Phrase;
  /** The id of the claim that it tells of. */
  claim?: string;
}

/** Those that have something to say. */
export function linesOf(lines: [label: string, text: Phrase | string | false | undefined, claim?: string][]): Line[] {
  return lines.flatMap(([label, text, claim]) =>
    text && text.length > 0 ? [{ label, text: [text].flat(), claim }] : [],
  );
}
