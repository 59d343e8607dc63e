import type { Attempt } from "./attempt.ts";
import { csvIndex, csvReport } from "./csv.ts";
import { htmlIndex } from "./html/index-page.ts";
import { htmlReport } from "./html/report-page.ts";
import { junitReport } from "./junit.ts";
import { markdownIndex } from "./markdown/index-page.ts";
import { markdownReport } from "./markdown/report-page.ts";
import { pageNames } from "./runs/page-names.ts";

const RENDERERS = {
  md: { one: markdownReport, many: markdownIndex },
  csv: { one: csvReport, many: csvIndex },
  html: { one: htmlReport, many: htmlIndex },
  junit: { one: (attempt: Attempt) => junitReport([attempt]), many: junitReport },
};

export type Format = keyof typeof RENDERERS;
export const FORMATS = Object.keys(RENDERERS) as Format[];

/** Those that have links. */
export const SITE_FORMATS = ["html", "md"] as const;

/** One receipt gives its report; several give an index. */
export function renderReport(attempts: Attempt[], format: Format): string {
  const [only, ...others] = attempts;
  return only && others.length === 0 ? RENDERERS[format].one(only) : renderIndex(attempts, format);
}

export function renderIndex(attempts: Attempt[], format: Format): string {
  return RENDERERS[format].many(attempts);
}

/** Each run's report, and last the index that links to them, by the names of their files. */
export function* renderSite(
  attempts: Attempt[],
  format: (typeof SITE_FORMATS)[number],
): Generator<[file: string, text: string]> {
  const names = pageNames(attempts);
  const fileOf = (attempt: Attempt): string => `${names.get(attempt)}.${format}`;
  const index = `index.${format}`;
  for (const attempt of attempts) yield [fileOf(attempt), RENDERERS[format].one(attempt, index)];
  yield [index, RENDERERS[format].many(attempts, fileOf)];
}
