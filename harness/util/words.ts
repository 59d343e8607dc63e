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
