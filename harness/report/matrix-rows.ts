import { type Verdict, worstVerdict } from "../claims/claim.ts";
import type { Receipt } from "../receipt/schema.ts";
import { groupBy } from "../util/group-by.ts";
import { counted } from "../util/words.ts";
import type { Readable } from "./attempt.ts";
import { changesByCluster } from "./cluster-changes.ts";
import { withoutSeals } from "./record/values.ts";

export type Cell = Receipt["matrix"][number] & {
  /** The evidence shows a change on the cluster since the column before. */
  changed: boolean;
};

/** One cluster or, in a large fleet, all that fared alike. */
export interface MatrixRow {
  clusters: string[];
  cells: Cell[];
}

export const CHANGED = "● changed";

const MAX_UNGROUPED = 12;

export function matrixRows({ receipt, record }: Readable): MatrixRow[] {
  const cells = receipt.matrix.length > 0 ? receipt.matrix : claimCells(receipt);
  const columns = new Set(cells.map(({ checkpoint }) => checkpoint));
  const ran = new Set(record.steps.map(({ name }) => name));
  const changedBy = new Map<string | undefined, Set<string>>();
  let since = new Set<string>();
  for (const { name, clusters } of record.steps) {
    for (const { cluster, releases, objects } of clusters)
      if (releases.some(({ differs }) => differs) || objects.some(({ change }) => change !== "left behind"))
        since.add(cluster);
    if (!columns.has(name)) continue;
    changedBy.set(name, since);
    since = new Set();
  }
  // The first checkpoint that was not run shows the clusters as the last step left them.
  changedBy.set(
    [...columns].find((name) => !ran.has(name)),
    since,
  );
  const marked = cells.map((cell) => ({
    ...cell,
    observed: withoutSeals(cell.observed),
    expectedValue: withoutSeals(cell.expectedValue),
    changed: changedBy.get(cell.checkpoint)?.has(cell.cluster) === true,
  }));
  const rows = [...groupBy(marked, ({ cluster }) => cluster)];
  const tables = changesByCluster(record);
  const tableOf = new Map(tables.flatMap(({ clusters }, index) => clusters.map((cluster) => [cluster, index])));
  const keyOf = ([cluster, own]: [string, Cell[]]): string =>
    rows.length > MAX_UNGROUPED
      ? JSON.stringify([tableOf.get(cluster), own.map((cell) => ({ ...cell, cluster: "" }))])
      : cluster;
  return [...groupBy(rows, keyOf).values()].map((group) => ({
    clusters: group.map(([cluster]) => cluster),
    cells: group[0]?.[1] ?? [],
  }));
}

/** Judge 1 gave a scenario without checkpoints no matrix. Each step's claims fill one. */
function claimCells({ claims, fleet }: Receipt): Receipt["matrix"] {
  return [...groupBy(claims, ({ step, cluster }) => `${step}/${cluster}`).values()].flatMap((group) => {
    const { step, cluster } = group[0] ?? {};
    if (step === undefined || cluster === undefined) return [];
    const verdict: Verdict = worstVerdict(group.map((claim) => claim.verdict));
    const names = group.filter((claim) => claim.verdict === verdict).map(({ id }) => id.split("/")[1]);
    const environment = fleet.clusters.find(({ name }) => name === cluster)?.labels.environment ?? "";
    const observed = `${counted(names.length, "claim")}: ${names.join(", ")}`;
    return {
      checkpoint: step,
      cluster,
      environment,
      wave: "",
      expectedRevision: "",
      expectedValue: "",
      observed,
      verdict,
    };
  });
}
