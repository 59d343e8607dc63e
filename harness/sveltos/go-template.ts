import { isJsonObject, type Json, type JsonObject } from "../util/json.ts";
import { type Functions, isTrue, printed, TEMPLATE_FUNCTIONS, Unknowable } from "./template-functions.ts";

const TOKEN = /\s*("(?:[^"\\]|\\.)*"|`[^`]*`|:=|[=|(]|\)(?:\.\w+)*|[^\s"`=|():]+)/gy;
const COMMENT = /^\/\*.*\*\/$/s;

type Action = { tokens: string[] };
type Scope = { dot: Json; variables: Map<string, { value: Json }>; functions: Functions };

/**
 * What a short Go template gives, such as a name or a version: with variables, `if`, `with`, pipes and a few of Sprig's
 * functions. Undefined if it uses anything else, or would fail.
 */
export function evaluateTemplate(template: string, data: JsonObject, functions: Functions = {}): string | undefined {
  try {
    const parts = piecesOf(template).flatMap((piece, index) => (index % 2 === 0 ? piece : actionOf(piece)));
    const variables = new Map([["$", { value: data as Json }]]);
    const text = block(parts, { dot: data, variables, functions: { ...TEMPLATE_FUNCTIONS, ...functions } }, true);
    return parts.length === 0 ? text : undefined;
  } catch (error) {
    if (error instanceof Unknowable) return undefined;
    throw error;
  }
}

/** Text and the insides of actions, by turns, less the white space that `{{-` and `-}}` take away. */
export function piecesOf(template: string): string[] {
  const pieces = template.split(/\{\{(.*?)\}\}/s);
  return pieces.map((piece, index) => {
    if (index % 2 === 1) return piece.replace(/^-\s|\s-$/g, "").trim();
    const text = /\s-$/.test(pieces[index - 1] ?? "") ? piece.trimStart() : piece;
    return /^-\s/.test(pieces[index + 1] ?? "") ? text.trimEnd() : text;
  });
}

function actionOf(body: string): (string | Action)[] {
  if (COMMENT.test(body)) return [];
  const found = [...body.matchAll(TOKEN)];
  if (found.map(([whole]) => whole).join("") !== body) throw new Unknowable();
  return [{ tokens: found.map(([, token = ""]) => token) }];
}

/** Takes parts up to an `else` or an `end`. A branch that is not taken is only passed over. */
function block(parts: (string | Action)[], outer: Scope, isTaken: boolean): string {
  const scope = { ...outer, variables: new Map(outer.variables) };
  let text = "";
  for (let part = parts[0]; part !== undefined; part = parts[0]) {
    const word = typeof part === "string" ? "" : (part.tokens[0] ?? "");
    if (word === "else" || word === "end") break;
    parts.shift();
    if (typeof part === "string") text += part;
    else if (/^(range|define|block)$/.test(word)) throw new Unknowable();
    else if (word === "if" || word === "with") text += branches(part.tokens, parts, scope, isTaken);
    else if (isTaken) text += statement(part.tokens, scope);
  }
  return isTaken ? text : "";
}

function branches([word, ...condition]: string[], parts: (string | Action)[], scope: Scope, isOpen: boolean): string {
  if (word !== "if" && word !== "with") throw new Unknowable();
  const value = isOpen ? whole(condition, scope) : null;
  const text = block(parts, word === "with" ? { ...scope, dot: value } : scope, isTrue(value));
  const closing = (): string[] => (parts.shift() as Action | undefined)?.tokens ?? [];
  const [next, ...rest] = closing();
  if (next === "end") return text;
  if (rest.length > 0) return text + branches(rest, parts, scope, isOpen && !isTrue(value));
  const otherwise = block(parts, scope, isOpen && !isTrue(value));
  if (closing()[0] !== "end") throw new Unknowable();
  return text + otherwise;
}

function statement(tokens: string[], scope: Scope): string {
  const [name = "", operator, ...rest] = tokens;
  if (operator !== ":=" && operator !== "=") return printed(whole(tokens, scope));
  const value = whole(rest, scope);
  if (operator === ":=") scope.variables.set(name, { value });
  else variable(name, scope).value = value;
  return "";
}

function whole(written: string[], scope: Scope): Json {
  const tokens = [...written];
  const value = pipeline(tokens, scope);
  if (tokens.length > 0) throw new Unknowable();
  return value;
}

function pipeline(tokens: string[], scope: Scope, ...piped: Json[]): Json {
  const name = tokens[0] ?? "";
  const call = Object.hasOwn(scope.functions, name) ? scope.functions[tokens.shift() ?? ""] : undefined;
  const values: Json[] = [];
  while (tokens[0] !== undefined && !/^[|)]/.test(tokens[0])) values.push(operand(tokens, scope));
  values.push(...piped);
  if (call ? values.length < call.length : values.length !== 1) throw new Unknowable();
  const value = call ? call(...values) : (values[0] as Json);
  if (tokens[0] !== "|") return value;
  tokens.shift();
  return pipeline(tokens, scope, value);
}

function operand(tokens: string[], scope: Scope): Json {
  const token = tokens.shift() ?? "";
  if (token.startsWith("`")) return token.slice(1, -1);
  if (/^("([^\\\p{Cc}]|\\["\\nt])*"|-?(0|[1-9]\d{0,8})|true|false)$/u.test(token)) return JSON.parse(token) as Json;
  if (token === ".") return scope.dot;
  const inner = token === "(" ? pipeline(tokens, scope) : undefined;
  const [head = "", ...fields] = (inner === undefined ? token : (tokens.shift() ?? "?")).split(".");
  if (inner !== undefined && head !== ")") throw new Unknowable();
  return fields.reduce(fieldOf, inner === undefined ? (head ? variable(head, scope).value : scope.dot) : inner);
}

/** Sveltos runs templates with `missingkey=error`. */
function fieldOf(value: Json, field: string): Json {
  if (!isJsonObject(value) || !/^\w+$/.test(field) || !Object.hasOwn(value, field)) throw new Unknowable();
  return value[field] as Json;
}

function variable(name: string, { variables }: Scope): { value: Json } {
  const found = variables.get(name);
  if (!found) throw new Unknowable();
  return found;
}
