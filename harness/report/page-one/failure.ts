import { stepOfPhase } from "../../receipt/derive/phases.ts";
import type { Receipt, ReceiptClaim } from "../../receipt/schema.ts";
import { groupBy } from "../../util/group-by.ts";
import type { Readable } from "../attempt.ts";

/** A claim that did not pass on its own account, on every cluster where that is so, and the claims that follow from it. */
export interface Finding {
  claims: [ReceiptClaim, ...ReceiptClaim[]];
  follows: ReceiptClaim[];
}

export interface Failure {
  /** The earliest first. Failures come before what is only inconclusive. */
  findings: Finding[];
  /** The steps that never began, and their claims. */
  notRun: string[];
  untested: ReceiptClaim[];
}

/** In each row, a claim cannot be met while one before it, on the same cluster and of the same profile, is not. */
const CHAINS = [
  ["labelled", "provisioned", "release", "resources", "available", "expect"],
  ["landed", "reported", "restored", "recovered"],
  ["revision", "value"],
];
/** These are of all that a cluster has, or of all a step's clusters. */
const OF_ANY_DEPLOYMENT = ["settled", "gate"];
const DEPLOYMENT = ["provisioned", "release", "resources", "available"];
const BEFORE_DELIVERY = ["checks", "changes-only", "approved", "published"];

/** The judge's endings for what was still awaited. Any other failure has evidence of its own against it. */
const TIMED_OUT = /\((?:timed out|no retry can get past this)[^()]*\)/;
const CUT_OFF = /\((?:the step stopped before its time was up|the step never acted)[^()]*\)/;

export function failureOf({ receipt, record }: Readable): Failure {
  const began = new Set(receipt.phases.map(({ name }) => stepOfPhase(name)));
  const open = receipt.claims.filter(({ verdict }) => verdict !== "pass");
  const untested = open.filter(({ step, verdict }) => !began.has(step) && verdict !== "fail");
  const tested = open.filter(({ step, verdict }) => began.has(step) || verdict === "fail");
  const findings = [...groupBy(tested, ({ step }) => step)].flatMap(([step, claims]) =>
    findingsIn(claims, receipt, record.steps.find(({ name }) => name === step)?.from),
  );
  return {
    findings: findings.toSorted(
      (a, b) => Number(b.claims[0].verdict === "fail") - Number(a.claims[0].verdict === "fail"),
    ),
    notRun: [...new Set(untested.map(({ step }) => step))],
    untested,
  };
}

function findingsIn(claims: ReceiptClaim[], receipt: Receipt, from = Number.POSITIVE_INFINITY): Finding[] {
  const firstSign = ({ evidence }: ReceiptClaim): number =>
    evidence.find((seq) => seq > from) ?? Number.MAX_SAFE_INTEGER;
  const failed = claims.filter(({ verdict }) => verdict === "fail");
  const wasDelivered = receipt.timeline.some(({ kind, step }) => kind === "delivery" && step === claims[0]?.step);
  const blocker = wasDelivered ? undefined : failed.find((claim) => BEFORE_DELIVERY.includes(kindOf(claim)[0]));
  const causes = new Map(claims.map((claim) => [claim, causeOf(claim, failed, blocker)]));
  const rootOf = (claim: ReceiptClaim): ReceiptClaim => {
    const cause = causes.get(claim);
    return cause ? rootOf(cause) : claim;
  };
  const roots = claims.filter((claim) => !causes.get(claim)).sort((a, b) => firstSign(a) - firstSign(b));
  const halter = roots.find(({ verdict }) => verdict === "fail");
  for (const claim of roots) if (claim.verdict !== "fail" && CUT_OFF.test(claim.observed)) causes.set(claim, halter);

  // What is only inconclusive mostly is so for one reason, which the judge puts last, in brackets.
  const keyOf = (claim: ReceiptClaim): string =>
    claim.verdict === "fail" ? `fail ${nameOf(claim)}` : (doubtOf(claim) ?? nameOf(claim));
  const followers = groupBy(
    claims.filter((claim) => causes.get(claim)),
    (claim) => keyOf(rootOf(claim)),
  );
  return [
    ...groupBy(
      roots.filter((claim) => !causes.get(claim)),
      keyOf,
    ),
  ].map(([key, group]) => ({
    claims: group as Finding["claims"],
    follows: followers.get(key) ?? [],
  }));
}

function causeOf(claim: ReceiptClaim, failed: ReceiptClaim[], blocker?: ReceiptClaim): ReceiptClaim | undefined {
  const [kind, record] = kindOf(claim);
  const wasAwaited = TIMED_OUT.test(claim.observed) || CUT_OFF.test(claim.observed);
  if (claim === blocker || (!wasAwaited && kind !== "gate")) return undefined;
  if (blocker) return blocker;
  const chain = CHAINS.find((one) => one.includes(kind)) ?? [];
  const earlier = OF_ANY_DEPLOYMENT.includes(kind) ? DEPLOYMENT : chain.slice(0, chain.indexOf(kind));
  return failed.find((other) => {
    if (claim.cluster !== undefined && other.cluster !== claim.cluster) return false;
    const [otherKind, otherRecord] = kindOf(other);
    const isOfIt = otherRecord === record || OF_ANY_DEPLOYMENT.includes(kind) || otherKind === "labelled";
    return earlier.includes(otherKind) && isOfIt;
  });
}

export function nameOf({ id }: ReceiptClaim): string {
  return id.split("/")[1] ?? id;
}

/** A claim about one of several profiles has that profile's name after its own. */
function kindOf(claim: ReceiptClaim): [kind: string, record: string] {
  const name = nameOf(claim);
  const known = [...CHAINS.flat(), ...OF_ANY_DEPLOYMENT, ...BEFORE_DELIVERY];
  const kind = known.find((one) => name === one || name.startsWith(`${one}-`)) ?? name;
  return [kind, kind === "expect" ? "" : name.slice(kind.length + 1)];
}

/** Why the judge could not decide. */
export function doubtOf({ verdict, observed }: ReceiptClaim): string | undefined {
  return verdict === "inconclusive" ? /\(([^()]*)\)$/.exec(observed)?.[1] : undefined;
}
