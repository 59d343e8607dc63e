import { mkdtempSync, readdirSync } from "node:fs";
import { availableParallelism, cpus, tmpdir, totalmem } from "node:os";
import { dirname, join, resolve } from "node:path";
import { Argument, Command, InvalidArgumentError } from "commander";
import { counting } from "../harness/cli/options.ts";
import { packagePath } from "../harness/util/package-root.ts";
import { buildCommit, WORKING_TREE } from "./builds.ts";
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
  .option("--against <commit>", "with phases and scale: another commit to measure, in turn with the working tree")
  .option("--sizes <n,...>", "with scale: the numbers of workload clusters", parseSizes, [5, 80])
  .option("--chainsaw <path>", "with phases: a Chainsaw binary to compare with")
  .option("--seed <text>", "of the chaos trials", "1")
  .parse();
const parts = command.processedArgs[0] as string[];
const { runs, against, sizes, chainsaw, seed } = command.opts<{
  runs: number;
  against?: string;
  sizes: number[];
  chainsaw?: string;
  seed: string;
}>();
const out = mkdtempSync(join(tmpdir(), "fleetproof-bench-"));

function parseSizes(text: string): number[] {
  if (!/^[1-9]\d*(,[1-9]\d*)*$/.test(text)) throw new InvalidArgumentError("It must be a list such as 5,80.");
  return text.split(",").map(Number);
}

/** For the parts that need a receipt, when the part that makes one was not asked for. */
function committed(scenario: string): string {
  const folder = packagePath(`runs/${scenario}`);
  return join(folder, readdirSync(folder).sort()[0] ?? "", "receipt.yaml");
}

const memory = `${(totalmem() / 1e9).toFixed(0)} GB`;
console.log(
  `${availableParallelism()} cores (${cpus()[0]?.model}), ${memory}, Node ${process.versions.node}. Receipts go to ${out}`,
);
const builds = [WORKING_TREE, ...(against ? [await buildCommit(against, out)] : [])];
const timedRuns = parts.includes("phases") ? await measurePhases(builds, runs, out) : [];
if (chainsaw && timedRuns.length > 0)
  await compareWithChainsaw(resolve(chainsaw), Math.min(runs, CHAINSAW_RUNS), timedRuns, out);
else if (timedRuns.length > 0) console.log("\nChainsaw was not run: give --chainsaw PATH.");
if (parts.includes("notice")) await measureNotice(out);
const large = parts.includes("scale") ? await measureScale(builds, sizes, out) : undefined;
const small = (): string => timedRuns[0]?.path ?? committed("pilot-then-widen");
if (parts.includes("verify"))
  await measureVerify({ "pilot-then-widen": small(), "large-fleet": large ?? committed("large-fleet") });
if (parts.includes("side-by-side")) await measureSideBySide(out);
if (parts.includes("loaded")) await measureUnderLoad(runs, out);
if (parts.includes("growth")) await measureGrowth(out);
if (parts.includes("check")) await measureCheck(out);
if (parts.includes("chaos")) await runTrials(seed, dirname(small()), out);
