import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "../../harness/util/package-root.ts";
import { fleetproof, variantOf } from "../support/run.ts";
import { tempFolder } from "../support/temp.ts";

const SCENARIO = "scenarios/pilot-then-widen.yaml";

test.each([
  [[], "Usage:"],
  [["rnu"], "Did you mean run?"],
  [["run", "--provider", "minikube"], "embedded, kind, kubeconfig"],
  [["run", "--repeat", "0"], "whole number"],
  [["run", SCENARIO, "--source", "kyverno"], "NAME=PATH"],
  [["run", SCENARIO, "--context", "pilot=a"], "--provider kubeconfig"],
  [["run", "absent.yaml"], "absent.yaml: "],
])("%j exits 2", async (args, message) => {
  expect(await fleetproof(args)).toMatchObject({ exitCode: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test("--help exits 0", async () => {
  expect(await fleetproof(["run", "--help"])).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining("--shard"),
  });
});

test("an invalid manifest stops a run before anything starts, with file, line and cause", async () => {
  const scenario = variantOf(SCENARIO, {
    "manifests/addon/pilot.yaml": [["chartVersion: 1.0.0", "chartVersion: 1.10"]],
  });
  const untouched = tempFolder();
  const env = { FLEETPROOF_STATE: untouched, FLEETPROOF_CACHE: untouched };
  const { exitCode, stderr } = await fleetproof(["run", scenario, "--out", untouched], { env });
  expect(exitCode).toBe(2);
  expect(stderr).toMatch(/pilot\.yaml:15: .*"1\.10"/);
  expect(readdirSync(untouched)).toEqual([]);
});

test("a scenario that needs what the provider lacks is refused, or skipped on request, and a skip is no pass", async () => {
  const scenario = variantOf(SCENARIO, { [SCENARIO]: [["timeout: 5m", "requires: [real-nodes]"]] });
  expect(await fleetproof(["run", scenario])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("needs real-nodes"),
  });
  const skipped = await fleetproof([
    "run",
    scenario,
    "--skip-unavailable",
    "--repeat",
    "5",
    "--shard",
    "2/2",
    "--json",
  ]);
  expect(JSON.parse(skipped.stdout).map(({ outcome }) => outcome)).toEqual(["skipped", "skipped"]);
  expect(skipped.exitCode).toBe(3);
});

test("plan prints revisions, digests and the matrix, and needs no program", async () => {
  const { exitCode, stdout } = await fleetproof(["plan", SCENARIO], { env: { PATH: "" } });
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(/addon\/r2-([0-9a-f]{12}), in step widen\n {2}digest {4}sha256:\1/);
  expect(stdout).toMatch(/^pilot +second +staging +widen +none /m);
});

test("with no conda program, the first run says how to get one", async () => {
  const [empty, out] = [tempFolder(), tempFolder()];
  const env = {
    PATH: empty,
    HOME: empty,
    FLEETPROOF_CACHE: join(empty, "cache"),
    MAMBA_EXE: undefined,
    CONDA_EXE: undefined,
  };
  const run = await fleetproof(["run", packagePath(SCENARIO), "--out", out], { env });
  expect(run).toMatchObject({ exitCode: 3, stderr: expect.stringContaining("micromamba") });
});
