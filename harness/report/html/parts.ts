import type { Verdict } from "../../claims/claim.ts";
import { type Content, markup as html, type Markup } from "../markup.ts";
import type { Table } from "../tables.ts";
import { MARKS } from "../words.ts";
import { STYLE } from "./style.ts";

/** One file, with no script, that may load nothing. */
export function page(title: string, body: Content): string {
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
<style>${STYLE}</style>
</head>
<body>
${body}
</body>
</html>
`.source;
}

export function badge(verdict: Verdict): Markup {
  return html`<span class="verdict ${verdict}">${MARKS[verdict]} ${verdict}</span>`;
}

/** It opens on paper, and when a link leads to it. */
export function folded(summary: string, body: Content, id?: string): Markup {
  return html`<details class="printed"${id && html` id="${id}"`}><summary>${summary}</summary>${body}</details>\n`;
}

export function tableBody({ note, columns, rows }: Table): Markup {
  return html`${note && html`<p class="note">${note}</p>`}
<div class="scrolls"><table><thead><tr>${columns.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead><tbody>
${rows.map((row) => html`<tr>${row.map(cell)}</tr>\n`)}</tbody></table></div>`;
}

/** A digest may break anywhere; a name or a time should not break at all. */
function cell(text: string): Markup {
  if (/\S{32}/.test(text)) return html`<td class="long">${text}</td>`;
  return /^(.{0,16}|\S{0,24})$/.test(text) ? html`<td class="short">${text}</td>` : html`<td>${text}</td>`;
}
