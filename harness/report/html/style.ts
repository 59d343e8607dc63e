import { markup as css } from "../markup.ts";

export const STYLE = css`
:root { --ink: #1b2430; --soft: #525c69; --rule: #d3d8df; --wash: #f3f5f8; --pass: #14693a; --fail: #b3261e;
  --inconclusive: #805500; --change: #2b5fa8; }
* { box-sizing: border-box; print-color-adjust: exact; }
body { margin: 0 auto; padding: 24px; max-width: 1120px; color: var(--ink); background: #fff;
  font: 14px/1.45 system-ui, -apple-system, "Segoe UI", sans-serif; overflow-wrap: break-word; }
h1 { margin: 0 0 4px; font-size: 24px; }
h2 { margin: 26px 0 8px; font-size: 17px; break-after: avoid; }
h3 { margin: 18px 0 4px; font-size: 14px; break-after: avoid; }
p { margin: 4px 0 8px; }
code, pre { font: 12px/1.4 ui-monospace, Menlo, Consolas, monospace; }
pre { margin: 0; white-space: pre-wrap; overflow-wrap: anywhere; }
.note { break-after: avoid; }
small, .note { color: var(--soft); font-size: 12px; font-weight: normal; }
.pass { --tone: var(--pass); } .fail { --tone: var(--fail); } .inconclusive { --tone: var(--inconclusive); }
header { padding: 14px 18px; border: 2px solid var(--tone, var(--rule)); border-radius: 6px; }
header.fail { border-width: 5px; } header.inconclusive { border-style: dashed; }
h1 strong { color: var(--tone); text-transform: uppercase; }
.verdict { color: var(--tone); font-weight: 600; white-space: nowrap; }
.verdict.fail { padding: 0 5px; color: #fff; background: var(--tone); border: 1px solid var(--tone); border-radius: 3px; }
.verdict.inconclusive { padding: 0 5px; border: 1px dashed; border-radius: 3px; }
a { color: var(--change); } nav { margin-bottom: 10px; } article { margin-top: 48px; break-before: page; }
dl { margin: 6px 0 8px; }
dl > div { display: grid; grid-template-columns: 190px minmax(0, 1fr); gap: 0 12px; padding: 2px 0; break-inside: avoid; }
dt { font-weight: 600; } dd { margin: 0; } dt, dd, h1, header p, header li, summary { overflow-wrap: anywhere; }
dd code { padding: 1px 4px; background: var(--wash); border-radius: 3px; }
header p { font-size: 15px; } header dl { margin-bottom: 0; color: var(--soft); font-size: 13px; }
header dl > div { grid-template-columns: 170px minmax(0, 1fr); }
.changed dl > div:last-child { margin-top: 4px; padding-top: 6px; border-top: 1px solid var(--rule); }
.went-wrong h2 { color: var(--fail); } header.inconclusive + .went-wrong h2 { color: var(--inconclusive); }
.scrolls { overflow-x: auto; }
table { width: 100%; margin-bottom: 8px; border-collapse: collapse; font-size: 13px; }
th, td { padding: 4px 8px; border-bottom: 1px solid var(--rule); text-align: left; vertical-align: top; }
thead th { background: var(--wash); } tr { break-inside: avoid; }
td.long { overflow-wrap: anywhere; min-width: 14em; } td.short { white-space: nowrap; }
.matrix { table-layout: fixed; } .matrix small { display: block; }
.matrix td.moved { background: #e8f0fc; box-shadow: inset 3px 0 var(--change); }
.mark { margin-left: 6px; font-weight: 600; white-space: nowrap; }
.run { color: var(--tone); font-weight: 600; } .runs td:is(:first-child, :nth-child(2)) { min-width: 7em; } .runs td:last-child { overflow-wrap: anywhere; min-width: 9em; }
.matrix td.fail { outline: 2px solid var(--fail); outline-offset: -2px; }
details { border-top: 1px solid var(--rule); }
summary { position: relative; padding: 6px 0 6px 18px; cursor: pointer; list-style: none; break-inside: avoid; }
summary::before { content: "▸"; position: absolute; left: 2px; } details[open] > summary::before { content: "▾"; }
summary:hover { background: var(--wash); }
details:target::details-content { content-visibility: visible; }
.finding > .printed { margin-left: 18px; }
.line { display: block; color: var(--soft); font-size: 12px; overflow-wrap: anywhere; }
.claim:not(.pass) .line { color: var(--ink); font-size: 13px; }
details > :not(summary) { margin-left: 18px; }
.records { width: calc(100% - 18px); background: var(--wash); } .records th { white-space: nowrap; font-weight: normal; }
svg { display: block; } svg.timeline { width: 100%; min-width: 640px; break-inside: avoid; }
svg text { font-size: 12px; fill: var(--ink); } svg .axis { fill: var(--soft); font-size: 11px; }
svg .band { fill: var(--wash); } svg .rule { stroke: var(--rule); } svg .edge { stroke: var(--soft); stroke-dasharray: 2 3; }
svg .change { fill: var(--change); } svg .approval, svg .delivery { fill: var(--ink); }
svg .drift { fill: #fff; stroke: var(--inconclusive); stroke-width: 2; }
svg .repair { fill: var(--pass); stroke: #fff; } svg .failure { stroke: var(--fail); stroke-width: 3; }
svg .gate-opened { fill: none; stroke: var(--pass); stroke-width: 2; } svg .gate-shut { fill: var(--inconclusive); }
svg .sabotage { fill: var(--fail); stroke: #fff; stroke-width: 0.7; }
svg .pass, svg .fail, svg .inconclusive { fill: var(--tone); }
.legend { display: flex; flex-wrap: wrap; gap: 4px 18px; } .legend span { display: flex; gap: 4px; align-items: center; }
@media (forced-colors: active) { svg { forced-color-adjust: none; background: #fff; } }
@media screen and (max-width: 640px) { body { padding: 12px; } header { padding: 10px 12px; } h1 { font-size: 20px; }
  dl > div { display: block; padding: 4px 0; } summary { padding-block: 10px; }
  .matrix thead, .runs thead { display: none; }
  :is(.matrix, .runs), :is(.matrix, .runs) :is(tbody, tr, th, td) { display: block; overflow-wrap: anywhere; }
  .matrix th, .runs td:first-child { margin-top: 10px; background: var(--wash); font-weight: 600; }
  td[data-column]::before { content: attr(data-column); display: block; color: var(--soft); font-size: 12px; font-weight: 600; }
  .runs td { padding-block: 2px; border: 0; } .runs td[data-column]::before { display: inline; margin-right: 8px; }
  .run { padding: 4px 2px; } }
@media print { body { padding: 0; max-width: none; font-size: 12px; }
  header p { font-size: 13px; } header dl { font-size: 11px; } h2 { margin-top: 16px; font-size: 15px; } code { font-size: 11px; }
  dl > div { grid-template-columns: 140px minmax(0, 1fr); } header dl > div { grid-template-columns: 120px minmax(0, 1fr); }
  nav, .screen, summary::before { display: none; } a { color: inherit; text-decoration: none; }
  summary { padding: 4px 0; } .printed > summary { font-weight: 600; break-after: avoid; }
  .printed::details-content { content-visibility: visible; }
  table { font-size: 11px; } .matrix { font-size: 10px; } table small { font-size: 10px; }
  .scrolls { overflow: visible; }
  svg.timeline { min-width: 0; } td.long { min-width: 8em; } }
@page { margin: 14mm; }
`;
