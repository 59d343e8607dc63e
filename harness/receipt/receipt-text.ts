import { isJsonObject, type Json, type JsonObject } from "../util/json.ts";
import { EVIDENCE_FOLDER, RECORDS_FILE } from "./layout.ts";
import type { Receipt } from "./schema.ts";

const HOW_TO_READ = [
  `# Take none of this on trust: \`fleetproof verify\` derives every value again from ${EVIDENCE_FOLDER}/.`,
  `# Numbers under \`evidence\` are lines of ${EVIDENCE_FOLDER}/${RECORDS_FILE}. \`components\` says what each stand-in replaced.`,
];
/** The fields that stand together at the top. Each of the others follows an empty line. */
const HEADING = new Set(["apiVersion", "kind", "verdict", "summary", "standIns"]);
/** The lists whose items take one line each, and those that take one line in all. */
const ONE_LINE_ITEMS = new Set(["matrix", "checks", "clusters", "phases", "timeline", "files"]);
const ONE_LINE_LISTS = new Set(["evidence", "standIns"]);

/** Printable ASCII that begins with a letter, and holds nothing that YAML could take for a key or a comment. */
const PLAIN = /^(?!.*(?:: | #|[: ]$))[A-Za-z][ -~]*$/;
const NOT_TEXT = /^(?:y|n|yes|no|on|off|true|false|null|e[-+]?\d+)$/i;
const FLOW_SYNTAX = /[,[\]{}?]/;
/** JSON leaves these bare, but YAML 1.1 forbids them or reads them as line ends, or they reorder what is shown. */
const UNSAFE_IN_YAML = /[\u007f-\u009f\u2028-\u202e\u2066-\u2069\ufeff\ufffe\uffff]/g;
/** YAML looks no further than 1024 characters for the colon after a key. */
const LONGEST_BARE_KEY = 1000;

/**
 * YAML that reads the same in versions 1.1 and 1.2. It is written without the library so that `verify`
 * can know an untouched receipt by its text, and need not load a parser.
 */
export function receiptText(receipt: Receipt): string {
  const fields = Object.entries(receipt as JsonObject).flatMap(([key, value]) => [
    ...(HEADING.has(key) ? [] : [""]),
    ...fieldLines(key, value),
  ]);
  return `${[...HOW_TO_READ, "", ...fields].join("\n")}\n`;
}

function fieldLines(key: string, value: Json): string[] {
  const name = scalar(key);
  const lead = name.length > LONGEST_BARE_KEY ? [`? ${name}`, ":"] : [`${name}:`];
  const block = Array.isArray(value) && ONE_LINE_LISTS.has(key) ? [] : blockLines(value, ONE_LINE_ITEMS.has(key));
  if (block.length > 0) return [...lead, ...block.map((line) => `  ${line}`)];
  return [...lead.slice(0, -1), `${lead.at(-1)} ${oneLine(value)}`];
}

/** None for a scalar, or an empty collection. */
function blockLines(value: Json, oneLineItems = false): string[] {
  if (isJsonObject(value)) return Object.entries(value).flatMap(([key, item]) => fieldLines(key, item));
  if (!Array.isArray(value)) return [];
  return value.flatMap((item) => {
    const [first = oneLine(item), ...rest] = oneLineItems ? [] : blockLines(item);
    return [`- ${first}`, ...rest.map((line) => `  ${line}`)];
  });
}

function oneLine(value: Json, inFlow = false): string {
  if (Array.isArray(value)) return `[${value.map((item) => oneLine(item, true)).join(", ")}]`;
  if (!isJsonObject(value)) return typeof value === "string" ? scalar(value, inFlow) : JSON.stringify(value);
  const fields = Object.entries(value).map(([key, item]) => `${scalar(key, true)}: ${oneLine(item, true)}`);
  return `{${fields.join(", ")}}`;
}

function scalar(text: string, inFlow = false): string {
  if (PLAIN.test(text) && !NOT_TEXT.test(text) && !(inFlow && FLOW_SYNTAX.test(text))) return text;
  return JSON.stringify(text).replace(
    UNSAFE_IN_YAML,
    (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
