import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { signCommand } from "../../harness/cli/sign.ts";
import { verifyCommand } from "../../harness/cli/verify.ts";
import { verify } from "../../harness/index.ts";
import { signReceipt } from "../../harness/receipt/sign.ts";
import { readAttempt } from "../../harness/report/attempt.ts";
import { pageOneOf } from "../../harness/report/page-one/page-one.ts";
import { plainText } from "../../harness/report/phrase.ts";
import { SIGNED_RUN, signedKey } from "../support/approvals.ts";
import {
  alteredRun,
  captured,
  committedRun,
  copyOfRun,
  editFile,
  JUDGE_1_RUN,
  keyPair,
  leak,
} from "../support/receipts.ts";
import { tempFolder } from "../support/temp.ts";

const [platform, security, ci] = [signedKey("platform"), signedKey("security"), signedKey("ci")];

function policyFile(policy: object) {
  const file = join(tempFolder(), "policy.yaml");
  writeFileSync(file, stringify(policy));
  return file;
}

/** The policy's last demand, as `met: …` or `MISSED: …`. */
async function answer(run: string, policy: object) {
  const { demands } = await verify(run, { policy: policyFile(policy) });
  const { met, observed } = demands.at(-1);
  return `${met ? "met" : "MISSED"}: ${observed}`;
}

const withEntry = (entry: object) =>
  alteredRun(({ records }) => records.splice(1, 0, { ...entry, t: records[0].t })).folder;

test("every key that is given must have signed, in whichever order", async () => {
  const [run, a, b, c] = [copyOfRun(), keyPair(), keyPair("ed25519", {}), keyPair()];
  const signed = await captured(() => signCommand(run.folder, { key: [a.key, b.key, a.key] }));
  expect(signed.stdout.match(/signed by key/g)).toHaveLength(2);
  const status = async (...key) => (await captured(() => verifyCommand([run.folder], { key }))).status;
  expect([await status(a.pub, b.pub), await status(c.pub, a.pub), await status(a.pub, c.pub)]).toEqual([0, 4, 4]);
  expect(await verify(run.folder, { key: [c.pub, a.pub] })).toMatchObject({ passed: false });
  await expect(verify(run.folder, { key: [] })).rejects.toThrow("key");
});

test("every policy that is given must be met, and each demand is listed", async () => {
  const policy = [policyFile({ provider: "kind" }), policyFile({ key: ci, minJudge: 2 })];
  const { status, stdout } = await captured(() => verifyCommand([SIGNED_RUN], { policy }));
  expect(status).toBe(4);
  expect(stdout).toMatch(/policy +MISSED\n +MISSED +provider: .*\n +met +key: .*\n +met +minJudge: /);
  expect(stdout).toMatch(/approvals +2 revisions by platform-team, security-team: signed/);
});

test("declared approvals are called declared, and meet no demand for approvals", async () => {
  const policy = policyFile({ approvals: { keys: [platform] } });
  const { status, stdout } = await captured(() => verifyCommand([JUDGE_1_RUN], { policy }));
  expect(status).toBe(4);
  expect(stdout).toMatch(/approvals +2 revisions by platform-team: only declared/);
  expect(stdout).toMatch(/MISSED +approvals: addon\/r1-\w+ has no signed approval/);
});

test("signers are counted, all of them by default", async () => {
  const keys = [ci, platform, security];
  expect(await answer(SIGNED_RUN, { signers: { keys, count: 2 } })).toBe("met: 2 of the 3 keys signed, and 2 must");
  expect(await answer(SIGNED_RUN, { signers: { keys } })).toMatch(/^MISSED/);
  expect((await verify(SIGNED_RUN, { policy: policyFile({ signers: { keys, count: 2 } }) })).passed).toBe(true);
});

test("only the auditor's keys count as approvers, and each revision needs enough", async () => {
  const keys = [platform, security];
  expect(await answer(SIGNED_RUN, { approvals: { keys, count: 1 } })).toMatch(/^met/);
  expect(await answer(SIGNED_RUN, { approvals: { keys } })).toMatch(
    /^MISSED: addon\/r1-\w+ has approvals by 1 of the keys, and needs 2$/,
  );
  // This key signed the receipt, and approved nothing.
  expect(await answer(SIGNED_RUN, { approvals: { keys: [ci] } })).toMatch(/^MISSED: .*r1-.*; .*r2-/);
});

