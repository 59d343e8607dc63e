import type { EvidenceRecord } from "../../evidence/entries.ts";
import type { Receipt, ReceiptClaim } from "../../receipt/schema.ts";
import { groupBy } from "../../util/group-by.ts";
import { counted, listed } from "../../util/words.ts";
import type { Readable } from "../attempt.ts";
import { type Content, markup as html, type Markup } from "../markup.ts";
import { familyOf, seconds } from "../words.ts";
import { badge } from "./parts.ts";

const MAX_FAILURES = 5;
/** More clusters than this with the same claim and verdict are folded into one line. Failures never are. */
const MAX_UNFOLDED = 4;
const MAX_ENTRIES = 20;
const MAX_CHARACTERS = 4000;

/** The first failures, straight under the verdict. */
export function failuresSection({ claims }: Receipt): Content {
  const failed = claims.filter(({ verdict }) => verdict === "fail");
  const item = ({ id, observed }: ReceiptClaim): Markup =>
    html`<li><a href="#claim:${id}"><code>${id}</code></a> ${observed}</li>`;
  const rest =
    failed.length > MAX_FAILURES && html`<li>and ${failed.length - MAX_FAILURES} more, among the claims</li>`;
  return (
    failed.length > 0 &&
    html`<section><h2>What failed</h2><ul>${failed.slice(0, MAX_FAILURES).map(item)}${rest}</ul></section>\n`
  );
}

export function claimsSection(attempt: Readable): Markup {
  const steps = [...groupBy(attempt.receipt.claims, ({ step }) => step)].map(([step, claims]) => {
    const passed = claims.filter(({ verdict }) => verdict === "pass").length;
    const families = groupBy(claims, (claim) => `${familyOf(claim)} ${claim.verdict}`);
    return html`<h3>${step} <small>${passed} of ${counted(claims.length, "claim")} passed</small></h3>
${[...families.values()].map((family) => folded(family, attempt))}`;
  });
  return html`<section id="claims"><h2>Claims</h2><p class="note">Open a claim to see its evidence.</p>\n${steps}</section>\n`;
}

function folded(family: ReceiptClaim[], attempt: Readable): Content {
  const [first] = family;
  const details = family.map((claim) => claimDetails(claim, attempt));
  if (!first || family.length <= MAX_UNFOLDED || first.verdict === "fail") return details;
  const clusters = listed(family.map(({ cluster, id }) => cluster ?? id));
  return html`<details class="family"><summary>${badge(first.verdict)} <code>${familyOf(first)}</code> on ${family.length} clusters
<span class="line">${clusters}</span><span class="line">The first: ${first.says}</span></summary>${details}</details>\n`;
}

function claimDetails(claim: ReceiptClaim, attempt: Readable): Markup {
  const { id, verdict, says, expected, observed, standIns } = claim;
  return html`<details class="claim ${verdict}" id="claim:${id}"><summary>${badge(verdict)} ${says} <small><code>${id}</code></small>
<span class="line"><b>Expected</b> ${expected}</span><span class="line"><b>Observed</b> ${observed}</span>
${standIns.length > 0 && html`<span class="line"><b>Stand-ins</b> ${standIns.join(", ")}</span>`}</summary>
${evidenceOf(claim, attempt)}</details>\n`;
}

function evidenceOf({ evidence }: ReceiptClaim, { standing, cited }: Readable): Content {
  if (evidence.length === 0) return html`<p class="note">It cites no evidence.</p>`;
  const shown = standing === "verified" ? evidence.slice(-MAX_ENTRIES).flatMap((seq) => cited.get(seq) ?? []) : [];
  const others = evidence.slice(0, evidence.length - shown.length);
  return [
    others.length > 0 && html`<p class="note">Not shown: lines ${others.join(", ")} of evidence/records.jsonl.</p>`,
    shown.length > 0 && html`<table class="records">${shown.map(entryRow)}</table>`,
  ];
}

function entryRow({ seq, t, ...entry }: EvidenceRecord): Markup {
  const json = JSON.stringify(entry);
  const text = json.length > MAX_CHARACTERS ? `${json.slice(0, MAX_CHARACTERS)}…` : json;
  return html`<tr><th scope="row">line ${seq}<br><small>${seconds(t)}</small></th><td><pre>${text}</pre></td></tr>`;
}
