import { counted, printableLines, quoted } from "../util/words.ts";
import type { Difference, ReceiptDiff } from "./diff.ts";

const MAX_LINES = 40;

export function diffText({ matches, mustMatch, mayDiffer }: ReceiptDiff, { withMayDiffer = true } = {}): string {
  const lines = [
    matches
      ? "The runs match in inputs, digests, claims and verdicts."
      : `The runs DIFFER in ${counted(mustMatch.length, "thing")} that must match:`,
    ...linesOf(mustMatch),
    ...(withMayDiffer && mayDiffer.length > 0 ? ["", "These may differ, and do:", ...linesOf(mayDiffer)] : []),
  ];
  return printableLines(lines);
}

function linesOf(differences: Difference[]): string[] {
  const lines = differences.slice(0, MAX_LINES).map(({ what, a, b }) => `  ${what}: ${quoted(a)} -> ${quoted(b)}`);
  const rest = differences.length - MAX_LINES;
  return rest > 0 ? [...lines, `  and ${rest} more; \`fleetproof diff --json\` lists them all`] : lines;
}
