/** Lines that take the place of others. `line` counts from 1, in the new text. */
export interface Hunk {
  line: number;
  removed: string[];
  added: string[];
}

/** Past this many pairs of lines, all between the first difference and the last is one hunk. */
const MAX_PAIRS = 16_000_000;

export function hunksOf(before: string[], after: string[]): Hunk[] {
  const start = sharedStart(before, after);
  const end = sharedStart(before.slice(start).reverse(), after.slice(start).reverse());
  const [old, next] = [before.slice(start, before.length - end), after.slice(start, after.length - end)];
  const kept = old.length * next.length > MAX_PAIRS ? [] : commonLines(old, next);
  kept.push([old.length, next.length]);
  return kept
    .map(([inOld, inNext], index) => {
      const [lastOld, lastNext] = kept[index - 1] ?? [-1, -1];
      return {
        line: start + lastNext + 2,
        removed: old.slice(lastOld + 1, inOld),
        added: next.slice(lastNext + 1, inNext),
      };
    })
    .filter(({ removed, added }) => removed.length + added.length > 0);
}

function sharedStart(one: string[], other: string[]): number {
  const first = one.findIndex((line, index) => line !== other[index]);
  return first < 0 ? one.length : first;
}

/** A longest common subsequence, as pairs of indexes. */
function commonLines(old: string[], next: string[]): [number, number][] {
  const width = next.length + 1;
  const lengths = new Uint16Array((old.length + 1) * width);
  const from = (i: number, j: number): number => lengths[i * width + j] ?? 0;
  for (let i = old.length - 1; i >= 0; i--)
    for (let j = next.length - 1; j >= 0; j--)
      lengths[i * width + j] = old[i] === next[j] ? from(i + 1, j + 1) + 1 : Math.max(from(i + 1, j), from(i, j + 1));
  const pairs: [number, number][] = [];
  for (let i = 0, j = 0; i < old.length && j < next.length; ) {
    if (old[i] === next[j]) pairs.push([i++, j++]);
    else if (from(i + 1, j) >= from(i, j + 1)) i++;
    else j++;
  }
  return pairs;
}
