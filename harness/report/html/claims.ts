import type { EvidenceRecord } from "../../evidence/entries.ts";
import type { ReceiptClaim } from "../../receipt/schema.ts";
import { groupBy } from "../../util/group-by.ts";
import { counted } from "../../util/words.ts";
import type { Readable } from "../attempt.ts";
import { familiesOf, likewise } from "../claim-groups.ts";
import { type Content, markup as html, type Markup } from "../markup.ts";
import type { Failure } from "../page-one/failure.ts";
import { plainClaim } from "../plain-claims.ts";
import { HIDDEN, SEAL, withoutSeals } from "../record/values.ts";
import { seconds } from "../words.ts";
import { badge, folded } from "./parts.ts";

const MAX_ENTRIES = 20;
const MAX_CHARACTERS = 4000;
/** Of the claims that did not pass for one reason. The rest are folded beneath. */
const MAX_IN_VIEW = 4;

export function openClaimsSection(attempt: Readable, { findings, untested }: Failure): Content {
  const each = findings.map(({ claims, follows }) => {
    const rest = claims.slice(MAX_IN_VIEW);
    return html`<div class="finding">${[
      claims.slice(0, MAX_IN_VIEW).map((claim) => claimDetails(claim, attempt)),
      rest.length > 0 && folded(`Likewise: ${counted(rest.length, "claim")}`, families(rest, attempt)),
      follows.length > 0 &&
        folded(`Following from that: ${counted(follows.length, "claim")}`, families(follows, attempt)),
    ]}</div>\n`;
  });
  const notRun =
    untested.length > 0 &&
    html`<details><summary>Not run: ${counted(untested.length, "claim")}</summary>${families(untested, attempt)}</details>`;
  return (
    findings.length + untested.length > 0 &&
    html`<section id="open-claims"><h2>Claims that did not pass</h2>${each}${notRun}</section>\n`
  );
}

export function passedClaimsSection(attempt: Readable): Content {
  const steps = [...groupBy(attempt.receipt.claims, ({ step }) => step)].flatMap(([step, claims]) => {
    const passed = claims.filter(({ verdict }) => verdict === "pass");
    if (passed.length === 0) return [];
    return html`<details class="step"><summary><b>${step}</b>: ${passed.length} of ${counted(claims.length, "claim")}</summary>
${families(passed, attempt)}</details>\n`;
  });
  return (
    steps.length > 0 &&
    html`<section id="claims"><h2>Claims that passed</h2><p class="note screen">Open a step to see its claims, and a claim to see its evidence.</p>\n${steps}</section>\n`
  );
}

function families(claims: ReceiptClaim[], attempt: Readable): Content {
  return familiesOf(claims).map((family) => {
    const details = family.map((claim) => claimDetails(claim, attempt));
    if (family.length === 1) return details;
    return html`<details class="family"><summary>${badge(family[0].verdict)} ${plainClaim(family[0])}${likewise(family)}</summary>${details}</details>\n`;
  });
}

/** A claim that passed shows only its sentence until it is opened. */
function claimDetails(claim: ReceiptClaim, attempt: Readable): Markup {
  const { id, verdict, says, expected, observed, standIns } = claim;
  const line = (label: string, text: string): Markup =>
    html`<span class="line"><b>${label}</b> ${withoutSeals(text)}</span>`;
  const finding = [line("Expected", expected), line("Observed", observed)];
  return html`<details class="claim ${verdict}" id="claim:${id}"><summary>${badge(verdict)} ${plainClaim(claim)}${verdict !== "pass" && finding}</summary>
<div>${verdict === "pass" && finding}${standIns.length > 0 && line("Stand-ins", standIns.join(", "))}${line("In the receipt", `${id}: ${says}`)}</div>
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
  const json = JSON.stringify(entry).replace(SEAL, HIDDEN);
  const text = json.length > MAX_CHARACTERS ? `${json.slice(0, MAX_CHARACTERS)}…` : json;
  return html`<tr><th scope="row">line ${seq}<br><small>${seconds(t)}</small></th><td><pre>${text}</pre></td></tr>`;
}
