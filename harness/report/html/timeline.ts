import { MANAGEMENT } from "../../kube/objects.ts";
import { stepOfPhase } from "../../receipt/derive/phases.ts";
import type { Moment, Receipt } from "../../receipt/schema.ts";
import { groupBy } from "../../util/group-by.ts";
import { type Content, type Markup, markup as svg } from "../markup.ts";
import { seconds } from "../words.ts";

const [WIDTH, LEFT, RIGHT, TOP, BOTTOM] = [1072, 130, 24, 24, 22];
const CHARACTER_WIDTH = 7;
/** No cluster's name has a space. */
const APPROVALS = "approvals ";
const DECISIONS = new Set(["approval", "gate-opened", "gate-shut"]);

/** Each kind of mark has its own shape, so the picture needs no colour. */
const SHAPES = {
  approval: { means: "approved", path: "M0-7l7 7-7 7-7-7z" },
  delivery: { means: "delivered", path: "M-4-6l11 6-11 6z" },
  change: { means: "Sveltos writes, first to last", path: "M-7-4h14v8h-14z" },
  drift: { means: "drift injected", path: "M-6-5h12l-6 11z" },
  repair: { means: "drift repaired", path: "M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0" },
  "gate-opened": { means: "gate opened", path: "M-5 6V-6h10V6" },
  "gate-shut": { means: "gate shut", path: "M-5-6h10V6h-10z" },
  sabotage: { means: "sabotage", path: "M3-8l-8 9h4l-2 7 8-10h-4z" },
  failure: { means: "a claim failed in this step", path: "M-5-5l10 10m0-10l-10 10" },
};

type Step = { name: string; from: number; to: number };
type Mark = Pick<Moment, "atMs" | "untilMs" | "text"> & { kind: keyof typeof SHAPES; lane: string };
type Scale = (ms: number) => number;

/** A lane for each cluster, across the steps. The time before the first and after the last is left out. */
export function timelineSection(receipt: Receipt): Content {
  const steps = receipt.phases.flatMap(({ name, atMs, durationMs }): Step[] => {
    const step = stepOfPhase(name);
    return step === undefined ? [] : [{ name: step, from: atMs, to: atMs + durationMs }];
  });
  const [from, to] = [steps[0]?.from, steps.at(-1)?.to];
  if (from === undefined || to === undefined) return undefined;
  const x: Scale = (ms) => Math.round(LEFT + 8 + ((ms - from) / Math.max(to - from, 1)) * (WIDTH - LEFT - RIGHT - 8));
  const lanes = [APPROVALS, MANAGEMENT, ...receipt.fleet.clusters.map(({ name }) => name)];
  const pitch = lanes.length > 14 ? 17 : 26;
  const floor = TOP + lanes.length * pitch;
  const all = marksOf(receipt, steps);
  const marks = groupBy(all, ({ lane }) => lane);
  return svg`<section id="timeline"><h2>Timeline</h2><div class="scrolls">
<svg class="timeline" viewBox="0 0 ${WIDTH} ${floor + BOTTOM}" role="img" aria-label="What happened on each cluster, over time">
${steps.map((step, index) => band(step, index, x, floor))}${axis(from, to, x, floor)}
${lanes.map((name, index) => lane(name, TOP + (index + 0.5) * pitch, marks.get(name) ?? [], x))}</svg></div>
${legend(all)}</section>\n`;
}

function marksOf({ timeline, claims }: Receipt, steps: Step[]): Mark[] {
  const moments = timeline.flatMap(({ kind, cluster, ...moment }): Mark[] =>
    kind === "refusal" || kind === "publication"
      ? []
      : [{ ...moment, kind, lane: DECISIONS.has(kind) ? APPROVALS : cluster }],
  );
  const failures = claims.flatMap(({ id, verdict, step, cluster = MANAGEMENT }): Mark[] => {
    const atMs = verdict === "fail" ? steps.find(({ name }) => name === step)?.to : undefined;
    return atMs === undefined ? [] : [{ kind: "failure", lane: cluster, atMs, text: `${id} failed` }];
  });
  // Bars first, so that they hide no other mark.
  return [...moments, ...failures].sort((a, b) => Number(b.kind === "change") - Number(a.kind === "change"));
}

function band({ name, from, to }: Step, index: number, x: Scale, floor: number): Markup {
  const width = Math.max(x(to) - x(from), 0);
  return svg`<g><title>${name}: ${seconds(to - from)}</title>
${index % 2 === 0 && svg`<rect class="band" x="${x(from)}" width="${width}" height="${floor}"/>`}
<path class="edge" d="M${x(from)} 0V${floor}"/><text x="${x(from) + 5}" y="16" font-weight="600">${fitted(name, width - 8)}</text></g>\n`;
}

function axis(from: number, to: number, x: Scale, floor: number): Content {
  const rough = Math.max(to - from, 1000) / 10;
  const unit = 10 ** Math.floor(Math.log10(rough));
  const gap = unit * ([1, 2, 5].find((factor) => factor * unit >= rough) ?? 10);
  const ticks = Array.from({ length: 11 }, (_, index) => (Math.ceil(from / gap) + index) * gap).filter(
    (ms) => ms <= to,
  );
  return ticks.map(
    (ms) =>
      svg`<path class="rule" d="M${x(ms)} ${floor}v5"/><text class="axis" x="${x(ms)}" y="${floor + 17}" text-anchor="middle">${ms / 1000} s</text>`,
  );
}

function lane(name: string, y: number, marks: Mark[], x: Scale): Markup {
  const drawn = marks.map(({ kind, atMs, untilMs = atMs, text }) => {
    const path = kind === "change" ? `M0-4h${Math.max(x(untilMs) - x(atMs), 4)}v8H0z` : SHAPES[kind].path;
    return svg`<path class="${kind}" transform="translate(${x(atMs)})" d="${path}"><title>${seconds(atMs)}: ${text}</title></path>`;
  });
  return svg`<g class="lane" transform="translate(0 ${y})"><text x="${LEFT - 8}" y="4" text-anchor="end">${fitted(name, LEFT - 8)}<title>${name}</title></text>
<path class="rule" d="M${LEFT} 0H${WIDTH - RIGHT}"/>${drawn}</g>\n`;
}

function legend(marks: Mark[]): Markup {
  const used = Object.entries(SHAPES).filter(([kind]) => marks.some((mark) => mark.kind === kind));
  const keys = used.map(
    ([kind, { means, path }]) =>
      svg`<span><svg width="18" height="18" viewBox="-9 -9 18 18" aria-hidden="true"><path class="${kind}" d="${path}"/></svg>${means}</span>`,
  );
  return svg`<p class="legend note">${keys}</p>`;
}

/** Cut in the middle, since the names of a group differ at their ends. */
function fitted(name: string, width: number): string {
  const room = Math.floor(width / CHARACTER_WIDTH);
  if (name.length <= room) return name;
  return room < 4 ? "" : `${name.slice(0, Math.ceil((room - 1) / 2))}…${name.slice(-Math.floor((room - 1) / 2))}`;
}
