import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { readRun } from "../../../harness/receipt/read-run.ts";
import { expectPass, fleetproof, runScenario } from "../../support/run.ts";
import { tempFolder } from "../../support/temp.ts";
import { ENCODED, PASSWORD, scenarioWithSecret } from "./scenario.ts";

test("a run is reproduced from its folder and its secret value alone", async () => {
  const [checkout, cwd] = [tempFolder(), tempFolder()];
  const first = await runScenario(scenarioWithSecret(checkout).scenario);
  expectPass(first);
  cpSync(dirname(first.file), join(cwd, "copy"), { recursive: true });
  for (const folder of [checkout, dirname(first.file)]) rmSync(folder, { recursive: true });

  const asked = await fleetproof(["reproduce", "copy"], { cwd });
  expect(asked).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("Secret default/login: data.password") });

  writeFileSync(join(cwd, "password"), `${PASSWORD}\n`);
  const again = await fleetproof(["reproduce", "copy", "--secret", "password", "--json"], { cwd });
  expect(again.exitCode, again.stdout + again.stderr).toBe(0);
  const { run, matches, mustMatch } = JSON.parse(again.stdout);
  expect({ matches, mustMatch }).toEqual({ matches: true, mustMatch: [] });
  const { receipt } = readRun(join(cwd, run.receipt));
  expect(receipt).toMatchObject({ scenario: first.receipt.scenario, run: { reproduces: first.receipt.run.id } });
  expect(receipt.run.id).not.toBe(first.receipt.run.id);

  const files = readdirSync(join(cwd, "runs"), { recursive: true, withFileTypes: true }).filter((one) => one.isFile());
  const written = files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), "utf8"));
  expect([...written, again.stdout, again.stderr].join()).not.toMatch(new RegExp(`${PASSWORD}|${ENCODED}`));
});
