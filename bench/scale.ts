import { statSync } from "node:fs";
import { dirname, join } from "node:path";
import { EVIDENCE_DIRECTORY, RECORDS_FILE } from "../harness/receipt/layout.ts";
import { packagePath } from "../harness/util/package-root.ts";
import { fleetproof, passedRuns } from "./command.ts";
import { printTable, seconds, timed } from "./figures.ts";
import { cpuSecondsOf, memoryOf, peakMemoryOf, processesUsing, serverPid } from "./processes.ts";

/** Reading every process's page tables is not free, so all memory is sampled less often than the harness. */
const OWN_SAMPLE_MS = 100;
const ALL_SAMPLE_MS = 20_000;

/** Runs large-fleet at each size. Gives the last one's receipt. */
export async function measureScale(sizes: number[], out: string): Promise<string> {
  const columns: Record<string, string>[] = [];
  let receipt = "";
  for (const size of sizes) ({ receipt, figures: columns[columns.length] } = await measureSize(size, out));
  const rows = Object.keys(columns[0] ?? {}).map((name) => [name, ...columns.map((column) => column[name] ?? "")]);
  printTable("large-fleet", ["", ...sizes.map((size) => `${size} clusters`)], rows);
  return receipt;
}

async function measureSize(size: number, out: string): Promise<{ receipt: string; figures: Record<string, string> }> {
  const state = join(out, `state-${size}`);
  const args = [
    "run",
    packagePath("scenarios/large/large-fleet.yaml"),
    "--fleet-size",
    String(size),
    "--out",
    out,
    "--json",
  ];
  const started = fleetproof(args, { FLEETPROOF_STATE: state });
  const harness = started.pid ?? 0;
  const most = { all: 0, cpu: 0, memory: 0, standInCpu: 0, standInMemory: 0 };
  let standIns: number | undefined;
  const sampleOwn = (): void => {
    standIns ??= serverPid(state, "stand-ins");
    most.cpu = Math.max(most.cpu, cpuSecondsOf(harness));
    most.memory = Math.max(most.memory, peakMemoryOf(harness));
    most.standInCpu = Math.max(most.standInCpu, cpuSecondsOf(standIns ?? 0));
    most.standInMemory = Math.max(most.standInMemory, peakMemoryOf(standIns ?? 0));
  };
  const sampleAll = (): void => {
    const pids = new Set([harness, ...processesUsing(state).map(({ pid }) => pid)]);
    most.all = Math.max(
      most.all,
      [...pids].reduce((sum, pid) => sum + memoryOf(pid), 0),
    );
  };
  const timers = [setInterval(sampleOwn, OWN_SAMPLE_MS), setInterval(sampleAll, ALL_SAMPLE_MS)];
  const { ms } = await timed(() => started);
  for (const timer of timers) clearInterval(timer);

  const [run] = await passedRuns(started);
  if (!run) throw new Error("large-fleet wrote no receipt");
  const megabytes = (bytes: number, digits = 0): string => `${(bytes / 1e6).toFixed(digits)} MB`;
  const figures = {
    "Whole process": seconds(ms),
    ...Object.fromEntries(
      run.receipt.phases
        .filter(({ name }) => name.startsWith("step:") || name === "start")
        .map(({ name, durationMs }) => [name, seconds(durationMs)]),
    ),
    "Peak memory, all processes": `${(most.all / 1e9).toFixed(1)} GB`,
    "Harness CPU time": `${most.cpu.toFixed(1)} s`,
    "Harness peak memory": megabytes(most.memory),
    "Stand-ins' CPU time": `${most.standInCpu.toFixed(1)} s`,
    "Stand-ins' peak memory": megabytes(most.standInMemory),
    Evidence: `${run.records.length} records, ${megabytes(statSync(join(dirname(run.path), EVIDENCE_DIRECTORY, RECORDS_FILE)).size, 2)}`,
    Claims: String(run.receipt.claims.length),
  };
  return { receipt: run.path, figures };
}
