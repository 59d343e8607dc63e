import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { diffCommand } from "../../harness/cli/diff.ts";
import { diffReceipts } from "../../harness/receipt/diff.ts";
import { readRun } from "../../harness/receipt/read-run.ts";
import { packagePath } from "../../harness/util/package-root.ts";
import { alteredRun, captured, committedRun, committedRuns, forgedRun, leak } from "../support/receipts.ts";

const diffWith = (run, json = false) => captured(() => diffCommand(committedRun(), run.folder, { json }));

test("times, ids, the provider, its components and its own sources may differ", async () => {
  const other = alteredRun(({ records }) => {
    Object.assign(records[0], { id: "other", provider: "kind", startedAt: "2027-01-01T00:00:00.000Z" });
    for (const record of records)
      if (record.type === "component" && record.name !== "node-agent")
        Object.assign(record, { kind: "real", version: "9" });
    records.splice(1, 0, { t: records[0].t, type: "source", name: "manifest", url: "u", digest: "d", locked: true });
    records.at(-1).t += 1000;
  });
  const { status, stdout } = await diffWith(other, true);
  const diff = JSON.parse(stdout);
  expect(diff.mustMatch).toEqual([]);
  expect(diff.mayDiffer.map(({ what }) => what)).toEqual(
    expect.arrayContaining(["run id", "run provider", "run durationMs", "stand-ins", "source manifest"]),
  );
  expect(status).toBe(0);
});

test("the run on kind matches the embedded one, and names its substituted images", () => {
  const runs = packagePath("runs/pilot-then-widen");
  const onKind = readdirSync(runs)
    .filter((id) => existsSync(join(runs, id, "receipt.yaml")))
    .map((id) => readRun(join(runs, id)).receipt)
    .find(({ run }) => run.provider === "kind");
  const { mustMatch, mayDiffer } = diffReceipts(readRun(committedRun()).receipt, onKind);
  expect(mustMatch).toEqual([]);
  expect(mayDiffer).toContainEqual({
    what: "images substituted",
    b: expect.stringContaining("drift-detection-manager"),
  });
});

test("verdicts must match", async () => {
  const { status, stdout } = await diffWith(alteredRun(leak));
  expect(status).toBe(1);
  expect(stdout).toMatch(/claim \S+: "pass" -> "fail"/);
});

test("plans must match, and the field is named", async () => {
  const { status, stdout } = await diffWith(alteredRun(({ plan }) => plan.steps[0].timeoutMs++));
  expect(status).toBe(1);
  expect(stdout).toContain("plan steps[0].timeoutMs");
});

test.each([
  ["a claim that one lacks", (b) => b.claims.pop()],
  ["the delivery", (b) => Object.assign(b.scenario, { delivery: "argocd" })],
  ["a published digest", (b) => Object.assign(b.records[0].revisions[0].published[0], { ociDigest: "other" })],
  ["a source that both used", (b) => Object.assign(b.sources.at(-1), { digest: "other" })],
  ["sabotage", (b) => Object.assign(b, { sabotage: { name: "x", does: "y" } })],
])("%s is a difference that counts", (_, change) => {
  const { receipt: a } = readRun(committedRun());
  a.sources.push({ name: "chart", url: "u", digest: "d", locked: true });
  const b = structuredClone(a);
  expect(diffReceipts(a, b)).toEqual({ matches: true, mustMatch: [], mayDiffer: [] });
  change(b);
  expect([diffReceipts(a, b).matches, diffReceipts(b, a).matches]).toEqual([false, false]);
});

test("an unsound or missing receipt is not compared", async () => {
  expect(await diffWith(forgedRun(leak))).toMatchObject({ status: 4, stdout: "" });
  expect(await diffWith({ folder: "no such folder" })).toMatchObject({ status: 2, stdout: "" });
});

test("across judges, only the claims and rows that both have must match", () => {
  const { receipt: a } = readRun(committedRun());
  const b = structuredClone(a);
  b.claims.push({ ...b.claims.shift(), id: "pilot/new" });
  b.matrix.pop();
  expect(diffReceipts(a, b).mustMatch).toHaveLength(3);
  b.run.judge++;
  const { mustMatch, mayDiffer } = diffReceipts(a, b);
  expect(mustMatch).toEqual([]);
  expect(mayDiffer.map(({ what }) => what.split(" ")[0])).toEqual(["run", "claim", "matrix", "claim"]);
  b.claims[0].verdict = "fail";
  b.matrix[0].verdict = "fail";
  expect(diffReceipts(a, b).mustMatch).toHaveLength(2);
});

test("of two versions of Sveltos, the claims and the objects that differ are named, and not the version", () => {
  const [old, now] = committedRuns("wiped-release").map((file) => readRun(file));
  const { mustMatch, mayDiffer } = diffReceipts(old.receipt, now.receipt, [old.plan, now.plan]);
  expect(mustMatch).toContainEqual({ what: "claim upgrade/nothing-destroyed/staging", a: "fail", b: "pass" });
  expect(mustMatch).toContainEqual({
    what: "object upgrade/staging PersistentVolumeClaim store/data",
    a: expect.stringContaining("made again"),
  });
  expect(mustMatch.filter(({ what }) => !/^(claim|object|matrix) /.test(what))).toEqual([]);
  expect(mayDiffer).toContainEqual({ what: "plan sveltosVersion", b: "v1.14.0" });
});
