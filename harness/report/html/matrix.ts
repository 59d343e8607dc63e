import { worstVerdict } from "../../claims/claim.ts";
import type { Readable } from "../attempt.ts";
import { clusterRanges } from "../cluster-names.ts";
import { type Content, markup as html, type Markup } from "../markup.ts";
import { type Cell, CHANGED, type MatrixRow, matrixRows } from "../matrix-rows.ts";
import { plainRevisions } from "../plain-claims.ts";
import { badge } from "./parts.ts";

/** By cluster, the id of the table of its changes. */
type Anchors = ReadonlyMap<string, string>;

/** More columns than this go on in another table, so that a page's width is enough. */
const MAX_COLUMNS = 4;

/** A row for each cluster, and a column for each checkpoint. */
export function matrixSection(attempt: Readable, anchors: Anchors): Content {
  const rows = matrixRows(attempt);
  const order = [
    ...attempt.receipt.matrix.map(({ checkpoint }) => checkpoint),
    ...attempt.receipt.claims.map(({ step }) => step),
  ];
  const used = new Set(rows.flatMap(({ cells }) => cells.map(({ checkpoint }) => checkpoint)));
  const columns = [...new Set(order)].filter((name) => used.has(name));
  const width = Math.ceil(columns.length / Math.ceil(columns.length / MAX_COLUMNS));
  const parts = columns.flatMap((_, index) => (index % width === 0 ? [columns.slice(index, index + width)] : []));
  return (
    rows.length > 0 &&
    html`<section id="matrix"><h2>Matrix</h2><p class="note">Each cluster at each point of the run. A cell is marked if the cluster changed since the column before.</p>
${parts.map((part) => table(part, rows, anchors))}</section>\n`
  );
}

function table(columns: string[], rows: MatrixRow[], anchors: Anchors): Markup {
  const drawn = rows.map(({ clusters, cells }) => {
    const waves = new Set(
      cells.flatMap(({ checkpoint, wave }) => (wave && columns.includes(checkpoint) ? [wave] : [])),
    );
    const about = [cells[0]?.environment, waves.size > 0 && `wave: ${[...waves].join(", ")}`].filter(Boolean);
    const anchor = anchors.get(clusters[0] ?? "");
    const row = columns.map((name) =>
      cellsAt(
        name,
        cells.filter(({ checkpoint }) => checkpoint === name),
        anchor,
      ),
    );
    const names = clusterRanges(clusters).join(", ");
    return html`<tr><th scope="row">${anchor ? html`<a href="#${anchor}">${names}</a>` : names}<small>${about.join("; ")}</small></th>${row}</tr>\n`;
  });
  return html`<table class="matrix"><thead><tr><th scope="col" style="width: 19%">Cluster</th>
${columns.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead><tbody>\n${drawn}</tbody></table>`;
}

function cellsAt(column: string, cells: Cell[], anchor: string | undefined): Markup {
  if (cells.length === 0) return html`<td data-column="${column}"><small>not judged</small></td>`;
  const isChanged = cells.some(({ changed }) => changed);
  const content = cells.map((cell) => {
    const mark = cell.changed && html` <a class="mark" href="#${anchor}">${CHANGED}</a>`;
    const expected = expectation(cell);
    return html`<div>${badge(cell.verdict)}${mark}<br>${plain(cell.observed)}${expected && html`<small>${plain(expected)}</small>`}</div>`;
  });
  return html`<td data-column="${column}" class="${worstVerdict(cells.map(({ verdict }) => verdict))}${isChanged && " moved"}">${content}</td>`;
}

/** What the observation, just above, has already said is left out. */
function expectation({ expectedValue, expectedRevision, observed, verdict }: Cell): string {
  if (!expectedValue && !expectedRevision) return "";
  if (expectedRevision === "none")
    return `expected: ${expectedValue === "same content" ? "nothing deployed" : expectedValue}`;
  const unsaid = [expectedValue, expectedRevision].filter((text) => verdict !== "pass" || !observed.includes(text));
  return unsaid.some(Boolean) ? `expected: ${unsaid.filter(Boolean).join(", at ")}` : "as expected";
}

/** The table of revisions has their digests. */
function plain(text: string): string {
  return plainRevisions(text).replace(/\br(\d+)-[0-9a-f]{12}\b/g, "revision $1");
}
