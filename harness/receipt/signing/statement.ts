import type { Verdict } from "../../claims/claim.ts";
import { digestSet, STATEMENT_TYPE } from "../../signing/dsse.ts";
import { digestOf, digestOfJson } from "../../util/digest.ts";
import type { JsonObject } from "../../util/json.ts";
import { RECEIPT_FILE } from "../layout.ts";
import type { Receipt } from "../schema.ts";

export const PREDICATE_TYPE = "https://in-toto.io/attestation/test-result/v0.1";

/**
 * The in-toto statement about a receipt. Its subject is the file's bytes, which is what cosign checks.
 * It also holds the digest of the receipt's values, which outlives a formatter.
 */
export function statementOf(receipt: Receipt, bytes: Buffer): JsonObject {
  const idsOf = (verdict: Verdict): string[] =>
    receipt.claims.flatMap((one) => (one.verdict === verdict ? [one.id] : []));
  const { verdict, standIns, sabotage, scenario, run } = receipt;
  return {
    _type: STATEMENT_TYPE,
    subject: [{ name: RECEIPT_FILE, digest: digestSet(digestOf(bytes)) }],
    predicateType: PREDICATE_TYPE,
    predicate: {
      // Consumers let WARNED through, so whatever is not a clean pass is FAILED.
      result: verdict === "pass" && !sabotage ? "PASSED" : "FAILED",
      configuration: [
        { name: `scenario/${scenario.name}`, digest: digestSet(scenario.digest) },
        {
          name: "receipt-values",
          digest: digestSet(digestOfJson(receipt)),
          annotations: { verdict, provider: run.provider, standIns, ...(sabotage ? { sabotage: sabotage.name } : {}) },
        },
      ],
      passedTests: idsOf("pass"),
      warnedTests: idsOf("inconclusive"),
      failedTests: idsOf("fail"),
    },
  };
}
