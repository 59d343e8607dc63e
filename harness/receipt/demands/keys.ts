import type { KeyObject } from "node:crypto";
import { envelopesOf } from "../../claims/revision/approval.ts";
import { Window } from "../../evidence/window.ts";
import { consentIn } from "../../plan/approval-statement.ts";
import type { Revision } from "../../plan/plan.ts";
import { publicationsOf } from "../../plan/step-kinds.ts";
import { decodeEnvelope, isSignedBy } from "../../signing/dsse.ts";
import { fingerprintOf } from "../../signing/public-key.ts";
import { counted, listed } from "../../util/words.ts";
import type { KeyList } from "../policy-file.ts";
import { unapprovedIn } from "../unapproved.ts";
import type { Audit } from "./audit.ts";
import { type Answer, met, metUnless, missed } from "./demand.ts";

const NO_REVISION = "the run came to no revision, so nothing was approved";

export function signedByKey(key: KeyObject, { hasSigned }: Audit): Answer {
  return hasSigned(key) ? met(`${fingerprintOf(key)} signed`) : missed("it has not signed this receipt");
}

export function signedByEnough({ keys, count }: KeyList, { hasSigned }: Audit): Answer {
  const { length } = keys.filter(hasSigned);
  return (length >= count ? met : missed)(`${length} of the ${counted(keys.length, "key")} signed, and ${count} must`);
}

/** Only the auditor's keys count. Those of the scenario were chosen by whoever made the run. */
export function approvedByEnough({ keys, count }: KeyList, audit: Audit): Answer {
  const revisions = revisionsReached(audit);
  if (revisions.length === 0) return missed(NO_REVISION);
  const misses = revisions.flatMap((revision) => {
    const { length } = approversAmong(keys, revision, audit);
    if (length >= count) return [];
    const hasAny = envelopesOf(audit.history, revision.id).length > 0;
    return `${revision.id} has ${hasAny ? `approvals by ${length} of the keys` : "no signed approval"}, and needs ${count}`;
  });
  return ofAllWrites(
    audit,
    misses,
    `at least ${count} of the keys approved each of ${counted(revisions.length, "revision")}`,
  );
}

export function approvedIndependently(keys: KeyObject[], audit: Audit): Answer {
  // Else an approver who made the receipt could simply leave it unsigned.
  if (!audit.signerIsKnown) return missed("no key that you trust signed the receipt, so its signer is not known");
  const revisions = revisionsReached(audit);
  if (revisions.length === 0) return missed(NO_REVISION);
  const misses = revisions
    .filter((revision) => approversAmong(keys, revision, audit).every(audit.hasSigned))
    .map(({ id }) => `${id} has no approval by a key that did not also sign the receipt`);
  return ofAllWrites(audit, misses, "each revision has an approval by a key that did not sign the receipt");
}

/** A sync must do no more than was approved. Other steps have no approval to ask for, so what they did is only told. */
function ofAllWrites({ plan, history }: Audit, misses: string[], observed: string): Answer {
  const unapproved = unapprovedIn(plan, history);
  const told = (bySync: boolean): string[] =>
    unapproved
      .filter(({ seemsApproved }) => seemsApproved === bySync)
      .map(({ step, acts }) => `step ${step} (${listed(acts)})`);
  const others = told(false);
  const answer = metUnless(
    [...told(true).map((step) => `nobody approved all of the sync in ${step}`), ...misses],
    observed,
  );
  const aside = others.length > 0 ? `; no approval covers ${others.join(", ")}` : "";
  return { ...answer, observed: answer.observed + aside };
}

/** A run that halts leaves its later steps unrun, and their revisions unpublished. */
function revisionsReached({ plan, history }: Audit): Revision[] {
  const unrun = plan.steps.filter(({ name }) => !Window.of(history, name)).flatMap(publicationsOf);
  return plan.revisions.filter(
    (revision) => history.first("published", revision) || !unrun.some((one) => one.revision === revision.id),
  );
}

function approversAmong(keys: KeyObject[], revision: Revision, { plan, history }: Audit): KeyObject[] {
  const approvals = envelopesOf(history, revision.id)
    .map(decodeEnvelope)
    .flatMap((envelope) => ("problem" in envelope || "problem" in consentIn(envelope, plan, revision) ? [] : envelope));
  return keys.filter((key) => approvals.some((envelope) => isSignedBy(envelope, key)));
}
