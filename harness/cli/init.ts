import { type Initialised, initScenario } from "../init/init.ts";
import { printable } from "../util/words.ts";
import { pairsOf } from "./flags.ts";
import { shellWord } from "./shell-word.ts";
import { STATUS } from "./status.ts";

export interface InitCommandOptions {
  out?: string;
  chart?: string[];
  source?: string[];
  json?: boolean;
}

/** Throws InputError and RigError, for the caller to report. */
export async function initCommand(profileFile: string, options: InitCommandOptions): Promise<number> {
  const { out, chart = [], source = [] } = options;
  const written = await initScenario(profileFile, {
    out,
    charts: chart,
    overrides: pairsOf("--source", "NAME=PATH", source),
    progress: (line) => process.stderr.write(`${printable(line)}\n`),
    signal: new AbortController().signal,
  });
  const next = ["fleetproof", "run", written.file, ...source.flatMap((option) => ["--source", option])];
  const summary = summaryOf(written, next.map(shellWord).join(" "));
  process.stdout.write(options.json ? `${JSON.stringify(summary, null, 2)}\n` : textOf(summary));
  return STATUS.pass;
}

type Summary = { scenario: string; lock?: string; clusters: string[]; steps: string[]; notes: string[]; next: string };

function summaryOf({ file, lockFile, outline }: Initialised, next: string): Summary {
  const { clusters, rollouts, drifts, notes } = outline;
  const steps = [...rollouts, ...drifts.filter(({ active }) => active)].map(({ body }) => String(body.name));
  const allNotes = [
    ...drifts.flatMap(({ active, comment }) => (active ? [] : [comment])),
    ...notes.map((note) => `${note}.`),
  ];
  return { scenario: file, lock: lockFile, clusters: clusters.map(({ name }) => name), steps, notes: allNotes, next };
}

function textOf({ scenario, lock, clusters, steps, notes, next }: Summary): string {
  const lines = [
    `Wrote ${scenario}`,
    `  clusters: ${clusters.join(", ")}`,
    `  steps: ${steps.join(", ")}`,
    ...(lock ? [`Pinned its charts in ${lock}`] : []),
    ...notes.map((note) => `Note: ${note}`),
    `Next: ${next}`,
  ];
  return `${lines.map(printable).join("\n")}\n`;
}
