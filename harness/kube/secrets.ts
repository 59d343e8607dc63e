import { digestOf } from "../util/digest.ts";
import type { PathSegment } from "../util/field-path.ts";
import { isJsonObject, type Json, mapStrings } from "../util/json.ts";
import { REDACTED } from "../util/redactor.ts";

/** Secret values by their hashed form. Held in memory only. */
export type Secrets = Map<string, string>;

const HASHED = /^sealed:sha256:[0-9a-f]{64}$/;
// Revision digests rest on these patterns, so they stay as they are. `scenario/secrets/` looks further.
export const CREDENTIAL_KEY = "(?:password|passwd|passphrase|token|(?:api|access|private)[-_]?key|client[-_]?secret)";
/** A value that is really there: no template, reference, flag or empty string. */
const LITERAL = `["']?(?!(?:true|false|null|yes|no)\\b)[^\\s"'{[$#&*~,}]`;
const CREDENTIAL_NAME = new RegExp(`${CREDENTIAL_KEY}$`, "i");
const LITERAL_START = new RegExp(`^${LITERAL}`, "i");
const CREDENTIAL_TEXTS: [what: string, pattern: RegExp][] = [
  ["a private key", /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----/],
  ["a URL with a password", /:\/\/[^\s/:@]{1,200}:[^\s/@{$]{1,200}@/],
  ["a password, token or key", new RegExp(`${CREDENTIAL_KEY}["']?[ \\t]*[:=][ \\t]*${LITERAL}`, "i")],
  ["a password, token or key", new RegExp(`${CREDENTIAL_KEY}["']?\\s*,?\\s*["']?value["']?:[ \\t]*${LITERAL}`, "i")],
];
const EMBEDDED_SECRET = /^["' {]{0,4}kind["']?:\s*["']?Secret["']?,?\s*$/m;
const SECRET_LITERAL = /^\s*["']?(?:data|stringData)["']?:\s*\{?\s*["']?[\w.-]+["']?:[ \t]*(?!["']?\{\{)\S/m;

const QUOTE = String.raw`(?:\\*["'])?`;
/** Each has what leads up to a value, and the value. */
const CREDENTIALS_IN_PROSE = [
  /(-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----)([^-]+)/g,
  /(:\/\/[^\s/:@]{0,200}:)([^\s/]{1,200})(?=@)/g,
  new RegExp(
    String.raw`(${CREDENTIAL_KEY}(?:${QUOTE}[\s,]{0,40}${QUOTE}value)?${QUOTE}[ \t]*[:=][ \t]*${QUOTE})` +
      String.raw`((?<=")(?:[^"\\\n]|\\+[^"\\\n])+|(?<=')[^'\n]+|[^\s\\"'{[](?:\S*[^\s:,;.])?)`,
    "gi",
  ),
];
/** What follows a field's name in the API server's errors, and other words that are no value. */
const NO_CREDENTIAL = /^(?:Required|Invalid|Unsupported|Duplicate|Too|Not|true|false|null)$/;
/** No text begins so, and thus a number's digest is never a text's. */
const NUMBER_MARK = "\0number ";

/** What stands in the evidence for a secret value. */
export function hashSecret(text: string): string {
  return `sealed:${digestOf(text)}`;
}

/** The same for a text or a number. `secrets` gets what `unsealed` makes the value of again. */
export function sealScalar(value: string | number, secrets?: Secrets): string {
  const text = typeof value === "number" ? NUMBER_MARK + value : value;
  const hashed = hashSecret(text);
  secrets?.set(hashed, text);
  return hashed;
}

export function unsealed(secret: string): string | number {
  return secret.startsWith(NUMBER_MARK) ? Number(secret.slice(NUMBER_MARK.length)) : secret;
}

export function isHashed(text: string): boolean {
  return HASHED.test(text);
}

export function hasHashedSecret(value: Json): boolean {
  if (typeof value === "string") return isHashed(value);
  return typeof value === "object" && value !== null && Object.values(value).some(hasHashedSecret);
}

/** What kind of credential a string seems to hold, if any. `key` is the field that holds it. */
export function credentialIn(text: string, key: PathSegment | undefined): string | undefined {
  if (typeof key === "string" && CREDENTIAL_NAME.test(key) && LITERAL_START.test(text))
    return "a password, token or key";
  if (EMBEDDED_SECRET.test(text) && SECRET_LITERAL.test(text)) return "a Secret's values";
  return CREDENTIAL_TEXTS.find(([, pattern]) => pattern.test(text))?.[0];
}

/** A message less what looks like a credential in it, such as one that a chart made up. */
export function withoutCredentials(message: string, isHarmless: (value: string) => boolean): string {
  return CREDENTIALS_IN_PROSE.reduce(
    (text, pattern) =>
      text.replace(pattern, (whole, lead: string, value: string) =>
        NO_CREDENTIAL.test(value) || isHarmless(value) ? whole : lead + REDACTED,
      ),
    message,
  );
}

/** A copy of the value found at `path` in an object of this kind, with all that is secret hashed. */
export function hashSecrets<T extends Json>(value: T, kind: string, path: PathSegment[] = [], secrets?: Secrets): T {
  const walk = (node: Json, at: PathSegment[], key = at.at(-1)): Json => {
    if (Array.isArray(node)) return node.map((item, index) => walk(item, [...at, index]));
    if (isJsonObject(node)) {
      // An environment variable's value goes by the variable's name.
      const keyOf = (field: string): string => (field === "value" && typeof node.name === "string" ? node.name : field);
      return Object.fromEntries(
        Object.entries(node).map(([field, item]) => [field, walk(item, [...at, field], keyOf(field))]),
      );
    }
    if (typeof node !== "string" || isHashed(node)) return node;
    const inSecret = kind === "Secret" && (at[0] === "data" || at[0] === "stringData" || at[1] === "annotations");
    if (!inSecret && !credentialIn(node, key)) return node;
    secrets?.set(hashSecret(node), node);
    return hashSecret(node);
  };
  return walk(value, path) as T;
}

export function restoreSecrets<T extends Json>(value: T, secrets: Secrets): T {
  return mapStrings(value, (text) => {
    if (!isHashed(text)) return text;
    const secret = secrets.get(text);
    if (secret === undefined) throw new RangeError(`The value of ${text} was not supplied`);
    return unsealed(secret);
  });
}

/** The type of the Secrets in which Helm keeps its releases. */
export const HELM_STORAGE_TYPE = "helm.sh/release.v1";
