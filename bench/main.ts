import { mkdtempSync, readdirSync } from "node:fs";
import { availableParallelism, cpus, tmpdir, totalmem } from "node:os";
import { dirname, join, resolve } from "node:path";
import { Argument, Command } from "commander";
import { counting } from "../harness/cli/options.ts";
import { packagePath } from "../harness/util/package-root.ts";
import { compareWithChainsaw } from "./chainsaw.ts";
import { runTrials } from "./chaos/trials.ts";
import { measureCheck } from "./check.ts";
import { measureGrowth } from "./growth.ts";
import { measureNotice } from "./notice.ts";
import { measurePhases, measureUnderLoad } from "./phases.ts";
import { measureScale } from "./scale.ts";
import { measureSideBySide } from "./side-by-side.ts";
import { measureVerify } from "./verify.ts";

const USUAL = ["phases", "notice", "scale", "verify"];
const ON_REQUEST = ["side-by-side", "loaded", "chaos", "growth", "check"];
const CHAINSAW_RUNS = 3;

const command = new Command("npm run bench --")
  .addArgument(new Argument("[part...]", "what to measure").choices([...USUAL, ...ON_REQUEST]).default(USUAL))
  .addOption(counting("--runs <n>", "of pilot-then-widen").default(10))
  .option("--chainsaw <path>", "with phases: a Chainsaw binary to compare with")
  .option("--seed <text>", "of the chaos trials", "1")
  .parse();
const parts = command.processedArgs[0] as string[];
const { runs, chainsaw, seed } = command.opts<{ runs: number; chainsaw?: string; seed: string }>();
const out = mkdtempSync(join(tmpdir(), "fleetproof-bench-"));

/** For the parts that need a receipt, when the part that makes one was not asked for. */
function committed(scenario: string): string {
  const folder = packagePath(`runs/${scenario}`);
  return join(folder, readdirSync(folder).sort()[0] ?? "", "receipt.yaml");
}

const memory = `${(totalmem() / 1e9).toFixed(0)} GB`;
console.log(
  `${availableParallelism()} cores (${cpus()[0]?.model}), ${memory}, Node ${process.versions.node}. Receipts go to ${out}`,
);
const timedRuns = parts.includes("phases") ? await measurePhases(runs, out) : [];
if (chainsaw && timedRuns.length > 0)
  await compareWithChainsaw(resolve(chainsaw), Math.min(runs, CHAINSAW_RUNS), timedRuns, out);
else if (timedRuns.length > 0) console.log("\nChainsaw was not run: give --chainsaw PATH.");
if (parts.includes("notice")) await measureNotice(out);
const large = parts.includes("scale") ? await measureScale([5, 50], out) : undefined;
const small = (): string => timedRuns[0]?.path ?? committed("pilot-then-widen");
if (parts.includes("verify"))
  await measureVerify({ "pilot-then-widen": small(), "large-fleet, 50 clusters": large ?? committed("large-fleet") });
if (parts.includes("side-by-side")) await measureSideBySide(out);
if (parts.includes("loaded")) await measureUnderLoad(runs, out);
if (parts.includes("growth")) await measureGrowth(out);
if (parts.includes("check")) await measureCheck(out);
if (parts.includes("chaos")) await runTrials(seed, dirname(small()), out);
