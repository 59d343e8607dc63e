import type { Readable } from "../attempt.ts";
import { type Phrase, plainText } from "../phrase.ts";
import { type Failure, failureOf } from "./failure.ts";
import type { Line } from "./line.ts";
import { whoAndWhen } from "./people.ts";
import { caveatLines, leadOf } from "./setting.ts";
import { wentWrong } from "./went-wrong.ts";
import { destroyedLine, stepLines, stepsThatFit } from "./what-changed.ts";

/** Of Markdown, blank ones too. */
const MAX_LINES = 40;
/** The title and the lead; then a heading, with a blank line on each side, for each section. */
const [HEAD_LINES, HEADING_LINES] = [4, 3];

export const IN_FULL = "The lines above, in full";

export interface Section {
  id: string;
  title: string;
  lines: Line[];
}

/** What an auditor reads first, the same in every format. */
export interface PageOne {
  lead: Phrase;
  caveats: Line[];
  sections: Section[];
  /** The whole of each line that had to be cut short or left out. */
  inFull: Line[];
  failure: Failure;
}

export function pageOneOf(attempt: Readable): PageOne {
  const failure = failureOf(attempt);
  const [caveats, wrong, people] = [caveatLines(attempt), wentWrong(attempt.receipt, failure), whoAndWhen(attempt)];
  const destroyed = destroyedLine(attempt);
  const headings = HEADING_LINES * (wrong.length > 0 ? 3 : 2);
  const room = MAX_LINES - HEAD_LINES - headings - [...caveats, ...wrong, ...people, destroyed].length;
  const steps = stepsThatFit(attempt.record.steps, room);
  const isCut = ({ text }: Line): boolean => plainText(text, "short") !== plainText(text, "long");
  const everyStep = stepLines(attempt.record.steps);
  const lacksSome = everyStep.some((line) => isCut(line) || !steps.some(({ label }) => label === line.label));
  return {
    lead: leadOf(attempt),
    caveats,
    sections: [
      { id: "went-wrong", title: "What went wrong", lines: wrong },
      { id: "changed", title: "What changed, in order", lines: [...steps, destroyed] },
      { id: "who", title: "Who and when", lines: people },
    ].filter(({ lines }) => lines.length > 0),
    inFull: [
      ...[...caveats, ...wrong].filter(isCut),
      ...(lacksSome ? everyStep : []),
      ...[destroyed, ...people].filter(isCut),
    ],
    failure,
  };
}
