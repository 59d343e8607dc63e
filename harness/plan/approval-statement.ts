import type { KeyObject } from "node:crypto";
import {
  decodeEnvelope,
  digestSet,
  type Envelope,
  STATEMENT_TYPE,
  signEnvelope,
  unsignedEnvelope,
} from "../signing/dsse.ts";
import { localFilesOf } from "../sveltos/flux.ts";
import { digestOfJson } from "../util/digest.ts";
import { valueAt } from "../util/field-path.ts";
import { type Json, jsonOf, sameJson, textOf } from "../util/json.ts";
import { quoted } from "../util/words.ts";
import { type Plan, type Revision, revisionOf } from "./plan.ts";
import { revisionDigest } from "./revision-digest.ts";

// Approvals are stored in repositories and in evidence, so what is signed here cannot change under this name.
export const APPROVAL_TYPE = "urn:fleetproof:approval:v1";

/** What an approver says. */
export type Consent = { by: string; reason: string };

export function signApproval(plan: Plan, revision: Revision, { by, reason }: Consent, key: KeyObject): Envelope {
  const statement = {
    _type: STATEMENT_TYPE,
    subject: subjectOf(revision),
    predicateType: APPROVAL_TYPE,
    predicate: { by, reason, signedAt: new Date().toISOString(), ...termsOf(plan, revision) },
  };
  return signEnvelope(unsignedEnvelope(statement), key);
}

/** What an envelope says of this revision, whoever signed it; or why it is no approval of it. */
export function consentIn({ payload }: Envelope, plan: Plan, revision: Revision): Consent | { problem: string } {
  const statement = jsonOf(payload) ?? null;
  const said = (path: string): Json | undefined => valueAt(statement, path);
  const [by, reason] = [textOf(said("predicate.by")), textOf(said("predicate.reason"))];
  if (said("_type") !== STATEMENT_TYPE || said("predicateType") !== APPROVAL_TYPE || !by || !reason)
    return { problem: `is no approval, but a statement of type ${quoted(said("predicateType"))}` };
  const terms = termsOf(plan, revision);
  const differs = (term: keyof typeof terms): boolean => said(`predicate.${term}`) !== terms[term];
  const problems: [boolean, string][] = [
    [differs("record"), `is of the record ${quoted(said("predicate.record"))}, not of "${revision.record}"`],
    [
      !sameJson(said("subject"), subjectOf(revision)),
      `is of the revision ${quoted(said("subject[0].name"))}, not of "${revision.id}"`,
    ],
    [differs("replaces"), `is of a change from ${quoted(said("predicate.replaces"))}, not from ${terms.replaces}`],
    [differs("contentDigest"), `is of other content than the plan has for ${revision.id}`],
    [differs("ociDigest"), `is of the artifact ${quoted(said("predicate.ociDigest"))}, not of ${revision.ociDigest}`],
  ];
  const problem = problems.find(([applies]) => applies)?.[1];
  return problem ? { problem } : { by, reason };
}

/** On the envelope's own word. */
export function recordNamedIn(json: Json): string | undefined {
  const envelope = decodeEnvelope(json);
  return "problem" in envelope ? undefined : textOf(valueAt(jsonOf(envelope.payload), "predicate.record"));
}

/** The id has the revision's number, so a return to an earlier revision needs an approval of its own. */
function subjectOf({ id, digest }: Revision): Json {
  return [{ name: id, digest: digestSet(digest) }];
}

function termsOf(
  plan: Plan,
  revision: Revision,
): Record<"record" | "contentDigest" | "ociDigest", string> & { replaces: string | null } {
  const { record, previous, ociDigest } = revision;
  const replaces = previous === undefined ? null : revisionOf(plan, previous).digest;
  return { record, replaces, contentDigest: contentDigestOf(plan, revision), ociDigest };
}

/**
 * Of the revision as the plan stores it. Where a value is sealed, an auditor cannot work the revision's own digest out
 * again, and so could be shown other objects under it.
 */
function contentDigestOf({ trees = [] }: Plan, { objects, charts }: Revision): string {
  const served = objects.map((object) => trees.find(({ digest }) => digest === localFilesOf(object))?.files ?? null);
  return digestOfJson([revisionDigest(objects, charts), served]);
}
