import { join } from "node:path";
import { execa, type ResultPromise } from "execa";
import { type Run, readRun } from "../harness/receipt/read-run.ts";
import { packagePath } from "../harness/util/package-root.ts";
import type { Build } from "./builds.ts";

export const PILOT_THEN_WIDEN = packagePath("scenarios/pilot-then-widen.yaml");

export type Started = ResultPromise<{ reject: false }>;

/** Starts the compiled command, as a user has it. */
export function fleetproof(args: string[], env: Record<string, string> = {}, cwd = "."): Started {
  return execa(process.execPath, [packagePath("dist/cli/main.js"), ...args], { env, cwd, reject: false });
}

/** Starts `run --json` on one of a build's own scenarios. */
export function runOn({ root }: Build, scenario: string, args: string[], env: Record<string, string> = {}): Started {
  const command = [join(root, "dist/cli/main.js"), "run", join(root, "scenarios", scenario), "--json", ...args];
  return execa(process.execPath, command, { env, reject: false });
}

/** The receipts of a `run --json` that must have passed. */
export async function passedRuns(started: Started): Promise<(Run & { path: string })[]> {
  const { exitCode, stdout, stderr } = await started;
  if (exitCode !== 0) throw new Error(`A run that should pass exited with ${exitCode}:\n${stderr}\n${stdout}`);
  return (JSON.parse(stdout) as { receipt?: string }[]).flatMap(({ receipt }) =>
    receipt ? [{ ...readRun(receipt), path: receipt }] : [],
  );
}
