import type { Action } from "../../evidence/actions.ts";
import type { History } from "../../evidence/history.ts";
import type { Plan, Revision } from "../../plan/plan.ts";
import { publicationsOf } from "../../plan/step-kinds.ts";
import type { ReceiptRecord, ReceiptRevision } from "../schema.ts";

/** Each governed record: its revisions as planned, and what was done with them. */
export function recordsOf(plan: Plan, history: History): ReceiptRecord[] {
  return plan.records.map(({ name, base, variant }) => {
    const revisions = plan.revisions.filter(({ record }) => record === name);
    return {
      name,
      base,
      variant,
      revisions: revisions.map((revision) => revisionEntry(plan, revision, history)),
      promotions: history.all("delivered").flatMap((action) => {
        const revision = revisions.find(({ id }) => id === action.data.revision);
        return revision ? [{ revision: revision.name, ...revision.origin, ...when(action) }] : [];
      }),
    };
  });
}

function revisionEntry(plan: Plan, revision: Revision, history: History): ReceiptRevision {
  const { id, name, digest, ociDigest, origin } = revision;
  const isOfIt = ({ data }: { data: { revision: string } }): boolean => data.revision === id;
  const told = <Data extends { revision: string }>(
    actions: (Happened & { data: Data })[],
  ): (Omit<Data, "revision"> & When)[] =>
    actions.filter(isOfIt).map(({ data: { revision: _, ...data }, ...action }) => ({ ...data, ...when(action) }));
  const waived =
    plan.steps.flatMap(publicationsOf).find((published) => published.revision === id)?.approval.waive ?? [];
  return {
    ...{ name, digest, ociDigest, ...origin },
    checks: checksOf(revision, history.all("validated").filter(isOfIt), waived),
    refusals: told(history.all("refused")),
    approvals: told(history.all("approved")),
    published: told(history.all("published")),
  };
}

/** The API server checks the schema, during the run. The plan has the results of the other checks. */
function checksOf(
  { checks }: Revision,
  validations: Action<"validated">[],
  waived: string[],
): ReceiptRevision["checks"] {
  const rejections = validations.flatMap(({ data }) => (data.ok === true ? [] : [data.message ?? "rejected"]));
  return [{ name: "schema-valid", problems: rejections }, ...checks].map(({ name, problems }) => {
    if (problems.length > 0) return { name, result: waived.includes(name) ? "waived" : "fail", problems };
    return { name, result: name === "schema-valid" && validations.length === 0 ? "not-run" : "pass" };
  });
}

type Happened = Pick<Action, "step" | "t" | "seq">;
type When = { step: string; atMs: number; evidence: number };

function when({ step, t, seq }: Happened): When {
  return { step, atMs: Math.round(t), evidence: seq };
}
