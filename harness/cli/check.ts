import { check } from "../check/check.ts";
import { commentOf } from "../check/outcome/markdown.ts";
import { type RunFlags, runOptionsOf } from "./flags.ts";
import { print, tell } from "./print.ts";
import { STATUS } from "./status.ts";

interface Flags extends RunFlags {
  base: string;
  fleet?: string;
  allowRemoval?: string[];
  placeholder?: string[];
  nodeLabels?: string[];
  locked?: boolean;
  timeout?: string;
  writeScenario?: string;
}

export async function checkCommand(paths: string[], flags: Flags, signal: AbortSignal): Promise<number> {
  const { base, fleet, allowRemoval = [], placeholder = [], locked = false, timeout = "2m", writeScenario } = flags;
  const outcome = await check({
    ...{ base, fleet, allowRemoval, locked, timeout, writeScenario, signal },
    paths: paths.length > 0 ? paths : ["."],
    placeholders: placeholder,
    nodeLabels: flags.nodeLabels,
    sveltosVersion: flags.sveltosVersion,
    progress: tell,
    run: runOptionsOf(flags),
    runJobs: async (jobs, options) => (await import("./progress.ts")).runShowingProgress(jobs, options),
  });
  print(flags, outcome, () => commentOf(outcome));
  return STATUS[outcome.verdict];
}
