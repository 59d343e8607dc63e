import { distance } from "fastest-levenshtein";

/** The tail ` (did you mean "x"?)` for a message, or nothing if no candidate is close. */
export function suggest(word: string, candidates: Iterable<string>): string {
  const match = closestWord(word, candidates);
  return match === undefined ? "" : ` (did you mean ${JSON.stringify(match)}?)`;
}

export function closestWord(word: string, candidates: Iterable<string>): string | undefined {
  const letters = (text: string): string => [...text].sort().join("");
  const typed = word.toLowerCase();
  const near = [...candidates]
    .filter((candidate) => candidate !== word)
    .map((candidate) => {
      const known = candidate.toLowerCase();
      const edits = distance(typed, known);
      // Two swapped letters are one slip.
      return { candidate, slips: edits === 2 && letters(typed) === letters(known) ? 1 : edits };
    })
    .filter(({ slips }) => slips <= Math.max(1, Math.floor(word.length / 3)) && slips < word.length);
  return near.sort((a, b) => a.slips - b.slips)[0]?.candidate;
}
