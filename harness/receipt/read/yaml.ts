import { Composer, type CST, isAlias, isMap, isNode, isScalar, isSeq, Lexer, LineCounter, Parser } from "yaml";
import type { Place } from "../../util/errors.ts";
import type { PathSegment } from "../../util/field-path.ts";
import type { Json } from "../../util/json.ts";
import { quoted } from "../../util/words.ts";
import { LIMITS } from "../layout.ts";
import { unsound } from "../unsound.ts";

export interface ParsedYaml {
  value: Json;
  /** The place of a path, or of as much of it as exists. */
  placeOf(path: readonly PathSegment[]): Place;
}

type Refuse = (cause: string, offset: number) => never;

/** Reads one document of plain values. What could show a reader one value and a program another is refused. */
export function parsePlainYaml(text: string, file: string): ParsedYaml {
  const lines = new LineCounter();
  const refuse: Refuse = (cause, offset) => {
    throw unsound(cause, { file, line: lines.linePos(offset).line });
  };
  // The library's check for repeated keys takes quadratic time, so `plainValue` makes its own.
  const composer = new Composer({ schema: "core", uniqueKeys: false });
  const [document, second] = composer.compose(tokensOf(text, lines, refuse));
  if (!document) return refuse("is empty", 0);
  if (second) refuse("holds more than one YAML document", second.range[0]);
  const [error] = document.errors;
  if (error) refuse(`is cut short, or is not YAML: ${error.message}`, error.pos[0]);

  return {
    value: plainValue(document.contents, refuse),
    placeOf(path) {
      for (let length = path.length; length > 0; length--) {
        const node = document.getIn(path.slice(0, length), true);
        if (isNode(node)) return { file, line: lines.linePos(node.range?.[0] ?? 0).line };
      }
      return { file, line: 1 };
    },
  };
}

function tokensOf(text: string, lines: LineCounter, refuse: Refuse): CST.Token[] {
  lines.addNewLine(0);
  const parser = new Parser(lines.addNewLine);
  const tokens: CST.Token[] = [];
  const take = (produced: Iterable<CST.Token>): void => {
    for (const token of produced) {
      if (token.type === "error") refuse(`is cut short, or is not YAML: ${token.message}`, token.offset);
      tokens.push(token);
    }
  };
  let count = 0;
  for (const lexeme of new Lexer().lex(text)) {
    if (++count > LIMITS.yamlTokens)
      refuse(`has more YAML tokens than the limit of ${LIMITS.yamlTokens}`, parser.offset);
    take(parser.next(lexeme));
    if (parser.stack.length > LIMITS.depth) {
      refuse(`is nested deeper than the limit of ${LIMITS.depth} levels`, parser.offset);
    }
  }
  take(parser.end());
  return tokens;
}

function plainValue(node: unknown, refuse: Refuse): Json {
  if (!isNode(node)) return null;
  const offset = node.range?.[0] ?? 0;
  if (isAlias(node) || node.anchor || node.tag) refuse("uses a YAML anchor, alias or tag; write plain values", offset);
  if (isSeq(node)) return node.items.map((item) => plainValue(item, refuse));
  if (!isMap(node)) return isScalar(node) ? (node.value as Json) : null;
  const entries = new Map<string, Json>();
  for (const { key, value } of node.items) {
    const keyOffset = (isNode(key) ? key.range?.[0] : undefined) ?? offset;
    const name = plainValue(key, refuse);
    if (typeof name !== "string") return refuse(`has the key ${quoted(name)}, which is not text`, keyOffset);
    if (entries.has(name)) refuse(`repeats the key ${quoted(name)}`, keyOffset);
    entries.set(name, plainValue(value, refuse));
  }
  return Object.fromEntries(entries);
}
