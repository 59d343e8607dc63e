import { groupBy } from "../../util/group-by.ts";

/** A part of a comment. With no item, it is left out whole. */
export interface Section {
  opening: string[];
  items: string[];
  closing?: string[];
  /** What its items are, in the plural. */
  noun: string;
  /** Of all its items, or of each. The lowest get their room first. */
  priority: number | ((index: number) => number);
}

/** For the line that says what was left out. */
const RESERVE = 600;

/** The sections in their order, with as many items as fit. */
export function fitted(sections: Section[], limit: number): string {
  const sizeOf = (lines: string[]): number => lines.reduce((sum, line) => sum + Buffer.byteLength(line) + 1, 0);
  const items = sections.flatMap((section) =>
    section.items.map((line, index) => {
      const { priority } = section;
      return { section, line, priority: typeof priority === "number" ? priority : priority(index), isKept: false };
    }),
  );
  const opened = new Set<Section>();
  let room = limit - RESERVE;
  for (const item of items.toSorted((a, b) => a.priority - b.priority)) {
    const { opening, closing = [] } = item.section;
    const size = sizeOf([item.line, ...(opened.has(item.section) ? [] : [...opening, ...closing, ""])]);
    if (size > room) continue;
    room -= size;
    item.isKept = true;
    opened.add(item.section);
  }
  const kept = groupBy(
    items.filter(({ isKept }) => isKept),
    ({ section }) => section,
  );
  const parts = [...kept].map(([{ opening, closing = [] }, own]) =>
    [...opening, ...own.map(({ line }) => line), ...closing].join("\n"),
  );
  const left = [
    ...groupBy(
      items.filter(({ isKept }) => !isKept),
      ({ section }) => section.noun,
    ),
  ];
  const counts = left.map(([noun, { length }]) => `${noun} (${length})`).join(", ");
  return `${[...parts, ...(counts ? [`Left out, to fit a comment: ${counts}. \`--json\` has them all.`] : [])].join("\n\n")}\n`;
}
