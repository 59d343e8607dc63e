import { availableParallelism } from "node:os";
import { execa } from "execa";
import type { Receipt } from "../harness/receipt/schema.ts";
import { fleetproof, PILOT_THEN_WIDEN, passedRuns } from "./command.ts";
import { printTable, spread, timed } from "./figures.ts";

export interface TimedRun {
  receipt: Receipt;
  path: string;
  /** Of the whole process. */
  ms: number;
}

/** Runs pilot-then-widen several times, one after another. Every run must pass, with the same digests. */
export async function measurePhases(count: number, out: string): Promise<TimedRun[]> {
  const runs: TimedRun[] = [];
  while (runs.length < count) {
    const started = fleetproof(["run", PILOT_THEN_WIDEN, "--out", out, "--json"]);
    const { ms } = await timed(() => started);
    runs.push(...(await passedRuns(started)).map(({ receipt, path }) => ({ receipt, path, ms })));
  }

  const total = ({ receipt }: TimedRun, part: "waitedMs" | "quietMs"): number =>
    receipt.phases.reduce((sum, phase) => sum + (phase[part] ?? 0), 0);
  const names = runs[0]?.receipt.phases.map(({ name }) => name) ?? [];
  printTable(
    `pilot-then-widen: ${count} runs, all passed`,
    ["Phase", "Median (range)"],
    [
      ...names.map((name, index) => [name, spread(runs.map(({ receipt }) => receipt.phases[index]?.durationMs ?? 0))]),
      ["Whole process", spread(runs.map(({ ms }) => ms))],
      ["Waiting on Sveltos", spread(runs.map((run) => total(run, "waitedMs")))],
      ["Quiet windows", spread(runs.map((run) => total(run, "quietMs")))],
      ["Neither", spread(runs.map((run) => run.ms - total(run, "waitedMs") - total(run, "quietMs")))],
    ],
  );
  printDigests(runs);
  return runs;
}

/** Ten at a time, with a busy loop for each core besides. Every run must pass, with the same digests. */
export async function measureUnderLoad(count: number, out: string): Promise<void> {
  const loops = Array.from({ length: availableParallelism() }, () =>
    execa(process.execPath, ["--eval", "for (;;);"], { reject: false }),
  );
  try {
    const runs = await passedRuns(
      fleetproof(["run", PILOT_THEN_WIDEN, "--repeat", String(count), "--jobs", "10", "--out", out, "--json"]),
    );
    const times = spread(runs.map(({ receipt }) => receipt.run.durationMs));
    printTable("pilot-then-widen, every core loaded", ["Passed", "Median (range)"], [[String(runs.length), times]]);
    printDigests(runs);
  } finally {
    for (const loop of loops) loop.kill("SIGKILL");
  }
}

function printDigests(runs: { receipt: Receipt }[]): void {
  const digests = new Set(runs.map(({ receipt }) => digestsOf(receipt)));
  if (digests.size !== 1) throw new Error(`The runs have different digests:\n${[...digests].join("\n")}`);
  console.log(`\nDigests of the plan, and of each revision and its artifact: ${[...digests][0]}`);
}

function digestsOf({ scenario, records }: Receipt): string {
  const revisions = records.flatMap((record) => record.revisions);
  return [
    scenario.digest,
    ...revisions.flatMap(({ digest, published }) => [digest, ...published.map(({ ociDigest }) => ociDigest)]),
  ].join(" ");
}
