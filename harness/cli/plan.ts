import { outlineOf } from "../api/outline.ts";
import type { PlanResult } from "../api/types.ts";
import { EXPECTED_COLUMNS, type Table, tableOf } from "../report/tables.ts";
import { loadPlan } from "../runner/load.ts";
import type { PlanOptions } from "../scenario/make-plan.ts";
import { counted, printableLines } from "../util/words.ts";
import { print, tell } from "./print.ts";
import { STATUS } from "./status.ts";

/** Exits 1 if a revision could not be approved. */
export async function planCommand(file: string, flags: PlanOptions & { json?: boolean }): Promise<number> {
  const outline = outlineOf(await loadPlan(file, flags));
  print(flags, outline, textOf);
  const refusals = outline.revisions.flatMap(({ id, step, objections }) =>
    objections.map((why) => `${file}: step ${step}: ${id} cannot be approved: ${why}`),
  );
  for (const line of [...outline.warnings.map((warning) => `warning: ${warning}`), ...refusals]) tell(line);
  return refusals.length > 0 ? STATUS.fail : STATUS.pass;
}

function textOf({ scenario, digest, clusters, requires, revisions, claims, matrix }: PlanResult): string {
  const lines = [
    `${scenario}: ${counted(clusters.length, "workload cluster")}, ${counted(claims.length, "claim")}`,
    `  digest    ${digest}`,
    ...(requires.length > 0 ? [`  requires  ${requires.join(", ")}`] : []),
    ...revisions.flatMap((revision) => [
      "",
      `${revision.id}, in step ${revision.step}`,
      `  digest    ${revision.digest}`,
      `  OCI       ${revision.ociDigest}`,
      ...revision.changed.map((path) => `  changes   ${path}`),
    ]),
    "",
    ...aligned(tableOf("Matrix", matrix, EXPECTED_COLUMNS)),
  ];
  return printableLines(lines);
}

function aligned({ columns, rows: body }: Table): string[] {
  const rows = [columns.map((name) => name.toLowerCase()), ...body];
  const widths = columns.map((_, column) => rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join("  ")
      .trimEnd(),
  );
}
