import { type Verdict, worstVerdict } from "../../claims/claim.ts";
import type { Receipt } from "../../receipt/schema.ts";
import { groupBy } from "../../util/group-by.ts";
import { counted } from "../../util/words.ts";
import { type Content, markup as html, type Markup } from "../markup.ts";
import { badge } from "./parts.ts";

interface Cell {
  column: string;
  cluster: string;
  verdict: Verdict;
  observed: string;
  note: string;
  wave?: string;
}

/** More columns than this go on in another table, so that a page's width is enough. */
const MAX_COLUMNS = 4;

/** A row for each cluster, and a column for each checkpoint. With no checkpoints, the steps' claims fill it. */
export function matrixSection(receipt: Receipt): Content {
  const cells = receipt.matrix.length > 0 ? checkpointCells(receipt) : claimCells(receipt);
  const columns = [...new Set(cells.map(({ column }) => column))];
  const width = Math.ceil(columns.length / Math.ceil(columns.length / MAX_COLUMNS));
  const parts = columns.flatMap((_, index) => (index % width === 0 ? [columns.slice(index, index + width)] : []));
  return (
    cells.length > 0 &&
    html`<section id="matrix"><h2>Matrix</h2>${parts.map((part) => table(part, cells, receipt))}</section>\n`
  );
}

function table(columns: string[], cells: Cell[], { fleet }: Receipt): Markup {
  const environments = new Map(fleet.clusters.map(({ name, labels }) => [name, labels.environment]));
  const rows = [...groupBy(cells, ({ cluster }) => cluster)].map(([cluster, own]) => {
    const row = columns.map((name) => cellsAt(own.filter(({ column }) => column === name)));
    const waves = new Set(own.flatMap(({ column, wave }) => (wave && columns.includes(column) ? [wave] : [])));
    const about = [environments.get(cluster), waves.size > 0 && `wave ${[...waves].join(", ")}`].filter(Boolean);
    return html`<tr><th scope="row">${cluster}<small>${about.join("; ")}</small></th>${row}</tr>\n`;
  });
  return html`<div class="scrolls"><table class="matrix"><thead><tr><th scope="col" style="width: 19%">Cluster</th>
${columns.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead><tbody>\n${rows}</tbody></table></div>`;
}

function cellsAt(cells: Cell[]): Markup {
  if (cells.length === 0) return html`<td><small>not judged</small></td>`;
  const content = cells.map(
    ({ verdict, observed, note }) => html`<div>${badge(verdict)} ${observed}<small>${note}</small></div>`,
  );
  return html`<td class="${worstVerdict(cells.map(({ verdict }) => verdict))}">${content}</td>`;
}

function checkpointCells({ matrix }: Receipt): Cell[] {
  return matrix.map((row) => {
    const { checkpoint: column, cluster, verdict, observed, wave } = row;
    return { column, cluster, verdict, observed, wave, note: `expected: ${expectation(row)}` };
  });
}

/** The revision is left out where the observation, just above, has already named it. */
function expectation({ expectedValue, expectedRevision, observed, verdict }: Receipt["matrix"][number]): string {
  if (expectedRevision === "none") return expectedValue === "same content" ? "nothing deployed" : expectedValue;
  const isShown = verdict === "pass" && observed.includes(expectedRevision);
  return [expectedValue, !isShown && expectedRevision].filter(Boolean).join(", at ");
}

function claimCells({ claims }: Receipt): Cell[] {
  return [...groupBy(claims, ({ step, cluster }) => `${step}/${cluster}`).values()].flatMap((group) => {
    const { step, cluster } = group[0] ?? {};
    if (step === undefined || cluster === undefined) return [];
    const verdict = worstVerdict(group.map((claim) => claim.verdict));
    const names = group.filter((claim) => claim.verdict === verdict).map(({ id }) => id.split("/")[1]);
    return [{ column: step, cluster, verdict, observed: counted(names.length, "claim"), note: names.join(", ") }];
  });
}
