import type { Attempt } from "../attempt.ts";
import { type Content, markup as html, type Markup } from "../markup.ts";
import type { Line } from "../page-one/line.ts";
import { type PageOne, pageOneOf } from "../page-one/page-one.ts";
import { type Length, leavesIn, type Phrase } from "../phrase.ts";
import { MARKS, NOT_SOUND, scenarioOf, toneOf, verdictTextOf } from "../words.ts";

/** `whole` is given where the rest of the report follows, so that there are claims to link to. */
export function htmlPageOne(attempt: Attempt, whole?: PageOne): Markup {
  const tone = toneOf(attempt);
  const header = (body: Content): Markup =>
    html`<header class="${tone}"><h1><strong>${MARKS[tone]} ${verdictTextOf(attempt)}</strong> ${scenarioOf(attempt)}</h1>${body}</header>\n`;
  if (attempt.standing === "not sound")
    return header(html`<p>${NOT_SOUND}</p><ul>${attempt.problems.map((problem) => html`<li>${problem}</li>`)}</ul>`);
  const { lead, caveats, sections } = whole ?? pageOneOf(attempt);
  return html`${header(html`<p>${phrase(lead, "short")}</p>${lineList(caveats, "short")}`)}${sections.map(
    ({ id, title, lines }) =>
      html`<section class="${id}"><h2>${title}</h2>${lineList(lines, "short", whole !== undefined)}</section>\n`,
  )}`;
}

export function lineList(lines: Line[], length: Length, hasClaims = false): Markup {
  const item = ({ label, text, claim }: Line): Markup =>
    html`<div><dt>${claim && hasClaims ? html`<a href="#claim:${claim}">${label}</a>` : label}</dt><dd>${phrase(text, length)}</dd></div>\n`;
  return html`<dl>${lines.map(item)}</dl>`;
}

function phrase(parts: Phrase, length: Length): Content {
  return leavesIn(parts, length).map((leaf) => {
    if (typeof leaf === "string") return leaf;
    return "code" in leaf ? html`<code>${leaf.code}</code>` : html`<b>${leaf.strong}</b>`;
  });
}
