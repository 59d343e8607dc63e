import type { ReceiptClaim } from "../../receipt/schema.ts";
import { groupBy } from "../../util/group-by.ts";
import { counted } from "../../util/words.ts";
import type { Attempt, Readable } from "../attempt.ts";
import { type Family, familiesOf, likewise } from "../claim-groups.ts";
import { BY_CLUSTER, changesByCluster } from "../cluster-changes.ts";
import { clusterRanges } from "../cluster-names.ts";
import { markdownText as text } from "../markdown-text.ts";
import { CHANGED, matrixRows } from "../matrix-rows.ts";
import type { Failure } from "../page-one/failure.ts";
import { IN_FULL, type PageOne, pageOneOf } from "../page-one/page-one.ts";
import { plainClaim } from "../plain-claims.ts";
import { withoutSeals } from "../record/values.ts";
import { backgroundTables, EXPECTED_COLUMNS, type Table, tableOf } from "../tables.ts";
import { familyOf, MARKS, NOT_SOUND, runFactsOf, scenarioOf, toneOf, verdictTextOf } from "../words.ts";
import { facts, folded, lines, page, phrase, table, tableBody } from "./parts.ts";

/** `index` is the address of the index that lists it. */
export function markdownReport(attempt: Attempt, index?: string): string {
  const back = index ? `[All runs](${index})` : "";
  if (attempt.standing === "not sound") return page([...markdownPageOne(attempt, "#"), back]);
  const pageOne = pageOneOf(attempt);
  const { receipt } = attempt;
  const changes = changesByCluster(attempt.record).map(({ table }) => folded(table.title, tableBody(table)));
  return page([
    ...markdownPageOne(attempt, "#", pageOne),
    pageOne.inFull.length > 0 ? folded(IN_FULL, lines(pageOne.inFull, "long")) : "",
    ...openClaims(pageOne.failure),
    table(matrixTable(attempt)),
    ...(changes.length > 0 ? [`## ${BY_CLUSTER}`, ...changes] : []),
    ...passedClaims(receipt.claims),
    "## Run",
    facts(runFactsOf(receipt)),
    ...backgroundTables(receipt).map((one) => folded(one.title, tableBody(one))),
    back,
  ]);
}

export function markdownPageOne(attempt: Attempt, level: string, known?: PageOne): string[] {
  const title = `${level} ${MARKS[toneOf(attempt)]} ${text(scenarioOf(attempt))}: ${verdictTextOf(attempt)}`;
  if (attempt.standing === "not sound")
    return [title, NOT_SOUND, attempt.problems.map((problem) => `- ${text(problem)}`).join("\n")];
  const { lead, caveats, sections } = known ?? pageOneOf(attempt);
  return [
    title,
    phrase(lead, "short"),
    lines(caveats, "short"),
    ...sections.flatMap((section) => [`${level}# ${section.title}`, lines(section.lines, "short")]),
  ];
}

function openClaims({ findings, untested }: Failure): string[] {
  const each = (claims: ReceiptClaim[]): string => tableBody(claimsTable(claims.map((claim) => [claim])));
  const blocks = findings.flatMap(({ claims, follows }) => [
    each(claims),
    ...(follows.length > 0 ? [folded(`Following from that: ${counted(follows.length, "claim")}`, each(follows))] : []),
  ]);
  if (untested.length > 0)
    blocks.push(folded(`Not run: ${counted(untested.length, "claim")}`, tableBody(claimsTable(familiesOf(untested)))));
  return blocks.length > 0 ? ["## Claims that did not pass", ...blocks] : [];
}

function passedClaims(claims: ReceiptClaim[]): string[] {
  const passed = claims.filter(({ verdict }) => verdict === "pass");
  const steps = [...groupBy(passed, ({ step }) => step)].map(([step, own]) =>
    folded(`${step}: ${counted(own.length, "claim")}`, tableBody(claimsTable(familiesOf(own)))),
  );
  return steps.length > 0 ? ["## Claims that passed", ...steps] : [];
}

function claimsTable(families: Family[]): Table {
  return tableOf("Claims", families, {
    Verdict: ([first]) => markedVerdict(first),
    Claim: ([first, ...rest]) => (rest.length > 0 ? familyOf(first) : first.id),
    Says: (family) => plainClaim(family[0]) + likewise(family),
    Expected: ([{ expected }]) => withoutSeals(expected),
    Observed: ([{ observed }]) => withoutSeals(observed),
    "Stand-ins": ([{ standIns }]) => standIns.join(", "),
  });
}

function matrixTable(attempt: Readable): Table {
  const cells = matrixRows(attempt).flatMap(({ clusters, cells }) =>
    cells.map((cell) => ({ ...cell, cluster: clusterRanges(clusters).join(", ") })),
  );
  return tableOf("Matrix", [...groupBy(cells, ({ checkpoint }) => checkpoint).values()].flat(), {
    ...EXPECTED_COLUMNS,
    Observed: ({ observed }) => observed,
    Changed: ({ changed }) => (changed ? CHANGED : ""),
    Verdict: markedVerdict,
  });
}

function markedVerdict({ verdict }: Pick<ReceiptClaim, "verdict">): string {
  return `${MARKS[verdict]} ${verdict}`;
}
