import { isUtf8 } from "node:buffer";
import { type SourceDocument, tryParseDocuments } from "../../files/documents.ts";
import { withoutComments } from "../../files/syntax.ts";
import { CREDENTIAL_KEY, isHashed, type Secrets, unsealed } from "../../kube/secrets.ts";
import { type PathSegment, valueAt } from "../../util/field-path.ts";
import { isJsonObject, type Json, type JsonObject, textOf } from "../../util/json.ts";

export interface SecretValues {
  /** What cannot be there by chance, and so is a secret wherever else the scenario has it. */
  credentials: Set<string>;
  /** Those, and whatever else is in a Secret, such as an image or a user's name. */
  all: Set<string>;
  /** The rest of what is in a Secret: too short to look for inside a text. */
  short: Set<string>;
}

/** `value`: a Secret's own value. `part`: something inside one, such as a Helm value. */
type Within = "value" | "part" | undefined;
type Place = { key: string; kind?: string; within: Within; depth: number; source?: Source };
type Source = { document: SourceDocument; path: PathSegment[] };

/** Of texts inside texts. */
const MAX_DEPTH = 8;
const MIN_PART_LENGTH = 6;
const KEY = `(?:${CREDENTIAL_KEY}|(?<!existing)secret[-_]?(?:access[-_]?)?key)`;
const CREDENTIAL_NAME = new RegExp(`${KEY}(?:"\\])?$`, "i");
const WORTH_READING = new RegExp(
  `${KEY}|kind["']?:\\s*["']?Secret|secretGenerator|://[^\\s/]{1,400}@|PRIVATE KEY`,
  "i",
);
const VALUE = `"(?:[^"\\\\\\n]|\\\\.)*"|'[^'\\n]*'`;
/** As in a command line, a connection string, or YAML that a template has made unreadable. */
const INLINE = new RegExp(
  `(\\w{0,20}?${KEY})(?:["']?\\s*,?\\s*["']?value)?["']?[ \\t]*[:=][ \\t]*(${VALUE}|[^\\s"',;&}]+)`,
  "gi",
);
/** A line of a .env, .properties or .ini file. */
const ASSIGNMENT = /^[ \t#]*(?:export |- )?["']?([\w.-]+)["']?[ \t]*[:=](?!\/\/)[ \t]*(\S.*)$/gm;
const URL_PASSWORD = /:\/\/[^\s/:@]{0,200}:([^\s/]{1,200})@/g;
const PRIVATE_KEY = /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----([^-]*)/g;
const TEMPLATED = "fleetproof-template";
const NO_VALUE = new RegExp(
  `^(?:true|false|null|yes|no|~|[|>][-+\\d]*|\\$[A-Z_][A-Z_\\d]*|\\$\\{.*|\\$\\(.*|<.*>)?$|\\{\\{|${TEMPLATED}`,
);
/** What another program fills in: a script's variable, Argo CD's `$oidc.clientSecret`, Grafana's `$__env{A}`, or a mask. */
const REFERENCES = [
  /^\$[A-Z_][A-Z_\d]*[\s$]|^\$__[a-z]+\{.*\}$|^#\{[\w.]+\}#?$|^\*+$/,
  new RegExp(`^\\$(?:[a-z]+[-_.:])*${KEY}$`, "i"),
];
/** Where a credential is kept, as in `privateKey: tls.key`. */
const FILE = /^(?:\/[a-z][a-z\d_.-]*){2,}$|^[a-z][a-z\d_-]*\.(?:key|pem|crt|json)$/;
const FLAG = /^--?[a-z][\w.-]*$/i;
/** `secretKey` as often names a Secret's key as it holds a secret. */
const KEY_NAME = /^(?:[a-z]+(?:[-_.][a-z]+|[A-Z][a-z]+)*|[A-Z_]+)$/;
/** Such a name may have digits too, as `s3-secret-key`, if its last word says what it names. */
const NUMBERED_KEY_NAME = /^(?:[a-z]+\d{0,2}[-_.])+(?:key|secret|password|token)$/i;
/** As a host, a region, an image, a path, a version or a quantity. */
const SETTING = /^\/?[a-z\d]+(?:[-_./:@]+[a-z\d]+)+\/?$|^[\d.]+[a-zA-Z]i?$/;
const WORD = /^[A-Za-z][a-z]{0,11}$/;

/** The secret values in a plan, a scenario or manifests. `secrets` has the text of what is sealed there. */
export function learnSecrets(root: Json, secrets: Secrets): SecretValues {
  const found: SecretValues = { credentials: new Set(), all: new Set(), short: new Set() };
  const seen = new Set<string>();

  function walk(node: Json, place: Place): void {
    const at = (segment: PathSegment): Source | undefined =>
      place.source && { ...place.source, path: [...place.source.path, segment] };
    if (Array.isArray(node))
      for (const [index, item] of node.entries())
        walk(item, { ...place, key: flagOf(item, node[index - 1]) ?? place.key, source: at(index) });
    else if (isJsonObject(node)) {
      const kind = textOf(valueAt(node, ["target", "kind"]) ?? node.kind) ?? place.kind;
      const variable = "value" in node || "valueFrom" in node ? textOf(node.name) : undefined;
      for (const [field, item] of Object.entries(node)) {
        const isName = /^(name|namespace)$/.test(field) && (place.key === "metadata" || variable !== undefined);
        if (isName || (/^(apiVersion|kind)$/.test(field) && "metadata" in node)) continue;
        const key = field === "value" ? nameOfValue(node, place.key) : field;
        // A JSON patch says in `path` where its value goes.
        const path = (field === "value" && textOf(node.path)?.slice(1).replaceAll("/", ".")) || field;
        const isGenerated = place.key === "secretGenerator" && field === "literals";
        const within = isGenerated ? "value" : withinOf(path, kind, place.within);
        walk(item, { ...place, key, kind, within, source: at(field) });
      }
    } else if (typeof node === "number") {
      const written = place.source?.document.sourceOf?.(place.source.path);
      for (const text of [String(node), written ?? ""]) read(text, place);
    } else if (typeof node === "string") {
      const text = isHashed(node) ? secrets.get(node) : node;
      if (text !== undefined) read(String(unsealed(text)), place);
    }
  }

  function read(text: string, place: Place): void {
    const { key, within, depth } = place;
    const isCredential = CREDENTIAL_NAME.test(key) && isLiteral(text, key);
    const kind = key === "patch" ? place.kind : undefined;
    const isWorthReading = within !== undefined || kind === "Secret" || WORTH_READING.test(text);
    if (!isCredential && !isWorthReading) return;
    const mark = `${isCredential} ${within} ${kind} ${text}`;
    if (depth > MAX_DEPTH || seen.has(mark)) return;
    seen.add(mark);
    const inner: Place = { key: "", kind, within: within && "part", depth: depth + 1 };
    const isLine = !text.trim().includes("\n");
    if (isCredential) keep(text, true);
    const decoded = within || isCredential ? decodedFrom(text) : undefined;
    if (decoded) read(decoded, { ...place, depth: depth + 1 });
    if (!isWorthReading) return;

    const documents = documentsIn(text);
    for (const document of documents) walk(document.value, { ...inner, source: { document, path: [] } });
    // A comment is no credential, but one in a Secret is as secret as the rest.
    const body = within ? text : withoutComments(text);
    for (const [, password = ""] of body.matchAll(URL_PASSWORD))
      if (isLiteral(password, "")) for (const form of [password, unescaped(password)]) keep(form, true);
    for (const [, lines = ""] of body.matchAll(PRIVATE_KEY))
      for (const line of lines.match(/[A-Za-z0-9+/=]{16,}/g) ?? []) keep(line, true);
    const unread = documents.length === 0 ? body : within ? (text.match(/^[ \t]*#.*$/gm) ?? []).join("\n") : "";
    for (const pattern of [ASSIGNMENT, INLINE])
      for (const [, name = "", value = ""] of unread.matchAll(pattern))
        if (!/^[[{&*]/.test(value)) read(unquoted(value), { ...inner, key: name });
    if (!within) return;
    keep(text, isLine && isDistinctive(text.trim(), within), within === "part");
    if (!isLine) for (const line of unread.split("\n")) keep(line, false, true);
  }

  function keep(written: string, isCredential: boolean, isPart = false): void {
    const text = written.trim();
    if (NO_VALUE.test(text) && (isPart || text.length < MIN_PART_LENGTH)) return;
    (isPart && text.length < MIN_PART_LENGTH ? found.short : found.all).add(text);
    if (isCredential && !WORD.test(text) && !FILE.test(text)) found.credentials.add(text);
  }

  walk(root, { key: "", within: undefined, depth: 0 });
  return found;
}

/** A `value` goes by what names it, as an environment variable's does, or else by the field that holds it. */
function nameOfValue({ name, key, path }: JsonObject, holder: string): string {
  return [name, key, path, holder].map(textOf).find((text) => CREDENTIAL_NAME.test(text ?? "")) ?? "value";
}

/** In a list of arguments, the flag that an item is the value of, if it names a credential. */
function flagOf(item: Json, before: Json | undefined): string | undefined {
  const flag = textOf(before) ?? "";
  return FLAG.test(flag) && CREDENTIAL_NAME.test(flag) && !textOf(item)?.startsWith("-") ? flag : undefined;
}

/** `field` may be a path, as in a step's `set`. */
function withinOf(field: string, kind: string | undefined, outer: Within): Within {
  if (kind !== "Secret") return outer;
  if (/^(data|stringData)\b/.test(field)) return "value";
  return /^(metadata\.)?annotations\b/.test(field) ? "part" : outer;
}

function isLiteral(text: string, key: string): boolean {
  const namesKey = /secret[-_]?key/i.test(key) && (KEY_NAME.test(text) || NUMBERED_KEY_NAME.test(text));
  return !namesKey && ![NO_VALUE, ...REFERENCES].some((pattern) => pattern.test(text.trim()));
}

/** Whether a value in a Secret is more than a setting that the scenario may well have in clear too. */
function isDistinctive(text: string, within: Within): boolean {
  if (text.length < MIN_PART_LENGTH || SETTING.test(text)) return false;
  return within === "value" || /^\d+$|^(?=.*\d)\S{8,}$/.test(text);
}

/** The maps and lists that a text holds as YAML or JSON. */
function documentsIn(text: string): SourceDocument[] {
  if (!/:\s|^\s*[[{-]/.test(text)) return [];
  const yaml = text
    .replace(/^[ \t]*\{\{.*\}\}[ \t]*$/gm, "")
    .replace(/\{\{.*?\}\}/g, TEMPLATED)
    // An unquoted password that starts with `!` reads as a tag.
    .replace(/(?<=: )![^!\s]\S*$/gm, (tag) => JSON.stringify(tag));
  const documents = tryParseDocuments(yaml, { lenient: true }) ?? [];
  return documents.every(({ value }) => typeof value === "object") ? documents : [];
}

function decodedFrom(text: string): string | undefined {
  if (!/^[A-Za-z0-9+/\r\n]+={0,2}\s*$/.test(text)) return undefined;
  const bytes = Buffer.from(text, "base64");
  const isExact = bytes.toString("base64") === text.replace(/\s/g, "");
  return isExact && isUtf8(bytes) ? bytes.toString() : undefined;
}

function unquoted(value: string): string {
  const quoted = new RegExp(`^(?:${VALUE})`).exec(value)?.[0];
  if (quoted === undefined) return value.replace(/\s+#.*/, "");
  return textOf(tryParseDocuments(quoted, { lenient: true })?.[0]?.value) ?? quoted.slice(1, -1);
}

function unescaped(text: string): string {
  return new URLSearchParams(`text=${text.replace(/[+&]/g, encodeURIComponent)}`).get("text") ?? text;
}
