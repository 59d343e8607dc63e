import { Document, isCollection, isNode, isSeq, Scalar, visit } from "yaml";
import { EVIDENCE_FOLDER, RECORDS_FILE } from "./layout.ts";
import type { Receipt } from "./schema.ts";

const HOW_TO_READ = [
  ` Take none of this on trust: \`fleetproof verify\` derives every value again from ${EVIDENCE_FOLDER}/.`,
  ` Numbers under \`evidence\` are lines of ${EVIDENCE_FOLDER}/${RECORDS_FILE}. \`components\` says what each stand-in replaced.`,
].join("\n");
/** The fields that stand together at the top. Each of the others follows an empty line. */
const HEADING = new Set(["apiVersion", "kind", "verdict", "summary", "standIns"]);
/** The lists whose items take one line each, and those that take one line in all. */
const ONE_LINE_ITEMS = new Set(["matrix", "checks", "clusters", "phases", "timeline", "files"]);
const ONE_LINE_LISTS = new Set(["evidence", "standIns"]);

/** Only ASCII that begins with a letter may go without quotes. In YAML 1.1, a `?` ends such text inside brackets. */
const MAY_BE_PLAIN = /^[A-Za-z][ ->@-~]*$/;
/** JSON leaves these bare, but YAML 1.1 forbids them or reads them as line ends, or they reorder what is shown. */
const UNSAFE_IN_YAML = /[\u007f-\u009f\u2028-\u202e\u2066-\u2069\ufeff\ufffe\uffff]/g;

/** YAML that reads the same in versions 1.1 and 1.2. */
export function receiptText(receipt: Receipt): string {
  const document = new Document(receipt, { compat: "yaml-1.1", aliasDuplicateObjects: false });
  document.commentBefore = HOW_TO_READ;
  visit(document, {
    Pair(_, { key, value }, ancestors) {
      const name = String(key);
      if (isNode(key)) key.spaceBefore = ancestors.length === 2 && !HEADING.has(name);
      if (!isSeq(value)) return;
      if (ONE_LINE_LISTS.has(name)) value.flow = true;
      if (ONE_LINE_ITEMS.has(name)) for (const item of value.items.filter(isCollection)) item.flow = true;
    },
    Scalar(_, scalar) {
      if (typeof scalar.value === "string" && !MAY_BE_PLAIN.test(scalar.value)) scalar.type = Scalar.QUOTE_DOUBLE;
    },
  });
  return document
    .toString({ lineWidth: 0, flowCollectionPadding: false, singleQuote: false, doubleQuotedAsJSON: true })
    .replace(UNSAFE_IN_YAML, (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
