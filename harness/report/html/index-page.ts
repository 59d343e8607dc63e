import type { Attempt } from "../attempt.ts";
import { type Content, markup as html, type Markup } from "../markup.ts";
import { type AddressOf, type Cell, type LinkedTable, overviewOf } from "../runs/overview.ts";
import { pageNames } from "../runs/page-names.ts";
import { type Series, startOf } from "../runs/series.ts";
import { MARKS, moment, receiptOf, seconds, toneOf, verdictTextOf } from "../words.ts";
import { htmlPageOne } from "./page-one.ts";
import { folded, page, tableBody } from "./parts.ts";

const BAR_HEIGHT = 48;
const PITCH = 18;

/** With no reports elsewhere to link to, it holds page one of each. */
export function htmlIndex(attempts: Attempt[], elsewhere?: AddressOf): string {
  const { title, lead, tables, histories, figures } = overviewOf(attempts);
  const names = pageNames(attempts);
  const addressOf: AddressOf = elsewhere ?? ((attempt) => `#${names.get(attempt)}`);
  return page(title, [
    html`<header><h1>${title}</h1><p>${lead}</p></header>\n`,
    tables.map((one) => html`<section><h2>${one.title}</h2>${linkedTable(one, addressOf)}</section>\n`),
    html`<section><h2>History</h2>${histories.map(({ series, table }) =>
      folded(table.title, [series.attempts.length > 1 && timesChart(series), linkedTable(table, addressOf)]),
    )}</section>\n`,
    html`<section><h2>${figures.title}</h2>${tableBody(figures)}</section>\n`,
    !elsewhere && [...names].map(([attempt, name]) => html`<article id="${name}">${htmlPageOne(attempt)}</article>\n`),
  ]);
}

function linkedTable({ note, columns, rows }: LinkedTable, addressOf: AddressOf): Markup {
  const item = (one: Cell[number]): Content => {
    if (typeof one === "string") return html`${one} `;
    const about = `${verdictTextOf(one.to)}, ${moment(startOf(one.to))}`;
    return html`<a class="run ${toneOf(one.to)}" href="${addressOf(one.to)}" title="${about}">${one.text}</a> `;
  };
  const row = (cells: Cell[]): Markup =>
    html`<tr>${cells.map((cell, index) => html`<td data-column="${columns[index]}">${cell.map(item)}</td>`)}</tr>\n`;
  return html`${note && html`<p class="note">${note}</p>`}<table class="runs"><thead><tr>${columns.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
<tbody>${rows.map(row)}</tbody></table>`;
}

/** A bar for each attempt, oldest first, as tall as the run was long. */
function timesChart({ attempts }: Series): Markup {
  const timeOf = (attempt: Attempt): number => receiptOf(attempt)?.run.durationMs ?? 0;
  const longest = Math.max(1, ...attempts.map(timeOf));
  const bars = attempts.map((attempt, index) => {
    const height = Math.max(1, Math.round((BAR_HEIGHT * timeOf(attempt)) / longest));
    return html`<g transform="translate(${index * PITCH})"><title>${verdictTextOf(attempt)}, ${seconds(timeOf(attempt))}</title>
<rect class="${toneOf(attempt)}" y="${BAR_HEIGHT - height}" width="14" height="${height}"/>
<text x="7" y="${BAR_HEIGHT + 14}" text-anchor="middle">${MARKS[toneOf(attempt)]}</text></g>`;
  });
  return html`<div class="scrolls"><svg width="${attempts.length * PITCH}" height="${BAR_HEIGHT + 22}" role="img" aria-label="The time of each attempt">${bars}</svg></div>`;
}
