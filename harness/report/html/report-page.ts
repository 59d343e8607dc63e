import type { Attempt, Readable } from "../attempt.ts";
import { type Content, markup as html } from "../markup.ts";
import { backgroundTables } from "../tables.ts";
import { caveatsOf, MARKS, NOT_SOUND, runFactsOf, STAND_INS, scenarioOf, toneOf, verdictTextOf } from "../words.ts";
import { claimsSection, failuresSection } from "./claims.ts";
import { matrixSection } from "./matrix.ts";
import { facts, page, tableSection } from "./parts.ts";
import { timelineSection } from "./timeline.ts";

export function htmlReport(attempt: Attempt): string {
  const [scenario, verdict, tone] = [scenarioOf(attempt), verdictTextOf(attempt), toneOf(attempt)];
  const lead =
    attempt.standing === "not sound"
      ? html`<p>${NOT_SOUND}</p><ul>${attempt.problems.map((problem) => html`<li>${problem}</li>`)}</ul>`
      : html`<p>${attempt.receipt.summary}</p>${facts(explainedCaveats(attempt))}`;
  return page(`${scenario}: ${verdict}`, [
    html`<header class="${tone}"><h1><strong>${MARKS[tone]} ${verdict}</strong> ${scenario}</h1>${lead}</header>\n`,
    attempt.standing !== "not sound" && html`<main>${sections(attempt)}</main>`,
  ]);
}

/** A stand-in's name alone does not tell a reader what was not real. */
function explainedCaveats(attempt: Readable): [string, Content][] {
  const notes = attempt.receipt.components.flatMap(({ name, kind, note }) =>
    kind === "stand-in" && note ? [html`<small>${name}: ${note}</small>`] : [],
  );
  return caveatsOf(attempt).map(([label, text]) => [label, label === STAND_INS ? [text, notes] : text]);
}

function sections(attempt: Readable): Content {
  const { receipt } = attempt;
  const { description } = receipt.scenario;
  return [
    description && html`<p class="note">${description}</p>`,
    failuresSection(receipt),
    matrixSection(receipt),
    timelineSection(receipt),
    claimsSection(attempt),
    backgroundTables(receipt).map((table) => tableSection(table)),
    html`<section><h2>Run</h2>${facts(runFactsOf(receipt))}</section>`,
  ];
}