test("an independent approver has not signed the receipt, whose signer must be known", async () => {
  const policy = { approvals: { keys: [platform, security], count: 1 }, independentApprover: true };
  expect(await answer(SIGNED_RUN, { ...policy, key: ci })).toMatch(
    /^MISSED: addon\/r1-\w+ has no approval by a key[^;]*$/,
  );
  const [run, signer] = [copyOfRun(SIGNED_RUN), keyPair()];
  expect(await answer(run.folder, policy)).toMatch(/^MISSED: .*signer is not known/);
  signReceipt(run.receipt, signer.key);
  expect(await answer(run.folder, { ...policy, key: signer.pub })).toMatch(/^met/);
});

test("a provider and a version of Sveltos are those that ran", async () => {
  expect(await answer(JUDGE_1_RUN, { provider: ["kind", "embedded"] })).toMatch(/^met/);
  expect(await answer(JUDGE_1_RUN, { sveltosVersion: "1.12.0" })).toBe("met: v1.12.0 ran");
  expect(await answer(JUDGE_1_RUN, { sveltosVersion: "v1.14.0" })).toBe("MISSED: v1.12.0 ran, not v1.14.0");
  const upgrade = committedRun("sveltos-upgrade");
  expect(await answer(upgrade, { sveltosVersion: "v1.14.0" })).toMatch(/^MISSED/);
  expect(await answer(upgrade, { sveltosVersion: ["v1.12.0", "v1.14.0"] })).toMatch(/^met/);
});

const controller = { type: "component", name: "addon-controller", version: "v1.12.0", digest: "x", kind: "real" };

test.each([{ supplied: true }, { substitution: { asked: "a", ran: "b" } }])(
  "a controller with %j has no known version",
  async (how) => {
    expect(await answer(withEntry({ ...controller, ...how }), { sveltosVersion: "v1.12.0" })).toMatch(
      /^MISSED: .*not known/,
    );
  },
);

test("a substituted image, chart or program misses, and so does a run that cannot tell", async () => {
  const policy = { noSubstitutions: true };
  const source = { type: "source", name: "kyverno", url: "https://example.com/k", digest: "x" };
  expect(await answer(withEntry({ ...source, locked: true }), policy)).toMatch(/^met/);
  expect(await answer(withEntry({ ...source, locked: false }), policy)).toBe("MISSED: kyverno was a local copy");
  const image = (mirrored) => withEntry({ ...controller, substitution: { asked: "a", ran: "b", mirrored } });
  expect(await answer(image(false), policy)).toBe("MISSED: the image b ran in place of a");
  expect(await answer(image(true), policy)).toMatch(/^MISSED: a mirror gave a/);
  expect(await answer(withEntry({ ...controller, supplied: true }), policy)).toMatch(/^MISSED: .*was supplied/);
  expect(await answer(JUDGE_1_RUN, policy)).toMatch(/^MISSED: .*judge 1/);
});

/** A run that kept its audit of deletions, or did not, with more entries in its last step. */
function withLate(entriesOf: (deployment) => object[], keepsDataDeletions = true) {
  return alteredRun(({ records }) => {
    for (const one of records) if (one.type === "cluster") Object.assign(one, { keepsDataDeletions });
    const last = records.findLast((one) => one.kind === "Deployment" && one.deployed);
    const at = records.indexOf(last) + 1;
    const entries = entriesOf(last).map((entry) => ({ t: last.t, cluster: last.cluster, ...entry }));
    const { length } = entries.filter(({ type }) => type !== "action");
    records.splice(at, 0, ...entries);
    for (const one of records.slice(at))
      if (one.type === "barrier" && one.cluster === last.cluster) one.count += length;
  }).folder;
}

const deleting = (deployed: object) =>
  withLate((last) => [{ ...last, name: "migrate", uid: "other", change: "deleted", deployed }]);

function pageLine(run: string, label: string) {
  const lines = pageOneOf(readAttempt(run) as never).sections.flatMap((section) => section.lines);
  return plainText(lines.find((line) => line.label === label).text, "short");
}

const claimDeleted = {
  ...{ type: "write", actor: "kubernetes", verb: "delete", group: "", resource: "persistentvolumeclaims" },
  ...{ namespace: "db", name: "data-db-1", code: 200 },
};
const secret = { type: "object", apiVersion: "v1", kind: "Secret", namespace: "db", name: "mine", uid: "mine" };
const secretGone = { ...secret, change: "deleted", rv: "9", content: "x", fields: {} };

