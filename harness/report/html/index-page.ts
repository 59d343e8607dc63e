import type { Attempt } from "../attempt.ts";
import { attemptsTable, type Series, scenariosTable, seriesOf } from "../index-tables.ts";
import { markup as html, type Markup } from "../markup.ts";
import { MARKS, receiptOf, seconds, toneOf, verdictTextOf } from "../words.ts";
import { page, tableSection } from "./parts.ts";

const BAR_HEIGHT = 48;
const PITCH = 18;

export function htmlIndex(attempts: Attempt[]): string {
  const series = seriesOf(attempts);
  const title = `${attempts.length} fleetproof runs`;
  const passed = series.reduce((sum, one) => sum + one.passed, 0);
  const sabotaged = attempts.filter((one) => receiptOf(one)?.sabotage).length;
  const rest = sabotaged > 0 && `, and ${sabotaged} more were sabotaged on purpose`;
  return page(title, [
    html`<header><h1>${title}</h1><p>${passed} of ${attempts.length - sabotaged} are verified passes${rest}.</p></header>\n`,
    tableSection(scenariosTable(series)),
    series.map((one) => tableSection(attemptsTable(one), one.attempts.length > 1 ? timesChart(one) : undefined)),
  ]);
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
