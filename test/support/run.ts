import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { execa } from "execa";
import { expect } from "vitest";
import { readRun } from "../../harness/receipt/read-run.ts";
import { packagePath } from "../../harness/util/package-root.ts";
import { tempFolder } from "./temp.ts";

/** `.ci/run` has just built it, and the build starts in half the time. */
export const MAIN = process.env.FLEETPROOF_TEST_BUILD
  ? [packagePath("dist/cli/main.js")]
  : ["--import", `file://${packagePath("node_modules/tsx/dist/loader.mjs")}`, packagePath("harness/cli/main.ts")];

/** Starts the command line as a user would. It never rejects: look at `exitCode`. */
export function fleetproof(args: string[], options: { cwd?: string; env?: Record<string, string | undefined> } = {}) {
  return execa(process.execPath, [...MAIN, ...args], { cwd: packagePath(""), reject: false, ...options });
}

/** Runs one scenario through the command line, and verifies its receipt. Fails the test if there is none. */
export async function runScenario(file: string, args: string[] = [], options: Parameters<typeof fleetproof>[1] = {}) {
  const { exitCode, stdout, stderr } = await fleetproof(
    ["run", file, "--out", tempFolder(), "--json", ...args],
    options,
  );
  const [summary] = stdout ? JSON.parse(stdout) : [];
  if (!summary?.receipt) throw new Error(`There is no receipt; exit status ${exitCode}\n${stderr}`);
  const run = readRun(summary.receipt);
  const ids = (verdict: string) => run.receipt.claims.filter((claim) => claim.verdict === verdict).map(({ id }) => id);
  return {
    ...run,
    status: exitCode,
    stderr,
    summary,
    file: summary.receipt as string,
    passed: ids("pass"),
    failed: ids("fail"),
    claim(id: string) {
      const found = run.receipt.claims.find((claim) => claim.id === id);
      if (!found) throw new Error(`There is no claim ${id} among ${run.receipt.claims.map((claim) => claim.id)}`);
      return found;
    },
  };
}

export function expectPass({ status, receipt, stderr }: Awaited<ReturnType<typeof runScenario>>): void {
  expect({ status, verdict: receipt.verdict }, stderr).toEqual({ status: 0, verdict: "pass" });
}

export function textOfFiles(folder: string): string {
  const files = (readdirSync(folder, { recursive: true }) as string[]).map((file) => join(folder, file));
  return files.flatMap((file) => (statSync(file).isFile() ? [readFileSync(file, "utf8")] : [])).join("\n");
}

type Edit = [from: string | RegExp, to: string];

/**
 * Copies `scenarios/` and `manifests/`, edits the copies, and gives the path of the copied scenario.
 * Edits are by path from the project's root. A string replaces a whole file, or adds one.
 */
export function variantOf(scenario: string, edits: Record<string, Edit[] | string>): string {
  const root = tempFolder();
  for (const folder of ["scenarios", "manifests"]) cpSync(packagePath(folder), join(root, folder), { recursive: true });
  for (const [path, change] of Object.entries(edits)) {
    const file = join(root, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, typeof change === "string" ? change : change.reduce(applyEdit, readFileSync(file, "utf8")));
  }
  return join(root, scenario);
}

function applyEdit(text: string, [from, to]: Edit): string {
  const edited = text.replace(from, to);
  if (edited === text) throw new Error(`The edit of ${from} changed nothing`);
  return edited;
}
