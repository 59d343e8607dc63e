import { outlineOf } from "../api/outline.ts";
import type { PlanResult } from "../api/types.ts";
import { loadPlan } from "../runner/load.ts";
import type { PlanOptions } from "../scenario/make-plan.ts";
import { counted, printable } from "../util/words.ts";
import { planOptionsOf } from "./flags.ts";
import { STATUS } from "./status.ts";

/** Exits 1 if a revision could not be approved. */
export async function planCommand(file: string, flags: PlanOptions & { json?: boolean }): Promise<number> {
  const outline = outlineOf(await loadPlan(file, planOptionsOf(flags)));
  process.stdout.write(flags.json ? `${JSON.stringify(outline, null, 2)}\n` : textOf(outline));
  const refusals = outline.revisions.flatMap(({ id, step, objections }) =>
    objections.map((why) => `${file}: step ${step}: ${id} cannot be approved: ${why}`),
  );
  for (const line of [...outline.warnings.map((warning) => `warning: ${warning}`), ...refusals])
    process.stderr.write(`${printable(line)}\n`);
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
    ...aligned([
      ["checkpoint", "cluster", "environment", "wave", "expected revision", "expected value"],
      ...matrix.map((cell) => [
        cell.checkpoint,
        cell.cluster,
        cell.environment,
        cell.wave,
        cell.expectedRevision,
        cell.expectedValue,
      ]),
    ]),
  ];
  return `${lines.map(printable).join("\n")}\n`;
}

function aligned(rows: string[][]): string[] {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0),
  );
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join("  ")
      .trimEnd(),
  );
}
