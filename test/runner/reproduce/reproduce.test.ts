import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { reproduceCommand } from "../../../harness/cli/reproduce.ts";
import { readRun } from "../../../harness/receipt/read-run.ts";
import { loadPlan } from "../../../harness/runner/load.ts";
import { jobToReproduce } from "../../../harness/runner/reproduce/job.ts";
import { supplySecrets } from "../../../harness/runner/reproduce/secrets.ts";
import { alteredRun, captured, committedRun, copyOfRun, editReceipt } from "../../support/receipts.ts";
import { tempFolder } from "../../support/temp.ts";
import { PASSWORD, scenarioWithSecret } from "./scenario.ts";

function fileWith(text: string): string {
  const file = join(tempFolder(), "value");
  writeFileSync(file, text);
  return file;
}

describe("a secret value", () => {
  test("is asked for by its place", async () => {
    const { plan } = await loadPlan(scenarioWithSecret(tempFolder()).scenario);
    expect(() => supplySecrets(plan, [])).toThrow(/Secret default\/login: data\.password\n.*--secret FILE/);
  });

  test("is found in its manifest, or bare, with or without a line end", async () => {
    const { scenario, manifest } = scenarioWithSecret(tempFolder());
    const { plan, secrets } = await loadPlan(scenario);
    for (const file of [manifest, fileWith(PASSWORD), fileWith(`${PASSWORD}\r\n`)])
      expect(supplySecrets(plan, [file])).toEqual(secrets);
  });

  test.each(["another", "{ not: [yaml", ""])("that differs is refused, and not quoted: %j", async (text) => {
    const { plan } = await loadPlan(scenarioWithSecret(tempFolder()).scenario);
    expect(() => supplySecrets(plan, [fileWith(text)])).toThrow(
      /value: --secret: no value in it is one that the run used$/,
    );
  });
});

test("the job is the receipt's plan and sources, and names no file", () => {
  const run = readRun(committedRun());
  expect(jobToReproduce(run, [])).toEqual({
    plan: run.plan,
    secrets: new Map(),
    approvals: new Map(run.plan.revisions.map(({ id }) => [id, []])),
    reproduces: { id: run.receipt.run.id, sources: run.receipt.sources, sveltosVersion: "v1.12.0" },
  });
});

test("an unsound receipt is not run", async () => {
  const run = copyOfRun();
  editReceipt(run.receipt, (receipt) => Object.assign(receipt, { summary: "Fine." }));
  const { status, stderr } = await captured(() => reproduceCommand(run.folder, {}, AbortSignal.abort()));
  expect({ status, stderr }).toEqual({ status: 4, stderr: expect.stringContaining("not sound") });
});

test("nor is a sabotaged run, or a plan whose name is a path", () => {
  const sabotaged = alteredRun(({ records }) => Object.assign(records[0], { sabotage: { name: "a@b", does: "c" } }));
  expect(() => jobToReproduce(readRun(sabotaged.folder), [])).toThrow("falsify SCENARIO --only a@b");
  const escaping = alteredRun(({ plan }) => Object.assign(plan, { name: "../elsewhere" }));
  expect(() => jobToReproduce(readRun(escaping.folder), [])).toThrow('could have given the name "../elsewhere"');
});

test("a cluster's name may have dots, but may not be a path", () => {
  const run = readRun(committedRun());
  const jobWith = (name: string) =>
    jobToReproduce({ ...run, plan: { ...run.plan, clusters: [{ ...run.plan.clusters[0], name }] } }, []);
  expect(jobWith("1.eu-west.example.com").plan.clusters[0].name).toBe("1.eu-west.example.com");
  for (const name of ["..", "a/b"]) expect(() => jobWith(name)).toThrow("could have given the name");
});
