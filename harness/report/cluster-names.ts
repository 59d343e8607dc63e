import { groupBy } from "../util/group-by.ts";
import { joined, type Phrase, plainText } from "./phrase.ts";

const SHORTEST_RANGE = 4;
const MAX_NAMES = 8;

/** Every cluster, with a numbered row of them as `prod-01 to prod-46 (46 clusters)`. */
export function clusterRanges(clusters: string[]): string[] {
  const rows: string[][] = [];
  for (const name of clusters) {
    const row = rows.at(-1);
    if (row && name === successorOf(row.at(-1) ?? "")) row.push(name);
    else rows.push([name]);
  }
  return rows.flatMap((row) =>
    row.length < SHORTEST_RANGE ? row : `${row[0]} to ${row.at(-1)} (${row.length} clusters)`,
  );
}

function successorOf(name: string): string | undefined {
  const digits = /(?<!\d)\d{1,9}$/.exec(name)?.[0];
  return digits && name.slice(0, -digits.length) + `${Number(digits) + 1}`.padStart(digits.length, "0");
}

export function clusterNames(clusters: string[]): Phrase {
  return joined(clusterRanges(clusters), ", ", MAX_NAMES);
}

export interface Shared {
  what: Phrase;
  clusters: string[];
}

/** What was found on several clusters is said once. */
export function sharedBy(found: { cluster: string; what: Phrase }[]): Shared[] {
  return [...groupBy(found, ({ what }) => plainText(what)).values()].map((group) => ({
    what: group[0]?.what ?? [],
    clusters: [...new Set(group.map(({ cluster }) => cluster))],
  }));
}
