import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { readRun } from "../../harness/receipt/read-run.ts";
import type { Receipt } from "../../harness/receipt/schema.ts";
import type { Started } from "../command.ts";
import { processesUsing, serverPid } from "../processes.ts";
import { smallDisk } from "./small-disk.ts";
import type { Subject } from "./subjects.ts";

const HANG_MS = 300_000;
const POLL_MS = 100;
const EXIT_STATUS = { pass: 0, fail: 1, inconclusive: 3 };

export interface Fault {
  subject: Subject;
  /** A process by its name in the ledger, or `harness`, or `disk`. */
  part: string;
  /** Without it the part is killed, or the disk filled. */
  stallMs?: number | undefined;
  /** An index into the subject's stages. */
  stage: number;
  /** How far into that stage, from 0 to 1. */
  share: number;
}

export interface Trial extends Fault {
  /** An empty folder of the trial's own. */
  folder: string;
  /** The folder of a finished run. A copy lies in the output folder, and must come through unharmed. */
  earlier: string;
  start(args: string[], env: Record<string, string>): Started;
}

export interface TrialResult {
  moment: string;
  ending: string;
  receipt: Receipt | undefined;
  /** From the fault until the harness had ended and all its processes were gone. */
  ms: number;
  problems: string[];
}

/** Puts one fault into a real run, and says what went wrong because of it. */
export async function runTrial(trial: Trial): Promise<TrialResult> {
  const { subject, part, stallMs, folder, earlier, start } = trial;
  const stage = subject.stages[trial.stage];
  if (!stage) throw new RangeError(`${subject.name} has no stage ${trial.stage}`);
  const afterMs = Math.round(trial.share * stage.ms);
  const state = join(folder, "state");
  const disk = part === "disk" ? await smallDisk(join(folder, "disk")) : undefined;
  const out = disk?.path ?? join(folder, "out");
  const runs = join(out, subject.name);
  copyFiles(earlier, join(runs, "earlier"));

  const harness = start(["run", subject.file, "--out", out], { FLEETPROOF_STATE: state });
  const pidOf = (): number | undefined => (part === "harness" ? harness.pid : serverPid(state, part));
  try {
    await printed(harness, stage.begins);
    await delay(afterMs);
    if (!disk && !(await eventually(() => pidOf() !== undefined))) throw new Error(`${part} never started`);
    const struck = performance.now();
    if (disk) disk.fill();
    else await strike(pidOf() as number, stallMs, harness);

    const ended = await Promise.race([harness, delay(HANG_MS, undefined, { ref: false })]);
    const isClean = await eventually(() => processesUsing(state).length === 0);
    const ms = performance.now() - struck;
    const own = readdirSync(runs).find((id) => id !== "earlier" && existsSync(join(runs, id, "receipt.yaml")));
    // Reading a receipt judges its evidence again.
    const receipt = own === undefined ? undefined : readRun(join(runs, own)).receipt;
    const isKilled = part === "harness" && stallMs === undefined;
    const status = EXIT_STATUS[receipt?.verdict ?? "inconclusive"];
    const problems = [
      !ended && "it hung",
      ended && !isKilled && ended.exitCode !== status && `it exited with ${ended.exitCode}:\n${ended.stderr}`,
      ended?.stderr.includes("fleetproof crashed") && `it crashed:\n${ended.stderr}`,
      receipt ? wrongVerdict(trial, receipt) : !isKilled && !disk && "it wrote no receipt",
      !isClean && `it left ${processesUsing(state).map(({ command }) => command.slice(0, 80))}`,
      filesOf(earlier).some(
        (file) => !readFileSync(join(earlier, file)).equals(readFileSync(join(runs, "earlier", file))),
      ) && "it damaged an earlier run",
    ].filter((problem) => typeof problem === "string");
    const ending = `${ended?.signal ?? `exit ${ended?.exitCode}`}, ${receipt?.verdict ?? "no receipt"}`;
    return { moment: `${afterMs} ms after "${stage.begins}"`, ending, receipt, ms, problems };
  } finally {
    harness.kill("SIGKILL");
    await disk?.remove();
  }
}

async function strike(pid: number, stallMs: number | undefined, harness: Started): Promise<void> {
  process.kill(pid, stallMs === undefined ? "SIGKILL" : "SIGSTOP");
  if (stallMs === undefined) return;
  await Promise.race([harness, delay(stallMs, undefined, { ref: false })]);
  // A run that gave up has killed it.
  if (existsSync(`/proc/${pid}`)) process.kill(pid, "SIGCONT");
}

/** Inconclusive is never wrong. A part that dies in a step allows nothing else, unless the fault had already shown. */
function wrongVerdict({ subject, stallMs, stage }: Fault, { verdict, claims }: Receipt): string | undefined {
  const blamed = claims.find((claim) => claim.verdict === "fail" && claim.step !== subject.failsIn);
  if (blamed) return `a false failure: ${blamed.id}: ${blamed.observed}`;
  const mayPass = subject.failsIn === undefined && (stallMs !== undefined || stage === 0);
  return verdict === "pass" && !mayPass ? "a false pass" : undefined;
}

export function printed(harness: Started, text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    let said = "";
    harness.stderr.on("data", (chunk) => {
      said += chunk;
      if (said.includes(text)) resolve();
    });
    void harness.then(() => reject(new Error(`The run ended before it printed "${text}":\n${said}`)));
  });
}

/** Another's processes cannot be watched, only looked at. */
export async function eventually(condition: () => boolean): Promise<boolean> {
  for (const deadline = performance.now() + HANG_MS; !condition(); await delay(POLL_MS)) {
    if (performance.now() > deadline) return false;
  }
  return true;
}

function filesOf(folder: string, below = ""): string[] {
  return readdirSync(join(folder, below), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesOf(folder, join(below, entry.name)) : [join(below, entry.name)],
  );
}

function copyFiles(from: string, to: string): void {
  for (const file of filesOf(from)) {
    mkdirSync(dirname(join(to, file)), { recursive: true });
    writeFileSync(join(to, file), readFileSync(join(from, file)));
  }
}
