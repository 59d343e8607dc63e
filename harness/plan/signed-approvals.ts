import { decodeEnvelope, type EnvelopeJson, encodeEnvelope, isSignedBy } from "../signing/dsse.ts";
import { decodePublicKey, fingerprintOf } from "../signing/public-key.ts";
import type { Json } from "../util/json.ts";
import { counted, listed, quoted } from "../util/words.ts";
import { type Consent, consentIn } from "./approval-statement.ts";
import { type Plan, type Revision, revisionOf } from "./plan.ts";
import type { Publication, Quorum } from "./step-kinds.ts";

/** `key` is the fingerprint of the key that signed. */
export type SignedApproval = Consent & { key: string; envelope: EnvelopeJson };

export interface Tally {
  /** At most one for each key. */
  accepted: SignedApproval[];
  /** Set if they are too few. */
  shortfall?: string;
}

/** Counts the envelopes that approve a publication. Planning, the run and the judge all ask here. */
export function tally(plan: Plan, { revision: id, approval: { signed } }: Publication, envelopes: Json[]): Tally {
  if (!signed) return { accepted: [] };
  const results = envelopes.map((envelope) => checkApproval(envelope, plan, revisionOf(plan, id), signed));
  const valid = results.flatMap((result) => ("problem" in result ? [] : result));
  const accepted = valid.filter(({ key }, index) => valid.findIndex((other) => other.key === key) === index);
  const needed = Math.max(signed.count, 1);
  if (accepted.length >= needed) return { accepted };
  const absent = signed.approvers.flatMap(({ name }) => (accepted.some(({ by }) => by === name) ? [] : name));
  const refusals = results.flatMap((result) => ("problem" in result ? `one was refused, as it ${result.problem}` : []));
  const lacks = `it needs ${counted(needed, "signed approval")}, and has ${accepted.length}: none by ${listed(absent)}`;
  return { accepted, shortfall: listed([lacks, ...new Set(refusals)], "; ") };
}

/** An approval counts if it is of this very revision, and signed with the key of the approver that it names. */
export function checkApproval(
  json: Json,
  plan: Plan,
  revision: Revision,
  { approvers }: Quorum,
): SignedApproval | { problem: string } {
  const envelope = decodeEnvelope(json);
  if ("problem" in envelope) return envelope;
  const signers = approvers.filter(({ publicKey }) => isSignedBy(envelope, decodePublicKey(publicKey)));
  if (signers.length === 0) return { problem: "is not signed with any key that the step names, or was changed since" };
  const consent = consentIn(envelope, plan, revision);
  if ("problem" in consent) return consent;
  const signer = signers.find(({ name }) => name === consent.by);
  if (!signer)
    return { problem: `is in the name of ${quoted(consent.by)}, but signed with the key of ${signers[0]?.name}` };
  return { ...consent, key: fingerprintOf(decodePublicKey(signer.publicKey)), envelope: encodeEnvelope(envelope) };
}

/** Several approvals as the one that lets a revision through. */
export function jointly(accepted: SignedApproval[]): Consent & { keys: string[] } {
  return {
    by: accepted.map(({ by }) => by).join(", "),
    reason: [...new Set(accepted.map(({ reason }) => reason))].join("; "),
    keys: accepted.map(({ key }) => key),
  };
}
