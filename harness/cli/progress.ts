import { createLogUpdate } from "log-update";
import type { JudgedClaim } from "../claims/claim.ts";
import { isPluginRunning } from "../clients/kube/plugin-cache.ts";
import type { RunEvent } from "../runner/options.ts";
import { type JobResult, type ManyOptions, runMany } from "../runner/run-many.ts";
import type { Job } from "../runner/types.ts";
import { groupBy } from "../util/group-by.ts";
import { counted, printable } from "../util/words.ts";

const REDRAW_MS = 250;
/** Without a terminal, a wait is mentioned this often, so that a log shows what a slow step is waiting for. */
const REMIND_MS = 15_000;
const MAX_CLAIMS_SHOWN = 12;

/** Runs jobs, with progress on standard error: plain lines, and on a terminal a live line for each run below them. */
export async function runShowingProgress(jobs: Job[], options: Omit<ManyOptions, "onEvent">): Promise<JobResult[]> {
  const live =
    process.stderr.isTTY && process.env.TERM !== "dumb" && !process.env.CI
      ? createLogUpdate(process.stderr, { showCursor: true })
      : undefined;
  const labels = labelsOf(jobs);
  const running = new Map<Job, { began: number; doing: string }>();
  const lineOf = (job: Job, text: string): string => {
    const seconds = (performance.now() - (running.get(job)?.began ?? performance.now())) / 1000;
    return printable(`${labels.get(job)} ${seconds.toFixed(1).padStart(6)}s  ${text}`);
  };
  const print = (job: Job, text: string): void => {
    live?.clear();
    process.stderr.write(`${lineOf(job, text)}\n`);
  };
  const showState = (): void => {
    // A redraw would erase a credential plugin's prompt.
    if (live && isPluginRunning()) return;
    const width = Math.max(20, (process.stderr.columns || 80) - 1);
    if (live) live([...running].map(([job, { doing }]) => lineOf(job, doing).slice(0, width)).join("\n"));
    else for (const [job, { doing }] of running) if (doing.startsWith("waiting")) print(job, doing);
  };
  const timer = setInterval(showState, live ? REDRAW_MS : REMIND_MS);
  try {
    return await runMany(jobs, {
      ...options,
      onEvent(job, event) {
        running.set(job, { began: running.get(job)?.began ?? performance.now(), doing: doingOf(event) });
        for (const line of linesOf(event)) print(job, line);
      },
      onResult(ended) {
        if ("result" in ended) print(ended.job, ended.result.receipt.verdict);
        running.delete(ended.job);
        live?.clear();
        options.onResult?.(ended);
      },
    });
  } finally {
    clearInterval(timer);
    live?.clear();
  }
}

function labelsOf(jobs: Job[]): Map<Job, string> {
  const labels = [...groupBy(jobs, ({ plan, sabotage }) => sabotage?.name ?? plan.name)].flatMap(([name, same]) =>
    same.map((job, index) => ({ job, label: same.length > 1 ? `${name} #${index + 1}` : name })),
  );
  const width = Math.max(...labels.map(({ label }) => label.length));
  return new Map(labels.map(({ job, label }) => [job, label.padEnd(width)]));
}

function doingOf(event: RunEvent): string {
  if (event.type === "waiting") return `waiting for ${event.claim}: ${event.observed}`;
  if (event.type === "quiet") return `watching that nothing else happens, for ${Math.ceil(event.ms / 1000)} s`;
  return event.type === "progress" ? event.message : "working";
}

function linesOf(event: RunEvent): string[] {
  if (event.type === "progress") return event.message.split("\n");
  if (event.type === "started") return ["the fleet is up, and being recorded"];
  if (event.type !== "judged") return [];
  const having = (verdict: JudgedClaim["verdict"]): JudgedClaim[] =>
    event.claims.filter((claim) => claim.verdict === verdict);
  const worst = having("fail").length > 0 ? having("fail") : having("inconclusive");
  return [
    `step ${event.step}: ${having("pass").length} of ${counted(event.claims.length, "claim")} passed`,
    ...worst
      .slice(0, MAX_CLAIMS_SHOWN)
      .flatMap(({ verdict, id, expected, observed }) => [
        `  ${verdict}: ${id}`,
        `    expected: ${expected}`,
        `    observed: ${observed}`,
      ]),
    ...(worst.length > MAX_CLAIMS_SHOWN ? [`  and ${worst.length - MAX_CLAIMS_SHOWN} more, in the receipt`] : []),
  ];
}
