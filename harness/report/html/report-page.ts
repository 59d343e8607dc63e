import type { Attempt, Readable } from "../attempt.ts";
import { BY_CLUSTER, changesByCluster } from "../cluster-changes.ts";
import { type Content, markup as html } from "../markup.ts";
import { IN_FULL, pageOneOf } from "../page-one/page-one.ts";
import { backgroundTables } from "../tables.ts";
import { runFactsOf, scenarioOf, verdictTextOf } from "../words.ts";
import { openClaimsSection, passedClaimsSection } from "./claims.ts";
import { matrixSection } from "./matrix.ts";
import { htmlPageOne, lineList } from "./page-one.ts";
import { folded, page, tableBody } from "./parts.ts";
import { timelineSection } from "./timeline.ts";

/** `index` is the address of the index that lists it. */
export function htmlReport(attempt: Attempt, index?: string): string {
  return page(`${scenarioOf(attempt)}: ${verdictTextOf(attempt)}`, [
    index && html`<nav><a href="${index}">← All runs</a></nav>\n`,
    attempt.standing === "not sound" ? htmlPageOne(attempt) : sections(attempt),
  ]);
}

function sections(attempt: Readable): Content {
  const { receipt, record } = attempt;
  const pageOne = pageOneOf(attempt);
  const changes = changesByCluster(record).map((group, index) => ({ ...group, id: `changes-${index + 1}` }));
  const anchors = new Map(changes.flatMap(({ clusters, id }) => clusters.map((cluster) => [cluster, id])));
  const facts = runFactsOf(receipt).map(([label, text]) => ({ label, text: [text] }));
  return html`<div id="page-one">${htmlPageOne(attempt, pageOne)}</div>
<main>${[
    pageOne.inFull.length > 0 && folded(IN_FULL, lineList(pageOne.inFull, "long")),
    openClaimsSection(attempt, pageOne.failure),
    matrixSection(attempt, anchors),
    changes.length > 0 &&
      html`<section id="changes"><h2>${BY_CLUSTER}</h2>${changes.map(({ table, id }) => folded(table.title, tableBody(table), id))}</section>\n`,
    timelineSection(receipt),
    passedClaimsSection(attempt),
    html`<section id="run"><h2>Run</h2>${lineList(facts, "long")}
${backgroundTables(receipt).map((table) => folded(table.title, tableBody(table)))}</section>`,
  ]}</main>`;
}
