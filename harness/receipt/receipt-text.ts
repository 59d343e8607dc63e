import { Document, type Node, Pair, Scalar, YAMLMap, YAMLSeq } from "yaml";
import type { Json, JsonObject } from "../util/json.ts";
import { EVIDENCE_DIRECTORY, RECORDS_FILE } from "./layout.ts";
import { notRealIn } from "./not-real-text.ts";
import type { Receipt } from "./schema.ts";

const HOW_TO_READ = [
  ` Take none of this on trust: \`fleetproof verify\` derives every value again from ${EVIDENCE_DIRECTORY}/.`,
  ` Numbers under \`evidence\` are lines of ${EVIDENCE_DIRECTORY}/${RECORDS_FILE}. \`components\` says what each stand-in replaced.`,
].join("\n");
/** The fields that stand together at the top. Each of the others follows an empty line. */
const HEADING = new Set(["apiVersion", "kind", "verdict", "summary", "standIns", ...Object.keys(notRealIn({}))]);
/** The lists whose items take one line each, and those that take one line in all. */
const ONE_LINE_ITEMS = new Set([
  "matrix",
  "checks",
  "clusters",
  "phases",
  "timeline",
  "files",
  "objects",
  "webhooksNotCalled",
  "apiServicesNotServed",
  "secretsAssumed",
]);
const ONE_LINE_LISTS = new Set(["evidence", "standIns", "controllersOff"]);

/** Only ASCII that begins with a letter may go without quotes. In YAML 1.1, a `?` ends such text inside brackets. */
const MAY_BE_PLAIN = /^[A-Za-z][ ->@-~]*$/;
/** What YAML 1.1 reads as another type. */
const NOT_TEXT = /^(?:y|n|yes|no|on|off|e[-+]?\d+)$/i;
/** JSON leaves these bare, but YAML 1.1 forbids them or reads them as line ends, or they reorder what is shown. */
const UNSAFE_IN_YAML = /[\u007f-\u009f\u2028-\u202e\u2066-\u2069\ufeff\ufffe\uffff]/g;

/** YAML that reads the same in versions 1.1 and 1.2. */
export function receiptText(receipt: Receipt): string {
  const fields = mapOf(receipt as JsonObject);
  for (const { key } of fields.items) key.spaceBefore = !HEADING.has(key.value);
  const document = new Document(fields);
  document.commentBefore = HOW_TO_READ;
  return document
    .toString({ lineWidth: 0, flowCollectionPadding: false, singleQuote: false, doubleQuotedAsJSON: true })
    .replace(UNSAFE_IN_YAML, (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

function nodeOf(value: Json, name = "", flow = ONE_LINE_LISTS.has(name) && Array.isArray(value)): Node {
  if (typeof value !== "object" || value === null) return scalarOf(value);
  if (!Array.isArray(value)) return Object.assign(mapOf(value), flow && { flow });
  const items = value.map((item) => nodeOf(item, "", ONE_LINE_ITEMS.has(name)));
  return Object.assign(new YAMLSeq(), { items }, flow && { flow });
}

function mapOf(value: JsonObject): YAMLMap<Scalar<string>, Node> {
  const items = Object.entries(value).map(([key, item]) => new Pair(scalarOf(key), nodeOf(item, key)));
  return Object.assign(new YAMLMap<Scalar<string>, Node>(), { items });
}

function scalarOf<T>(value: T): Scalar<T> {
  const scalar = new Scalar(value);
  if (typeof value === "string" && (!MAY_BE_PLAIN.test(value) || NOT_TEXT.test(value)))
    scalar.type = Scalar.QUOTE_DOUBLE;
  return scalar;
}
