import { readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { loadProvider } from "../../harness/providers/load.ts";
import { loadPlan } from "../../harness/runner/load.ts";
import { needsOf } from "../../harness/runner/needs.ts";
import { findLockFile, readPins } from "../../harness/sources/lock-file.ts";
import { packagePath } from "../../harness/util/package-root.ts";
import { tempFolder } from "../support/temp.ts";

/** A private repository's runner has 8 GB. The rest is for its system, its agent and the container engine. */
const MEMORY_FOR_A_FLEET = 6e9;

const textOf = (file: string): string => readFileSync(packagePath(`.github/${file}`), "utf8");

test("each nightly run fits a private repository's runner, and has every source pinned", async () => {
  const matrix = JSON.parse((await execa(packagePath(".github/list-scenarios.sh"), { cwd: packagePath("") })).stdout);
  const commands = new Set(textOf("workflows/nightly.yml").match(/(?<=fleetproof -- (run|falsify) )[^|\n]+\w/g));
  const runs = [...commands].flatMap((command) => matrix.map(({ file }) => command.replace('"$SCENARIO"', file)));
  expect(runs).toContainEqual(expect.stringMatching(/^scenarios\/kyverno-fleet.yaml .*--provider kind/));
  expect(runs).toContainEqual(expect.stringMatching(/^scenarios\/large\//));
  for (const command of new Set(runs)) {
    const option = (name: string) => new RegExp(`--${name} (\\S+)`).exec(command)?.[1];
    const file = packagePath(command.split(" ")[0]);
    const { plan } = await loadPlan(file, { fleetSize: Number(option("fleet-size")) || undefined });
    const provider = await loadProvider(option("provider") ?? "embedded");
    expect(provider.memoryEstimate(needsOf(plan)), command).toBeLessThan(MEMORY_FOR_A_FLEET);
    const pinOf = readPins(findLockFile(file));
    expect(
      [...plan.sources, ...provider.sources(needsOf(plan))].filter((one) => !pinOf(one)),
      command,
    ).toEqual([]);
  }
});

/** Runs a step of a composite action as GitHub does, with shell functions in place of the programs that it calls. */
function runStep(action: string, name: string, functions: string, env: object = {}, cwd = tempFolder()) {
  const { run } = parse(textOf(`actions/${action}/action.yml`)).runs.steps.find((step) => step.name?.startsWith(name));
  return execa("bash", ["-eo", "pipefail", "-c", `${functions}\n${run}`], { cwd, env });
}

test.each([
  [128, 655360, "sysctl fs.inotify.max_user_instances=512"],
  [1280, 8192, "sysctl fs.inotify.max_user_watches=524288"],
  [1280, 655360, ""],
])("the set-up only raises the inotify limits %d and %d", async (instances, watches, stdout) => {
  const functions = `sudo() { echo "$@"; }
    sysctl() { if [[ $2 == *instances ]]; then echo ${instances}; else echo ${watches}; fi; }`;
  expect(await runStep("set-up", "Raise the inotify", functions)).toMatchObject({ stdout });
});

test.runIf(process.platform === "linux")("a report, which adds itself to the summary, is there once", async () => {
  const cwd = tempFolder();
  const env = { GITHUB_STEP_SUMMARY: join(cwd, "summary"), XDG_STATE_HOME: cwd };
  const functions = `mkdir receipts; touch receipts/receipt.yaml
    npm() { echo report | tee -a "$GITHUB_STEP_SUMMARY"; }`;
  await runStep("publish", "Summarise", functions, env, cwd);
  expect(readFileSync(env.GITHUB_STEP_SUMMARY, "utf8")).toBe("report\n");
});
