import { parseDocument, visit } from "yaml";

/** The part of a text that Sveltos takes as Helm values, written so that our YAML reader and Go's agree on it. */
export function asSveltosReads(written: string): string {
  const text = written.replace(/\r\n?/g, "\n");
  // Go reads the first document, even an empty one, and never looks at the rest.
  const document = parseDocument(text, { logLevel: "error" });
  let first = text.slice(0, document.range[2]);
  if (!/\S[ \t]*$/.test(first.slice(first.lastIndexOf("\n") + 1))) return first;
  visit(document, {
    Scalar(_, { type, range }) {
      if (!type?.startsWith("BLOCK") || range?.[1] !== first.length) return;
      // A block scalar that ends the text with no newline gets none in Go.
      first = first.slice(0, range[0]) + first.slice(range[0]).replace(/^([|>])[+-]?(\d?)[+-]?/, "$1$2-");
    },
  });
  return first;
}

/** Such as `!!binary`, which Go decodes and our reader does not. */
export function hasUnknownTag(text: string): boolean {
  const { warnings } = parseDocument(text, { resolveKnownTags: false, logLevel: "error" });
  return warnings.some(({ code }) => code === "TAG_RESOLVE_FAILED");
}
