/** A list for a sentence, cut short when it is long. */
export function listed(items: string[], separator = ", ", most = 8): string {
  if (items.length === 0) return "none";
  return (
    items.slice(0, most).join(separator) + (items.length > most ? `${separator}and ${items.length - most} more` : "")
  );
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** A JSON value, or its absence, for a sentence. */
export function shown(value: unknown): string {
  return value === undefined ? "unset" : JSON.stringify(value);
}

/** Control characters, and those that reorder text, as escapes: a receipt must not draw on the reader's terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069\ufffe\uffff]/gu, (found) =>
    found === "\n" ? "\\n" : `\\u${found.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** A value from a file that nobody vouches for, short enough for a message. */
export function quoted(value: unknown, most = 160): string {
  const text = JSON.stringify(value) ?? "nothing";
  return text.length > most ? `${text.slice(0, most)}…` : text;
}

/** Lines for a terminal, each with its line end. */
export function printableLines(lines: string[]): string {
  return `${lines.map(printable).join("\n")}\n`;
}

export function labelPairs(labels: Record<string, string> = {}): string[] {
  return Object.entries(labels).map(([key, value]) => `${key}=${value}`);
}

export const MIB = 1024 ** 2;

export function mebibytes(bytes: number): string {
  return `${Math.ceil(bytes / MIB)} MiB`;
}
