import type { RecordOf } from "../../evidence/entries.ts";
import type { History } from "../../evidence/history.ts";
import type { Plan } from "../../plan/plan.ts";
import type { Revision } from "../../plan/revision.ts";
import { isJsonObject, type Json, textOf } from "../../util/json.ts";
import type { ReceiptRecord, ReceiptRevision } from "../schema.ts";

type Action = RecordOf<"action">;
/** An action, with the id of the revision that it concerns. */
type Act = Action & { revision: string | undefined };

/** Each governed record: its revisions as planned, and what was done with them. */
export function recordsOf(plan: Plan, history: History): ReceiptRecord[] {
  const planned = new Map(plan.steps.map((step) => [step.name, "revision" in step ? step.revision : undefined]));
  const acts = history.of("action").map((action) => ({
    ...action,
    revision: textOf(action.data.revision) ?? textOf(planned.get(action.step) as Json | undefined),
  }));
  return plan.records.map(({ name, base, variant }) => {
    const revisions = plan.revisions.filter(({ record }) => record === name);
    return {
      name,
      base,
      variant,
      revisions: revisions.map((revision) => revisionEntry(plan, revision, acts)),
      promotions: acts.flatMap((act) => {
        const revision = act.action === "delivered" && revisions.find(({ id }) => id === act.revision);
        return revision ? [{ revision: revision.name, ...revision.origin, ...when(act) }] : [];
      }),
    };
  });
}

function revisionEntry(plan: Plan, revision: Revision, acts: Act[]): ReceiptRevision {
  const done = (name: string): Action[] => acts.filter((act) => act.action === name && act.revision === revision.id);
  const said = (action: Action, key: string): string => textOf(action.data[key]) ?? "";
  return {
    name: revision.name,
    digest: revision.digest,
    ociDigest: revision.ociDigest,
    ...revision.origin,
    checks: checksOf(revision, done("validated"), waiversOf(plan, revision)),
    refusals: done("refused").map((action) => ({ reason: said(action, "reason"), ...when(action) })),
    approvals: done("approved").map((action) => ({
      by: said(action, "by"),
      reason: textOf(action.data.reason),
      digest: said(action, "digest"),
      ...when(action),
    })),
    published: done("published").map((action) => ({
      ociDigest: said(action, "ociDigest"),
      reference: said(action, "reference"),
      lasting: textOf(action.data.lasting),
      ...when(action),
    })),
  };
}

/** The API server checks the schema, during the run. The plan holds the results of the other checks. */
function checksOf(revision: Revision, validations: Action[], waived: Json[]): ReceiptRevision["checks"] {
  const rejections = validations.filter(({ data }) => data.ok !== true);
  const schemaProblems = [
    ...revision.checks.flatMap(({ name, problems }) => (name === "schema-valid" ? problems : [])),
    ...rejections.map(({ data }) => textOf(data.message) ?? "rejected"),
  ];
  const others = revision.checks.filter(({ name }) => name !== "schema-valid");
  return [{ name: "schema-valid", problems: schemaProblems }, ...others].map(({ name, problems }) => {
    if (problems.length > 0) return { name, result: waived.includes(name) ? "waived" : "fail", problems };
    return { name, result: name === "schema-valid" && validations.length === 0 ? "not-run" : "pass" };
  });
}

function waiversOf(plan: Plan, revision: Revision): Json[] {
  return plan.steps.flatMap((step) => {
    const approval: unknown =
      "revision" in step && step.revision === revision.id && "approval" in step && step.approval;
    return isJsonObject(approval) && Array.isArray(approval.waive) ? approval.waive : [];
  });
}

function when({ step, t, seq }: Action): { step: string; atMs: number; evidence: number } {
  return { step, atMs: Math.round(t), evidence: seq };
}
