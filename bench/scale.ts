import { mkdtempSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { EVIDENCE_DIRECTORY, RECORDS_FILE } from "../harness/receipt/layout.ts";
import type { Build } from "./builds.ts";
import { passedRuns, runOn } from "./command.ts";
import { printTable, seconds, timed } from "./figures.ts";
import { cpuSecondsOf, memoryOf, peakMemoryOf, processesUsing, serverPid } from "./processes.ts";

/** Reading every process's page tables is not free, so all memory is sampled less often than the harness. */
const OWN_SAMPLE_MS = 100;
const ALL_SAMPLE_MS = 20_000;

type Measured = { receipt: string; figures: Record<string, string> };

/** Runs large-fleet at each size, on each build in turn. Gives the first build's receipt at the last size. */
export async function measureScale(builds: Build[], sizes: number[], out: string): Promise<string> {
  const columns: ({ build: Build; size: number } & Measured)[] = [];
  for (const size of sizes)
    for (const build of builds) columns.push({ build, size, ...(await measureSize(build, size, out)) });
  printTable(
    "large-fleet",
    ["", ...columns.map(({ build, size }) => `${size} clusters, ${build.name}`)],
    Object.keys(columns[0]?.figures ?? {}).map((name) => [name, ...columns.map(({ figures }) => figures[name] ?? "")]),
  );
  console.log(`\nReceipts:\n${columns.map(({ receipt }) => receipt).join("\n")}`);
  return columns.findLast(({ build }) => build === builds[0])?.receipt ?? "";
}

async function measureSize(build: Build, size: number, out: string): Promise<Measured> {
  const state = mkdtempSync(join(out, "state-"));
  const args = ["--fleet-size", String(size), "--out", out];
  const started = runOn(build, "large/large-fleet.yaml", args, { FLEETPROOF_STATE: state });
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
