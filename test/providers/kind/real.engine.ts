// The command line, on a real engine. Images are chosen as for any run: by the settings file or the environment.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { execa } from "execa";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { readRun } from "../../../harness/receipt/read-run.ts";
import { serve } from "../../support/registry.ts";
import { fleetproof as commandLine } from "../../support/run.ts";
import { tempFolder } from "../../support/temp.ts";

const PATIENTLY = { timeout: 10 * 60_000, interval: 100 };
/** For a machine that cannot download Sveltos's manifest. */
const MANIFEST = process.env.FLEETPROOF_TEST_SVELTOS_MANIFEST;

let state: string;
let before: string[];

const docker = async (...args: string[]) => (await execa("docker", args)).stdout.split("\n").filter(Boolean);
const held = async () => [...(await docker("ps", "--all", "--quiet")), ...(await docker("volume", "ls", "--quiet"))];
const made = async () => (await held()).filter((id) => !before.includes(id));

function fleetproof(...args: string[]) {
  const started = commandLine(args, { env: { FLEETPROOF_STATE: state } });
  started.stderr.pipe(process.stderr, { end: false });
  return started;
}

function mainProof(...args: string[]) {
  const source = MANIFEST ? ["--source", `sveltos=${MANIFEST}`] : [];
  return fleetproof(
    "run",
    "scenarios/pilot-then-widen.yaml",
    "--provider=kind",
    "--json",
    "--out",
    tempFolder(),
    ...source,
    ...args,
  );
}

beforeEach(async () => {
  [state, before] = [tempFolder(), await held()];
});
afterEach(async () => {
  expect(await made(), "containers and volumes that are left").toEqual([]);
});

test("the main proof passes with no stand-in, and its receipt verifies", async () => {
  const { exitCode, stdout } = await mainProof();
  expect(exitCode).toBe(0);
  const [{ receipt: file }] = JSON.parse(stdout);
  const { receipt } = readRun(file);
  expect(receipt.standIns).toEqual([]);
  const ran = receipt.components.filter(({ digest }) => digest.startsWith("sha256:")).map(({ name }) => name);
  expect(ran).toEqual(expect.arrayContaining(["kubernetes", "addon-controller", "drift-detection-manager", "pause"]));
  expect((await fleetproof("verify", file)).exitCode).toBe(0);
});

test("a pull that fails in the middle of a step exits 3, with the image and the remedy", async ({ onTestFinished }) => {
  const limited = await serve((_, response) => {
    response
      .writeHead(429)
      .end(JSON.stringify({ errors: [{ code: "TOOMANYREQUESTS", message: "pull limit reached" }] }));
  });
  onTestFinished(limited.stop);
  const agent = "docker.io/projectsveltos/drift-detection-manager";
  const { exitCode, stdout } = await mainProof(
    `--image=${agent}=limited.invalid/agent:1`,
    `--image-mirror=limited.invalid=${limited.url}`,
  );
  expect(exitCode).toBe(3);
  const { receipt } = readRun(JSON.parse(stdout)[0].receipt);
  expect(receipt.run.reason).toMatch(new RegExp(`^Could not pull the image ${agent}.*rate limit.*--image-mirror`));
  expect(receipt.claims.filter(({ verdict }) => verdict === "fail")).toEqual([]);
});

test.each(["SIGINT", "SIGKILL"] as const)("%s while a node's volume is being filled leaves nothing", async (signal) => {
  const events = execa("docker", ["events", "--since=0s", "--filter=type=volume", "--filter=event=create"], {
    reject: false,
  });
  const run = mainProof();
  await Promise.race([events.iterable().next(), run]);
  run.kill(signal);
  events.kill();
  expect((await run).exitCode).toBe(signal === "SIGINT" ? 130 : undefined);
  await vi.waitFor(() => expect(readdirSync(join(state, "live"))).toEqual([]), PATIENTLY);
  // Nothing announces a container that does not come, and a create that was still going on would take seconds.
  await delay(20_000);
});
