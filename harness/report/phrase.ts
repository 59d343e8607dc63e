/** A sentence that any format can draw. All that it holds is text, for the format to escape. */
export type Phrase = Part[];

export type Part =
  | string
  | { code: string }
  | { strong: string }
  /** Page one has room for `short` alone. */
  | { short: Phrase; long: Phrase };

type Piece = Part | Phrase | number | false | undefined;

export function say(strings: TemplateStringsArray, ...pieces: Piece[]): Phrase {
  return strings.flatMap((text, index) => [text, ...partsOf(pieces[index])]).filter((part) => part !== "");
}

function partsOf(piece: Piece): Phrase {
  if (piece === undefined || piece === false) return [];
  return typeof piece === "number" ? [`${piece}`] : [piece].flat();
}

export const code = (text: string): Part => ({ code: text });
export const strong = (text: string): Part => ({ strong: text });

/** Past `most`, page one only counts the rest. */
export function joined(items: (Phrase | Part)[], separator = ", ", most = Number.POSITIVE_INFINITY): Phrase {
  const all = items.flatMap((item, index) => [...(index > 0 ? [separator] : []), ...partsOf(item)]);
  if (items.length <= most) return all;
  return [
    { short: say`${joined(items.slice(0, most), separator)}${separator}and ${items.length - most} more`, long: all },
  ];
}

/** Text that page one cuts off. */
export function clipped(text: string, most: number, as: (text: string) => Part = String): Part {
  const characters = [...text];
  if (characters.length <= most) return as(text);
  return { short: [as(`${characters.slice(0, most).join("")}…`)], long: [as(text)] };
}

export type Length = "short" | "long";
export type Leaf = Exclude<Part, { short: Phrase }>;

export function leavesIn(phrase: Phrase, length: Length): Leaf[] {
  return phrase.flatMap((part) =>
    typeof part === "object" && "short" in part ? leavesIn(part[length], length) : part,
  );
}

export function plainText(phrase: Phrase, length: Length = "long"): string {
  return leavesIn(phrase, length)
    .map((leaf) => (typeof leaf === "string" ? leaf : "code" in leaf ? leaf.code : leaf.strong))
    .join("");
}
