import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { execa } from "execa";
import { expect, test } from "vitest";
import { objectsOfLayer } from "../../harness/artifacts/artifact.ts";
import { packagePath } from "../../harness/util/package-root.ts";
import { programPath } from "../support/programs.ts";
import { LOGIN, startLoginRegistry, writeDockerLogin } from "../support/registry.ts";
import { expectPass, fleetproof, runScenario } from "../support/run.ts";
import { tempFolder } from "../support/temp.ts";
import { observedAt, runWithStrayRevision } from "../support/waves.ts";

const SCENARIO = packagePath("scenarios/env-rollout.yaml");

test.concurrent("a value is promoted wave by wave, and each revision outlives the run", async ({ onTestFinished }) => {
  const registry = await startLoginRegistry();
  onTestFinished(registry.stop);
  const env = { DOCKER_CONFIG: await writeDockerLogin(tempFolder(), registry.host) };
  const run = await runScenario(SCENARIO, ["--registry", `${registry.host}/platform`], { env });

  expectPass(run);
  await expectMatrixAsPlanned(run);
  expect(run.receipt.records[2].promotions[1]).toMatchObject({
    change: "second-replica",
    promotedFrom: expect.stringMatching(/^staging\/r2-/),
    step: "wave-3",
  });
  for (const { checks } of run.receipt.records.flatMap(({ revisions }) => revisions))
    expect(checks.map(({ result }) => result)).toEqual(["pass", "pass", "pass", "pass"]);
  await expectRevisionsIn(registry.host, env, run);
});

test.concurrent("a change that reaches production one wave early fails", async () => {
  const { receipt, why, failed } = await runWithStrayRevision(SCENARIO, {
    during: "wave-2",
    record: "production",
    number: 2,
  });

  expect(receipt.verdict, why).toBe("fail");
  expect(failed).toEqual(expect.arrayContaining(["wave-2/untouched/prod-a", "wave-2/untouched/prod-b"]));
  expect(failed.filter((id) => !/^wave-2\/.*\/prod-[ab]$/.test(id))).toEqual([]);
  expect(receipt.records[2].revisions[1].approvals).toEqual([]);
  expect(observedAt(receipt, "after-wave-2")[2]).toMatch(
    /^prod-a: not run; at the end of wave-2: .*replicas=2.*\(fail\)$/,
  );
});

async function expectMatrixAsPlanned({ receipt }) {
  const { stdout } = await fleetproof(["plan", SCENARIO, "--json"]);
  expect(receipt.matrix).toHaveLength(16);
  expect(receipt.matrix).toMatchObject(JSON.parse(stdout).matrix);
  for (const row of receipt.matrix)
    expect(row.observed).toBe(`${row.expectedRevision}, Provisioned; ${row.expectedValue}`);
}

async function expectRevisionsIn(host, env, { receipt, plan, records, file, stderr }) {
  const crane = await programPath("crane");
  const { lasting, ociDigest } = receipt.records[2].revisions[1].published[0];
  const repository = `${host}/platform/revisions/production`;
  expect(lasting).toBe(`${repository}@${ociDigest}`);

  const pull = (args, options = {}) =>
    execa(crane, args, { env, encoding: "buffer", stripFinalNewline: false, ...options });
  const manifest = Buffer.from((await pull(["manifest", lasting])).stdout);
  expect(`sha256:${createHash("sha256").update(manifest).digest("hex")}`).toBe(ociDigest);
  const layer = await pull(["blob", `${repository}@${JSON.parse(String(manifest)).layers[0].digest}`]);
  expect(await objectsOfLayer(Buffer.from(layer.stdout))).toEqual(plan.revisions.at(-1).objects);

  const tags = await execa(crane, ["ls", repository], { env, lines: true });
  expect(tags.stdout.sort()).toEqual(receipt.records[2].revisions.map(({ name }) => name));
  await expect(pull(["manifest", lasting], { env: { DOCKER_CONFIG: tempFolder() } })).rejects.toThrow(
    /401|UNAUTHORIZED/,
  );
  const written = readFileSync(file, "utf8") + JSON.stringify(records) + stderr;
  expect(written).not.toContain(LOGIN.password);
  expect(written).not.toContain(Buffer.from(`${LOGIN.username}:${LOGIN.password}`).toString("base64"));
}
