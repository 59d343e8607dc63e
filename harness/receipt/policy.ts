import { durationMs } from "../util/duration.ts";
import { counted } from "../util/words.ts";
import type { Audit } from "./demands/audit.ts";
import { type Answer, type Demand, met, missed } from "./demands/demand.ts";
import { nothingDestroyed } from "./demands/destruction.ts";
import { onProvider, onSveltos, withoutStandIns, withoutSubstitutions } from "./demands/environment.ts";
import { approvedByEnough, approvedIndependently, signedByEnough, signedByKey } from "./demands/keys.ts";
import type { Policy } from "./policy-file.ts";

const CLOCK_SKEW_MS = 5 * 60_000;

type Wanted = { [Field in keyof Policy]-?: NonNullable<Policy[Field]> };
type Checks = { [Field in keyof Wanted]: (wanted: Wanted[Field], audit: Audit, policy: Policy) => Answer | Answer[] };

/** One for each field, so that a policy cannot have a field that nothing checks. */
const CHECKS: Checks = {
  key: signedByKey,
  signers: signedByEnough,
  approvals: approvedByEnough,
  independentApprover: (_, audit, { approvals }) => approvedIndependently(approvals?.keys ?? [], audit),
  scenarioDigest: (wanted, { receipt: { scenario } }) =>
    wanted === scenario.digest
      ? met(`the run is of ${wanted}`)
      : missed(`the run is of ${scenario.digest}, not of ${wanted}`),
  claims: claimsPass,
  provider: (wanted, audit) => onProvider([wanted].flat(), audit),
  sveltosVersion: (wanted, audit) => onSveltos([wanted].flat(), audit),
  noStandIns: (_, audit) => withoutStandIns(audit),
  noSubstitutions: (_, audit) => withoutSubstitutions(audit),
  nothingDestroyed: (_, audit) => nothingDestroyed(audit),
  maxAge: isRecent,
  minJudge: (least, { receipt: { run } }) =>
    run.judge >= least
      ? met(`judge ${run.judge} wrote the receipt`)
      : missed(`judge ${run.judge} wrote the receipt, not judge ${least} or later`),
};

/** Each thing that a policy asks, met or missed. */
export function demandsOf(policy: Policy, audit: Audit): Demand[] {
  const answersTo = <Field extends keyof Wanted>(name: Field): Demand[] => {
    const wanted = policy[name] as Wanted[Field] | undefined;
    return wanted ? [CHECKS[name](wanted, audit, policy)].flat().map((answer) => ({ name, ...answer })) : [];
  };
  const { sabotage } = audit.receipt;
  return [
    ...(sabotage
      ? [{ name: "sabotage", ...missed(`the run was sabotaged (${sabotage.name}), and no policy accepts that`) }]
      : []),
    ...(Object.keys(CHECKS) as (keyof Wanted)[]).flatMap(answersTo),
  ];
}

function claimsPass(ids: string[], { receipt }: Audit): Answer | Answer[] {
  const verdicts = new Map(receipt.claims.map(({ id, verdict }) => [id, verdict]));
  const misses = ids.flatMap((id) => {
    const verdict = verdicts.get(id);
    return verdict === "pass"
      ? []
      : missed(`${id} ${verdict ? `has the verdict ${verdict}` : "is not in the receipt"}`);
  });
  return misses.length > 0 ? misses : met(`${counted(ids.length, "claim")} passed`);
}

function isRecent(maxAge: string, { receipt: { run }, now }: Audit): Answer {
  const age = now - Date.parse(run.startedAt);
  if (age < -CLOCK_SKEW_MS) return missed(`the run says that it began in the future, at ${run.startedAt}`);
  const began = `the run began at ${run.startedAt}`;
  return age > durationMs(maxAge) ? missed(`${began}, more than ${maxAge} ago`) : met(began);
}
