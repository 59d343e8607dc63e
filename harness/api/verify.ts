import { isAccepted, readRequirements, verifyReceipt } from "../receipt/verify.ts";
import { checked, pathOf, verifyOptions } from "./options.ts";
import type { VerifyOptions, VerifyResult } from "./types.ts";

/** Judges a receipt again from its evidence, offline. `path` is a receipt, or its directory. */
export async function verify(path: string | URL, options: VerifyOptions = {}): Promise<VerifyResult> {
  const requirements = await readRequirements(checked(verifyOptions, options));
  const verification = verifyReceipt(pathOf(path), requirements);
  if (!verification.consistent) return { passed: false, problems: verification.problems };
  const { receipt, signature, demands, policyMisses = [] } = verification;
  const listed = demands && { demands };
  if (isAccepted(verification)) return { passed: receipt.verdict === "pass", problems: [], ...listed, receipt };
  const unsigned = signature.notSignedBy.map((fingerprint) => `it is not signed by key ${fingerprint}`);
  return { passed: false, problems: [...unsigned, ...policyMisses], ...listed };
}
