import { LineCounter, type YAMLError } from "yaml";
import { InputError, type Place } from "../util/errors.ts";
import { type PathSegment, valueAt } from "../util/field-path.ts";
import type { Json } from "../util/json.ts";
import { Expansion } from "./expansion.ts";
import { isTooDeep, TOO_DEEP } from "./limits.ts";
import { composeDocuments } from "./syntax.ts";
import { readLossyText } from "./text.ts";
import { type Tree, treeOf } from "./tree.ts";

export interface SourceDocument {
  value: Json;
  /** Where the path was written, or else its nearest ancestor. */
  placeOf(path: readonly PathSegment[]): Place;
  /** An unquoted scalar as it was written: `1.10`, where the value is 1.1. */
  sourceOf?(path: readonly PathSegment[]): string | undefined;
}

export interface ParseOptions {
  /** Read as Kubernetes would, and refuse nothing for being ambiguous: for what a chart renders, say. */
  lenient?: boolean;
  /** It is all secret, so no error may quote it. */
  secret?: boolean;
}

const HOLDS_SECRET = /kind["']?\s*:\s*["']?Secret/;
export const NAMES_CREDENTIAL = /pass(?:word|wd|phrase)|token|secret|(?:api|access|private)[-_]?key|:\/\/[^\s/]*@/i;

/** The documents of a YAML or JSON file, less the empty ones. */
export function readDocuments(file: string): SourceDocument[] {
  const { text, lossy } = readLossyText(file);
  return parseDocuments(text, file, { lossy });
}

export function readDocument(file: string): SourceDocument {
  const [first, second] = readDocuments(file);
  if (!first) throw new InputError("the file is empty", { file });
  if (second) throw new InputError("a second document starts here, and the file must hold one", second.placeOf([]));
  return first;
}

export function parseDocuments(
  text: string,
  file: string,
  { lenient = false, secret = false, lossy = false }: ParseOptions & { lossy?: boolean } = {},
): SourceDocument[] {
  // Text that was joined from several files keeps their BOMs, which would become part of a key.
  const yaml = text.replace(/\r\n?/g, "\n").replace(/^\uFEFF/gm, "");
  const lineCounter = new LineCounter();
  const placeAt = (offset: number): Place => ({ file, line: Math.max(1, lineCounter.linePos(offset).line) });
  const options = { schema: "core", merge: false };
  const expansion = new Expansion();
  return composeDocuments(yaml, { ...options, lineCounter }).flatMap((parsed, index) => {
    const refuse = (offset: number, cause: string, discreet = cause): never => {
      // A syntax error can end a document anywhere, so then the whole file counts.
      const scope = parsed.errors.length > 0 ? yaml : yaml.slice(parsed.range[0], parsed.range[2]);
      const isSecret = secret || HOLDS_SECRET.test(scope) || NAMES_CREDENTIAL.test(lineAt(yaml, offset));
      throw new InputError(isSecret ? discreet : cause, placeAt(offset));
    };
    const error = parsed.errors[0] ?? parsed.warnings.find(({ code }) => code === "TAG_RESOLVE_FAILED" && !lenient);
    if (error?.code === "RESOURCE_EXHAUSTION") refuse(error.pos[0], error.message);
    if (error) {
      const nearest = composeDocuments(yaml, { ...options, strictIndent: true })[index]?.errors[0] ?? error;
      refuse(nearest.pos[0], ...syntaxProblem(nearest, yaml));
    }
    const tree = parsed.contents && treeOf(parsed.contents, { lenient, lossy, expansion, refuse });
    return tree && tree.value !== null ? [documentOfTree(tree, placeAt)] : [];
  });
}

/** The same for text that need not be YAML, with undefined in place of a refusal. */
export function tryParseDocuments(text: string, options?: ParseOptions): SourceDocument[] | undefined {
  try {
    return parseDocuments(text, "", options);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** A value that came from no text, such as a TypeScript scenario's. */
export function documentOf(value: Json, file: string): SourceDocument {
  if (isTooDeep(value)) throw new InputError(TOO_DEEP, { file });
  return { value, placeOf: () => ({ file }) };
}

/** The part of a document at a path, as a document. */
export function documentAt(document: SourceDocument, prefix: readonly PathSegment[]): SourceDocument {
  return {
    value: valueAt(document.value, prefix) ?? null,
    placeOf: (path) => document.placeOf([...prefix, ...path]),
    sourceOf: (path) => document.sourceOf?.([...prefix, ...path]),
  };
}

function documentOfTree(root: Tree, placeAt: (offset: number) => Place): SourceDocument {
  const nearest = (tree: Tree, [segment, ...rest]: readonly PathSegment[]): { tree: Tree; exact: boolean } => {
    const child = segment === undefined ? undefined : tree.children?.get(segment);
    return child ? nearest(child, rest) : { tree, exact: segment === undefined };
  };
  return {
    // Aliases share their values, and a caller must be free to change one.
    value: JSON.parse(JSON.stringify(root.value)) as Json,
    placeOf: (path) => placeAt(nearest(root, path).tree.offset),
    sourceOf: (path) => {
      const { tree, exact } = nearest(root, path);
      return exact ? tree.source : undefined;
    },
  };
}

function lineAt(text: string, offset: number): string {
  return text.slice(text.lastIndexOf("\n", offset - 1) + 1).split("\n", 1)[0] ?? "";
}

/** The cause, and the cause with nothing of the file in it: the parser's own words can quote a value. */
function syntaxProblem(error: YAMLError, yaml: string): [string, string] {
  const both = (cause: string): [string, string] => [cause, cause];
  const line = lineAt(yaml, error.pos[0]);
  if (/^<{7} /m.test(yaml)) return both("the file holds merge conflict markers; resolve the conflict");
  if (error.code === "TAB_AS_INDENT") return both("YAML is indented with spaces; replace the tab");
  if (error.code === "TAG_RESOLVE_FAILED") return both("unknown !tag; if it is text, put it in quotes");
  if (/^\s*\/[/*]/.test(line)) return both("JSON has no comments; remove this one, or start it with #");
  const fix = line.includes("{{")
    ? "render the template first, or put the value in quotes"
    : "check the indentation and quotes on this line and the one before";
  return [`not valid YAML or JSON: ${error.message}; ${fix}`, `not valid YAML or JSON; ${fix}`];
}
