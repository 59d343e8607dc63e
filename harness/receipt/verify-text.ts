import { JUDGE_VERSION } from "../evidence/entries.ts";
import { counted, listed, printableLines } from "../util/words.ts";
import type { Demand } from "./demands/demand.ts";
import { notRealLines } from "./not-real-text.ts";
import { type Consistent, type Inconsistent, isAccepted, type Signature, type Verification } from "./verify.ts";

type Row = [label: string, ...lines: string[]];

const MAX_CLAIMS = 10;

/** What `verify` prints for one receipt. "Consistent" and "signed by" are kept apart: only the second says who. */
export function verificationText(verification: Verification): string {
  const rows = verification.consistent ? rowsOf(verification) : [refusalOf(verification)];
  const lines = rows.flatMap(([label, ...texts]) =>
    texts.map((text, index) => `  ${(index === 0 ? label : "").padEnd(13)}${text}`),
  );
  return printableLines([`${verification.file}: ${headline(verification)}`, ...lines]);
}

function headline(verification: Verification): string {
  if (!verification.consistent) return verification.judgeDisagrees ? "A CORRECTED JUDGE DISAGREES" : "NOT SOUND";
  if (!isAccepted(verification)) return "NOT ACCEPTED";
  const { verdict, sabotage } = verification.receipt;
  return sabotage ? `${verdict}, in a SABOTAGED run` : verdict;
}

function refusalOf({ judgeDisagrees, problems }: Inconsistent): Row {
  return judgeDisagrees ? ["judged again", ...problems] : ["consistent", "NO", ...problems];
}

function rowsOf({ receipt, notes, approvals, signature, demands }: Consistent): Row[] {
  const { scenario, run, sabotage, standIns, claims } = receipt;
  const worst = claims.filter(({ verdict }) => verdict !== "pass" && verdict === receipt.verdict).slice(0, MAX_CLAIMS);
  return [
    ["scenario", `${scenario.name}, ${scenario.digest}`],
    ["run", `${run.id}, on ${run.provider}, at ${run.startedAt}`],
    [
      "verdict",
      `${receipt.verdict}: ${receipt.summary}`,
      ...worst.map(({ id, expected, observed }) => `${id}: expected ${expected}; observed ${observed}`),
    ],
    ["approvals", ...approvalLines(approvals)],
    ["sabotage", ...(sabotage ? [`${sabotage.name}: ${sabotage.does}`] : [])],
    ["stand-ins", standIns.join(", ") || "none"],
    ["not real", ...notRealLines(receipt).map((line) => line.join(": "))],
    [
      "judge",
      run.judge === JUDGE_VERSION
        ? `${run.judge}`
        : `${run.judge}, as released; judge ${JUDGE_VERSION} finds no passed claim contradicted`,
    ],
    ["NOTE", ...notes],
    ["consistent", `yes: every value was derived again from ${counted(receipt.evidence.records, "line")} of evidence`],
    ["signed by", ...signatureLines(signature)],
    ["policy", ...policyLines(demands, signature)],
  ];
}

function approvalLines(signOffs: Consistent["approvals"]): string[] {
  return [true, false].flatMap((signed) => {
    const some = signOffs.filter((one) => one.signed === signed && one.approvers.length > 0);
    const names = listed([...new Set(some.flatMap(({ approvers }) => approvers.map(({ by }) => by)))]);
    const how = signed ? "signed, with keys that the scenario names" : "only declared";
    return some.length > 0 ? `${counted(some.length, "revision")} by ${names}: ${how}` : [];
  });
}

function signatureLines({ present, signedBy, notSignedBy, reformatted }: Signature): string[] {
  const lines = [
    ...signedBy.map((key) => `key ${key}`),
    ...notSignedBy.map(
      (key) => `NOT key ${key}: ${present ? "no signature here is by that key" : "the receipt is unsigned"}`,
    ),
  ];
  if (lines.length === 0) {
    lines.push(present ? "not checked: there is a signature, so give --key" : "nobody, so nothing shows who made it");
  }
  if (reformatted) {
    lines.push(
      "The values are as signed, but the bytes are not: a Windows checkout or a YAML formatter changed the file. cosign checks bytes, and will refuse it.",
    );
  }
  return lines;
}

function policyLines(demands: Demand[] | undefined, { signedBy }: Signature): string[] {
  if (!demands) return [];
  const met = signedBy.length > 0 ? "met" : "met, but it requires no key, so anybody could have made this receipt";
  return [
    demands.every((demand) => demand.met) ? met : "MISSED",
    ...demands.map((demand) => `${demand.met ? "met   " : "MISSED"}  ${demand.name}: ${demand.observed}`),
  ];
}
