import type { ReceiptClaim } from "../receipt/schema.ts";
import { groupBy } from "../util/group-by.ts";
import type { Attempt, Readable } from "./attempt.ts";
import { type Markup, markup as xml } from "./markup.ts";
import { caveatsOf, receiptOf, scenarioOf, verdictTextOf } from "./words.ts";

interface Case {
  name: string;
  ms?: number;
  /** A claim that failed is a failure. One that is inconclusive is an error, so that no CI shows it as green. */
  problem?: { element: "failure" | "error" | "skipped"; type: string; message: string; detail?: string };
}

/** A suite for each receipt, and a case for each claim. */
export function junitReport(attempts: Attempt[]): string {
  const suites = attempts.map((attempt) => ({ attempt, cases: casesOf(attempt) }));
  return xml`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="fleetproof" ${counts(suites.flatMap(({ cases }) => cases))}>
${suites.map(({ attempt, cases }) => suite(attempt, cases))}</testsuites>
`.source;
}

function suite(attempt: Attempt, cases: Case[]): Markup {
  const name = scenarioOf(attempt);
  const run = receiptOf(attempt)?.run;
  const caveats = attempt.standing === "not sound" ? [] : caveatsOf(attempt);
  const properties = [["Verdict", verdictTextOf(attempt)], ["Receipt", attempt.file], ...caveats];
  const timing = run && xml` time="${inSeconds(run.durationMs)}" timestamp="${run.startedAt.slice(0, 19)}"`;
  return xml`  <testsuite name="${name}" ${counts(cases)}${timing}>
    <properties>
${properties.map(([key, value]) => xml`      <property name="${key}" value="${value}"/>\n`)}    </properties>
${cases.map((one) => testcase(name, one))}  </testsuite>
`;
}

function testcase(scenario: string, { name, ms = 0, problem }: Case): Markup {
  const start = xml`    <testcase classname="${scenario}" name="${name}" time="${inSeconds(ms)}"`;
  if (!problem) return xml`${start}/>\n`;
  const { element, type, message, detail } = problem;
  return xml`${start}>
      <${element}${element !== "skipped" && xml` type="${type}"`} message="${message}">${detail}</${element}>
    </testcase>
`;
}

function casesOf(attempt: Attempt): Case[] {
  if (attempt.standing === "not sound") {
    const [message, detail] = [attempt.problems[0] ?? "", attempt.problems.join("\n")];
    return [{ name: "receipt", problem: { element: "error", type: "not sound", message, detail } }];
  }
  const { claims, phases } = attempt.receipt;
  const steps = groupBy(claims, ({ step }) => step);
  // A step's claims are judged together, so they share its time.
  const shareOf = (step: string): number =>
    (phases.find(({ name }) => name === `step:${step}`)?.durationMs ?? 0) / (steps.get(step)?.length ?? 1);
  return [
    ...claims.map((claim) => ({ name: claim.id, ms: shareOf(claim.step), problem: problemOf(claim) })),
    ...caveatCases(attempt),
  ];
}

function problemOf({ verdict, says, expected, observed, evidence }: ReceiptClaim): Case["problem"] {
  if (verdict === "pass") return undefined;
  const detail = [says, `Expected: ${expected}`, `Observed: ${observed}`, `Evidence: ${evidence.join(", ") || "none"}`];
  return {
    element: verdict === "fail" ? "failure" : "error",
    type: verdict,
    message: observed,
    detail: detail.join("\n"),
  };
}

/** What no claim's case would show. */
function caveatCases({ standing, receipt: { verdict, summary, run, sabotage, claims } }: Readable): Case[] {
  const cases: Case[] = [];
  const explained = claims.some((claim) => claim.verdict === verdict) && ["finished", "halted"].includes(run.outcome);
  if (verdict !== "pass" && !explained) {
    cases.push({ name: "run", problem: { element: "error", type: run.outcome, message: summary, detail: run.reason } });
  }
  if (verdict === "pass" && sabotage) {
    cases.push({ name: "sabotage", problem: { element: "error", type: "sabotaged", message: sabotage.does } });
  }
  if (standing === "not verified") {
    const message = "not verified: no evidence lies beside the receipt";
    cases.push({ name: "receipt", problem: { element: "skipped", type: standing, message } });
  }
  return cases;
}

function counts(cases: Case[]): Markup {
  const count = (element: string): number => cases.filter(({ problem }) => problem?.element === element).length;
  return xml`tests="${cases.length}" failures="${count("failure")}" errors="${count("error")}" skipped="${count("skipped")}"`;
}

function inSeconds(ms: number): string {
  return (ms / 1000).toFixed(3);
}