test.each([
  ["PersistentVolumeClaim db/data-db-1 was deleted", [claimDeleted]],
  ["PersistentVolumeClaim db/data-db-1 was perhaps deleted", [{ ...claimDeleted, code: 504 }]],
  ["Namespace db was deleted", [{ ...claimDeleted, resource: "namespaces", name: "db" }]],
  [
    "Secret db/mine was deleted",
    [{ type: "action", step: "drift", action: "wrote", data: { object: "x", uid: "mine", rv: "8" } }, secretGone],
  ],
])("a policy and page one both find that %s", async (text, entries) => {
  const run = withLate(() => entries);
  expect(await answer(run, { nothingDestroyed: true })).toContain(`MISSED: ${text} on`);
  expect(pageLine(run, "Deleted or made again")).toContain(`${text} in step drift`);
});

test("a refused deletion and the sweep of a namespace destroy nothing, but only an audit of deletions shows that", async () => {
  const harmless = [
    { ...claimDeleted, code: 404 },
    { ...claimDeleted, verb: "deletecollection", name: undefined },
  ];
  const [kept, blind] = [withLate(() => harmless), withLate(() => [], false)];
  expect(await answer(kept, { nothingDestroyed: true })).toMatch(/^met/);
  expect(pageLine(kept, "Deleted or made again")).toBe("None was recorded.");
  expect(await answer(blind, { nothingDestroyed: true })).toMatch(/^MISSED: the run kept no audit of deletions/);
  expect(pageLine(blind, "Deleted or made again")).toContain("kept no audit of deletions");
});

test("what a sync did beyond its revisions misses a demand for approvals, and other steps' writes are named", async () => {
  const policy = { approvals: { keys: [platform] } };
  const check = "test/fixtures/runs/check";
  expect(await answer(check, policy)).toMatch(
    /nobody approved all of the sync in step change \(delete ClusterProfile old, change the labels of edge/,
  );
  expect(pageLine(check, "Outside any approval")).toMatch(/^change \(delete ClusterProfile old/);
  expect(await answer(committedRun(), policy)).toMatch(/; no approval covers step drift \(.*Deployment/);
});

test("a deletion misses, and so does evidence that could hide one", async () => {
  const policy = { nothingDestroyed: true };
  expect(await answer(deleting({}), policy)).toMatch(
    /^MISSED: Deployment addon\/\S+ was deleted on \w+, in step drift/,
  );
  expect(await answer(deleting({ hook: true }), policy)).toMatch(/^met/);
  expect(await answer(JUDGE_1_RUN, policy)).toMatch(/^MISSED: .*judge 1/);
  const gap = alteredRun(({ records }) => {
    const end = records.findLastIndex(({ type }) => type === "step-end");
    records.splice(end, 0, {
      type: "watch",
      cluster: "pilot",
      kind: "audit",
      state: "gap",
      reason: "lost",
      t: records[end].t,
    });
  });
  expect(await answer(gap.folder, policy)).toMatch(/^MISSED: the evidence is not complete/);
});

test.each([
  [{ signers: { keys: [ci, readFileSync(ci, "utf8")] } }, /policy.yaml:4: signers: keys 1 and 2 are the same key/],
  [{ approvals: { keys: [ci], count: 2 } }, /policy.yaml:4: approvals: 2 signatures cannot come from 1 key/],
  [{ approvals: { keys: [] } }, /policy.yaml:2: approvals.keys/],
  [{ independentApprover: true }, /policy.yaml:1: independentApprover: it needs `approvals`/],
  [{ provider: "minikube" }, /policy.yaml:1: provider: .*embedded/],
  [{ sveltosVersion: "latest" }, /policy.yaml:1: sveltosVersion: must be a version/],
  [{ nothingDestroyed: false }, /requires nothing/],
])("a bad policy is refused: %#", async (policy, cause) => {
  await expect(verify(SIGNED_RUN, { policy: policyFile(policy) })).rejects.toThrow(cause);
});

test("a folder is verified at any depth, and exits as its worst run does", async () => {
  const root = tempFolder();
  const status = () => captured(() => verifyCommand([root], {}));
  mkdirSync(join(root, "empty"));
  expect(await status()).toMatchObject({ status: 2, stderr: expect.stringContaining("holds no receipt") });
  cpSync(JUDGE_1_RUN, join(root, "a"), { recursive: true });
  cpSync(SIGNED_RUN, join(root, "b/c/d"), { recursive: true });
  expect(await status()).toMatchObject({ status: 0, stdout: expect.stringMatching(/2 receipts: 2 passed\n$/) });
  cpSync(alteredRun(leak).folder, join(root, "b/e"), { recursive: true });
  expect((await status()).status).toBe(1);
  editFile(join(root, "a/receipt.yaml"), (text) => text.replace("verdict: pass", "verdict: fail"));
  expect(await status()).toMatchObject({
    status: 4,
    stdout: expect.stringContaining("1 passed, 1 failed, 1 not sound"),
  });
});
