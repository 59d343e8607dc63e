import { visit } from "yaml";
import { composeDocuments } from "../../files/syntax.ts";

/** The part of a text that Sveltos takes as Helm values, written so that our YAML reader and Go's agree on it. */
export function asSveltosReads(written: string): string {
  const text = written.replace(/\r\n?/g, "\n");
  if (text.endsWith("\n") && !/^(---|\.\.\.)/m.test(text)) return text;
  // Go reads the first document, even an empty one, and never looks at the rest.
  const [document] = composeDocuments(text);
  if (document.errors.length > 0) return text;
  let first = text.slice(0, document.range[2]);
  const lastLine = first.slice(first.lastIndexOf("\n") + 1);
  if (lastLine === "") return first;
  visit(document, {
    Scalar(_, { type, range, value }) {
      if (!type?.startsWith("BLOCK") || range?.[1] !== first.length) return;
      // A block scalar that ends the text with no newline gets none in Go.
      if (/\S/.test(lastLine))
        first = first.slice(0, range[0]) + first.slice(range[0]).replace(/^([|>])[+-]?(\d?)[+-]?/, "$1$2-");
      else if (/^\n*$/.test(String(value))) first = first.slice(0, -lastLine.length);
    },
  });
  return first;
}
