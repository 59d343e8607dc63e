import { Composer, CST, type Document, Lexer, type LineCounter, Parser, type ScalarTag, YAMLParseError } from "yaml";
import { INPUT_LIMITS, TOO_DEEP } from "./limits.ts";

/** Helm, Sveltos and kubectl parse with go-yaml, which takes some layouts that the YAML specification forbids. */

export type SyntaxOptions = Omit<NonNullable<ConstructorParameters<typeof Composer>[0]>, "customTags"> & {
  customTags?: ScalarTag[];
  lineCounter?: LineCounter;
  /** Hold to the specification's indentation, which ends an unclosed quote or bracket near its start. */
  strictIndent?: boolean;
};

/** It stays base64 here, so that it is written back as it was. `binaryReading` decodes it. */
export const BINARY: ScalarTag = { tag: "tag:yaml.org,2002:binary", resolve: (source) => source };

/** yq writes each merge as `!!merge <<`. */
export const MERGE: ScalarTag = { tag: "tag:yaml.org,2002:merge", resolve: (source) => source };

/** The documents of a text, and at least one. Past a limit there is just one, empty, with a RESOURCE_EXHAUSTION error. */
export function composeDocuments(text: string, options: SyntaxOptions = {}): [Document.Parsed, ...Document.Parsed[]] {
  const tokens = tokensOf(text, options);
  const isRefused = tokens instanceof YAMLParseError;
  const customTags = [BINARY, MERGE, ...(options.customTags ?? [])];
  // The library's check for repeated keys takes quadratic time, and go-yaml makes none.
  const composer = new Composer({
    uniqueKeys: false,
    logLevel: "error",
    resolveKnownTags: false,
    ...options,
    customTags,
  });
  const documents = [...composer.compose(isRefused ? [] : tokens, true, text.length)];
  for (const document of documents)
    document.errors = isRefused ? [tokens] : document.errors.filter(({ message }) => !TOUCHING_COMMENT.test(message));
  return documents as [Document.Parsed];
}

/** As in `"a"# b`. */
const TOUCHING_COMMENT = /^Comments must be separated/;

function tokensOf(text: string, { lineCounter, strictIndent }: SyntaxOptions): CST.Token[] | YAMLParseError {
  lineCounter?.addNewLine(0);
  const excess = startOfExcessLines(text);
  if (excess !== undefined) return tooMany(`${INPUT_LIMITS.lines} lines`, text, excess, lineCounter);
  const lexemes = lexemesOf(text, strictIndent ? new Lexer() : goLexer());
  if (lexemes.length > INPUT_LIMITS.yamlTokens) {
    const offset = lexemes.reduce((sum, lexeme) => sum + (MARKERS.has(lexeme) ? 0 : lexeme.length), 0);
    return tooMany(`${INPUT_LIMITS.yamlTokens} YAML tokens`, text, offset, lineCounter);
  }
  const parser = new Parser(lineCounter?.addNewLine);
  const tokens: CST.Token[] = [];
  for (const lexeme of lexemes) {
    tokens.push(...parser.next(lexeme));
    // The stack also holds the document, and a scalar.
    if (parser.stack.length > INPUT_LIMITS.depth + 2) return refusal(parser.offset, TOO_DEEP);
  }
  return [...tokens, ...parser.end()];
}

/** Up to one past the limit. Counting them is much cheaper than parsing them. */
function lexemesOf(text: string, lexer: Lexer): string[] {
  const lexemes: string[] = [];
  for (const lexeme of lexer.lex(text)) if (lexemes.push(lexeme) > INPUT_LIMITS.yamlTokens) break;
  return lexemes;
}

function startOfExcessLines(text: string): number | undefined {
  let start = 0;
  for (let line = 0; line < INPUT_LIMITS.lines; line++) {
    start = text.indexOf("\n", start) + 1;
    if (start === 0 || start === text.length) return undefined;
  }
  return start;
}

function tooMany(limit: string, text: string, offset: number, lineCounter: LineCounter | undefined): YAMLParseError {
  for (const { index } of text.slice(0, offset).matchAll(/\n/g)) lineCounter?.addNewLine(index + 1);
  return refusal(offset, `this has more than the limit of ${limit}; split it`);
}

function refusal(offset: number, cause: string): YAMLParseError {
  return new YAMLParseError([offset, offset], "RESOURCE_EXHAUSTION", cause);
}

type Phase = "parseFlowCollection" | "parseQuotedScalar";
type LexerInternals = Record<Phase, () => Generator<string, unknown>> & { indentNext: number };

/** Inside brackets and quotes, go-yaml ignores indentation. The library has no option for that, so its version is pinned. */
function goLexer(): Lexer {
  const lexer = new Lexer();
  const internals = lexer as unknown as LexerInternals;
  for (const phase of ["parseFlowCollection", "parseQuotedScalar"] as const) {
    const lex = internals[phase].bind(lexer);
    internals[phase] = function* () {
      const { indentNext } = internals;
      internals.indentNext = 0;
      const next = yield* lex();
      internals.indentNext = indentNext;
      return next;
    };
  }
  return lexer;
}

export function hasBinary(text: string): boolean {
  return text.includes("!!binary") && lexemesOf(text, goLexer()).includes("!!binary");
}

const MARKERS = new Set<string>([CST.DOCUMENT, CST.FLOW_END, CST.SCALAR]);

/** Less YAML's comments, and any line that starts with `#`, as in a script that the YAML holds. */
export function withoutComments(text: string): string {
  if (!text.includes("#")) return text;
  const lexemes = [...goLexer().lex(text.replace(/^[ \t]*#.*$/gm, ""))];
  return lexemes.filter((lexeme) => !lexeme.startsWith("#") && !MARKERS.has(lexeme)).join("");
}
