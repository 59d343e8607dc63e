import { type Initialised, initScenario } from "../init/init.ts";
import { pairsOf } from "../util/pairs.ts";
import { printableLines } from "../util/words.ts";
import type { RunFlags } from "./flags.ts";
import { print, shellWord, tell } from "./print.ts";
import { STATUS } from "./status.ts";

type Flags = Pick<RunFlags, "out" | "source" | "locked" | "sveltosVersion" | "json"> & {
  chart?: string[];
  placeholder?: string[];
};

export async function initCommand(profileFile: string, flags: Flags): Promise<number> {
  const { out, locked, chart = [], source = [], placeholder = [] } = flags;
  const written = await initScenario(profileFile, {
    out,
    locked,
    sveltosVersion: flags.sveltosVersion,
    charts: chart,
    placeholders: placeholder,
    overrides: pairsOf("--source", "NAME=PATH", source),
    progress: tell,
    signal: new AbortController().signal,
  });
  const copies = source.filter((option) => written.copies.some((name) => option.startsWith(`${name}=`)));
  const next = ["fleetproof", "run", written.file, ...copies.flatMap((option) => ["--source", option])];
  print(flags, summaryOf(written, next.map(shellWord).join(" ")), textOf);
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
    ...(lock ? [`Pinned its sources in ${lock}`] : []),
    ...notes.map((note) => `Note: ${note}`),
    `Next: ${next}`,
  ];
  return printableLines(lines);
}
