import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { verifyCommand } from "../../harness/cli/verify.ts";
import { historyOf } from "../../harness/evidence/history.ts";
import { demandsOf } from "../../harness/receipt/policy.ts";
import { readPolicy } from "../../harness/receipt/policy-file.ts";
import { readRun } from "../../harness/receipt/read-run.ts";
import { signReceipt } from "../../harness/receipt/sign.ts";
import { alteredRun, captured, committedRun, copyOfRun, JUDGE_1_RUN, keyPair, leak } from "../support/receipts.ts";
import { tempFolder } from "../support/temp.ts";

const { receipt, plan, records } = readRun(committedRun());
const claims = receipt.claims.map(({ id }) => id);

function policyMisses(receipt, policy, now) {
  const audit = { receipt, plan, history: historyOf(records), hasSigned: () => false, signerIsKnown: false, now };
  return demandsOf(policy, audit).flatMap(({ met, observed }) => (met ? [] : observed));
}

function policyFile(policy, folder = tempFolder()) {
  const file = join(folder, "policy.yaml");
  writeFileSync(file, typeof policy === "string" ? policy : stringify(policy));
  return file;
}

const verify = (run, policy, folder?) =>
  captured(() => verifyCommand([run.folder], { policy: policyFile(policy, folder) }));
const missed = (cause) => ({ status: 4, stdout: expect.stringContaining(cause) });

test("a policy's key is a path from the policy, or the key itself", async () => {
  const [run, mine] = [copyOfRun(), keyPair()];
  const policy = { key: "key.pub", claims, scenarioDigest: receipt.scenario.digest, maxAge: "99999d" };
  expect(await verify(run, policy, dirname(mine.pub))).toMatchObject(missed("key: it has not signed"));
  signReceipt(run.receipt, mine.key);
  expect(await verify(run, policy, dirname(mine.pub))).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/policy +met\n/),
  });
  expect((await verify(run, { key: readFileSync(mine.pub, "utf8") })).status).toBe(0);
});

test("a policy with no key is met, with a warning", async () => {
  expect(await verify(copyOfRun(), { claims })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("anybody could"),
  });
});

test("a weakened scenario does not pass for the real one", async () => {
  const weakened = alteredRun(({ plan, records }) => {
    const dropped = plan.steps.pop();
    const from = records.findIndex(({ name }) => name === `step:${dropped.name}`);
    records.splice(from, records.findLastIndex(({ type }) => type === "phase") - from);
  });
  expect(readRun(weakened.folder).receipt.verdict).toBe("pass");
  expect(await verify(weakened, { scenarioDigest: receipt.scenario.digest })).toMatchObject(missed("scenarioDigest:"));
  expect(await verify(weakened, { claims })).toMatchObject(missed("is not in the receipt"));
});

test("a failed claim, stand-ins and sabotage each miss", async () => {
  expect(await verify(alteredRun(leak), { claims })).toMatchObject(missed("has the verdict fail"));
  expect(await verify(copyOfRun(), { noStandIns: true })).toMatchObject(missed(receipt.standIns[0]));
  const sabotaged = alteredRun(({ records }) => Object.assign(records[0], { sabotage: { name: "x", does: "y" } }));
  expect(await verify(sabotaged, { claims })).toMatchObject(missed("no policy accepts"));
});

test("no stand-ins is met on kind, but not by striking them from an embedded run", () => {
  const bare = { ...receipt, standIns: [] };
  expect(policyMisses(bare, { noStandIns: true }, 0)).toHaveLength(1);
  expect(policyMisses({ ...bare, run: { ...receipt.run, provider: "kind" } }, { noStandIns: true }, 0)).toEqual([]);
});

test("the maximum age is missed by an old run, and by one from the future", () => {
  const policy = readPolicy(policyFile({ maxAge: "2d" }));
  const after = (hours) => policyMisses(receipt, policy, Date.parse(receipt.run.startedAt) + hours * 3_600_000).join();
  expect(after(48)).toBe("");
  expect(after(49)).toContain("more than 2d ago");
  expect(after(-1)).toContain("in the future");
});

test("a policy reads as a scenario does: anchors, any duration, UTF-16", () => {
  const file = policyFile("");
  writeFileSync(file, Buffer.from("\uFEFFclaims: [&first a, *first]\r\nmaxAge: 1h30m", "utf16le"));
  const policy = readPolicy(file);
  expect(policy.claims).toEqual(["a", "a"]);
  const after = (minutes) =>
    policyMisses(receipt, { maxAge: policy.maxAge }, Date.parse(receipt.run.startedAt) + minutes * 60_000);
  expect([after(90).length, after(91).length]).toEqual([0, 1]);
});

test("a least judge is missed by an earlier one", async () => {
  expect(await verify({ folder: JUDGE_1_RUN }, { minJudge: 2 })).toMatchObject(missed("minJudge: judge 1 wrote"));
  expect((await verify({ folder: JUDGE_1_RUN }, { minJudge: 1 })).status).toBe(0);
  expect(
    (
      await verify(
        alteredRun(() => {}),
        { minJudge: 2 },
      )
    ).status,
  ).toBe(0);
});

test.each([
  ["claims: [a]\nnoStandins: true", "policy.yaml:2: noStandins: unknown field"],
  ["maxAge: 30", "policy.yaml:1: maxAge: must be an age"],
  ["maxAge: 0d", "policy.yaml:1: maxAge: must be an age"],
  ["minJudge: 0", "policy.yaml:1: minJudge:"],
  ["claims: []", "policy.yaml:1: claims:"],
  ["key:", "policy.yaml:1: key:"],
  ["noStandIns: false", "requires nothing"],
  ["", "is empty"],
  ["claims: [a", "not valid YAML"],
  ["key: none.pub", "none.pub: no such file"],
])("the policy %j is bad input", async (text, cause) => {
  expect(await verify({ folder: committedRun() }, text)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(cause),
  });
});
