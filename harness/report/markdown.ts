import type { Receipt, ReceiptClaim } from "../receipt/schema.ts";
import { groupBy } from "../util/group-by.ts";
import type { Attempt } from "./attempt.ts";
import { attemptsTable, scenariosTable, seriesOf } from "./index-tables.ts";
import { markdownText as text } from "./markdown-text.ts";
import { backgroundTables, EXPECTED_COLUMNS, type Table, tableOf } from "./tables.ts";
import { caveatsOf, familyOf, MARKS, NOT_SOUND, runFactsOf, scenarioOf, toneOf, verdictTextOf } from "./words.ts";

/** Past this many, the claims that passed are counted, not listed. */
const MAX_PASSES = 150;

export function markdownReport(attempt: Attempt): string {
  const title = `# ${MARKS[toneOf(attempt)]} ${text(scenarioOf(attempt))}: ${verdictTextOf(attempt)}`;
  if (attempt.standing === "not sound") {
    return page([title, NOT_SOUND, attempt.problems.map((problem) => `- ${text(problem)}`).join("\n")]);
  }
  const { receipt } = attempt;
  const tables = [...verdictTables(receipt), ...backgroundTables(receipt)].filter(({ rows }) => rows.length > 0);
  return page([
    title,
    `Summary: ${text(receipt.summary)}`,
    facts(caveatsOf(attempt)),
    ...tables.map(table),
    "## Run",
    facts(runFactsOf(receipt)),
  ]);
}

export function markdownIndex(attempts: Attempt[]): string {
  const series = seriesOf(attempts);
  return page([
    `# ${attempts.length} fleetproof runs`,
    ...[scenariosTable(series), ...series.map(attemptsTable)].map(table),
  ]);
}

function verdictTables({ claims, matrix }: Receipt): Table[] {
  const having = (wanted: string): ReceiptClaim[] => claims.filter(({ verdict }) => verdict === wanted);
  const passes = having("pass");
  return [
    claimsTable("Claims that did not pass", [...having("fail"), ...having("inconclusive")]),
    tableOf("Matrix", matrix, { ...EXPECTED_COLUMNS, Observed: ({ observed }) => observed, Verdict: markedVerdict }),
    passes.length <= MAX_PASSES
      ? claimsTable("Claims that passed", passes)
      : tableOf("Claims that passed", [...groupBy(passes, familyOf)], {
          "Step and claim": ([family]) => family,
          Passes: ([, group]) => `${group.length}`,
        }),
  ];
}

function claimsTable(title: string, claims: ReceiptClaim[]): Table {
  return tableOf(title, claims, {
    Verdict: markedVerdict,
    Claim: ({ id }) => id,
    Says: ({ says }) => says,
    Expected: ({ expected }) => expected,
    Observed: ({ observed }) => observed,
    "Stand-ins": ({ standIns }) => standIns.join(", "),
  });
}

function markedVerdict({ verdict }: Pick<ReceiptClaim, "verdict">): string {
  return `${MARKS[verdict]} ${verdict}`;
}

function table({ title, note, columns, rows }: Table): string {
  const line = (cells: string[]): string => `| ${cells.join(" | ")} |`;
  const body = [line(columns), line(columns.map(() => "---")), ...rows.map((row) => line(row.map(text)))];
  return [`## ${text(title)}`, ...(note ? [`Note: ${text(note)}`] : []), body.join("\n")].join("\n\n");
}

function facts(pairs: [string, string][]): string {
  return pairs.map(([label, value]) => `- **${label}:** ${text(value)}`).join("\n");
}

function page(blocks: string[]): string {
  return `${blocks.join("\n\n")}\n`;
}
