import { availableParallelism } from "node:os";
import { execa } from "execa";
import type { Receipt } from "../harness/receipt/schema.ts";
import type { Build } from "./builds.ts";
import { fleetproof, PILOT_THEN_WIDEN, passedRuns, runOn } from "./command.ts";
import { printTable, spread, timed } from "./figures.ts";

export interface TimedRun {
  receipt: Receipt;
  path: string;
  /** Of the whole process. */
  ms: number;
}

/**
 * Runs pilot-then-widen several times on each build, in turn, so that a change in the machine's speed meets all alike.
 * Every run must pass, and a build's runs must have the same digests. Gives the first build's runs.
 */
export async function measurePhases(builds: Build[], count: number, out: string): Promise<TimedRun[]> {
  const columns = builds.map((build) => ({ build, runs: [] as TimedRun[] }));
  for (let round = 0; round < count; round++)
    for (const { build, runs } of columns) {
      const started = runOn(build, "pilot-then-widen.yaml", ["--out", out]);
      const { ms } = await timed(() => started);
      runs.push(...(await passedRuns(started)).map(({ receipt, path }) => ({ receipt, path, ms })));
    }

  const total = ({ receipt }: TimedRun, part: "waitedMs" | "quietMs"): number =>
    receipt.phases.reduce((sum, phase) => sum + (phase[part] ?? 0), 0);
  const row = (name: string, ms: (run: TimedRun) => number): string[] => [
    name,
    ...columns.map(({ runs }) => spread(runs.map(ms))),
  ];
  const ours = columns[0]?.runs ?? [];
  printTable(
    `pilot-then-widen: median (range) of ${count} runs, all passed`,
    ["Phase", ...builds.map(({ name }) => name)],
    [
      ...(ours[0]?.receipt.phases ?? []).map(({ name }) =>
        row(name, ({ receipt }) => receipt.phases.find((phase) => phase.name === name)?.durationMs ?? 0),
      ),
      row("Whole process", ({ ms }) => ms),
      row("Waiting on Sveltos", (run) => total(run, "waitedMs")),
      row("Quiet windows", (run) => total(run, "quietMs")),
      row("Neither", (run) => run.ms - total(run, "waitedMs") - total(run, "quietMs")),
    ],
  );
  for (const { runs } of columns) printDigests(runs);
  return ours;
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
