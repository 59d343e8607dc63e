import { printable } from "../util/words.ts";

/** HTML or XML that is safe to emit. Only `markup` makes it, so text cannot go out unescaped by oversight. */
class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

export type { Markup };

export type Content = Markup | string | number | false | undefined | readonly Content[];

/** A template tag that escapes every value that is not itself markup. */
export function markup(strings: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(strings.reduce((source, part, index) => source + sourceOf(values[index - 1]) + part));
}

function sourceOf(content: Content): string {
  if (content === undefined || content === false) return "";
  if (content instanceof Markup) return content.source;
  return Array.isArray(content) ? content.map(sourceOf).join("") : escaped(String(content));
}

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };

/** XML has no way to write most control characters, so they are spelt out. */
function escaped(text: string): string {
  return text
    .replace(/[&<>"']/g, (found) => ENTITIES[found] ?? "")
    .split(/\r?\n/)
    .map(printable)
    .join("&#10;");
}
