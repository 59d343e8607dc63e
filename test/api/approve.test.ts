import { createPublicKey, ECDH } from "node:crypto";
import { appendFileSync, copyFileSync, cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { approveCommand } from "../../harness/cli/approve.ts";
import { approve, plan } from "../../harness/index.ts";
import { signReceipt } from "../../harness/receipt/sign.ts";
import { Approvals } from "../../harness/runner/approvals.ts";
import { loadPlan } from "../../harness/runner/load.ts";
import { packagePath } from "../../harness/util/package-root.ts";
import { profileNamed, readJson, SIGNED, scenarioWith } from "../support/approvals.ts";
import { captured, copyOfRun, editFile, keyPair } from "../support/receipts.ts";
import { tempFolder } from "../support/temp.ts";

const rollout = (name, approval, more = {}) => ({
  rollout: { name, ...("record" in more ? {} : { file: "one.yaml" }), approval, reaches: ["east"], ...more },
});

/** One approver, and the steps `first`, `second` and `back`, which returns to the first revision. */
function threeSteps(pair = keyPair(), chart?: string) {
  const approval = { signed: { keys: { "platform-team": pair.pub } }, reason: "Reviewed" };
  const steps = [
    rollout("first", approval),
    rollout("second", approval, { record: "one", values: { replicas: 2 } }),
    rollout("back", approval, { record: "one", revision: 1 }),
    rollout("other", approval, { file: "two.yaml" }),
  ];
  const file = scenarioWith(steps, undefined, chart);
  const sign = async (step: string) => (await approve(file, { step, key: pair.key })).files[0];
  return { ...pair, file, sign };
}

const objectionsAt = async (file, step) =>
  (await plan(file)).revisions.flatMap((revision) => (revision.step === step ? revision.objections : [])).join("\n");

function offer(source: string, scenario: string, step: string, name = "copy.json") {
  const file = join(dirname(scenario), "approvals/test", step, name);
  mkdirSync(dirname(file), { recursive: true });
  copyFileSync(source, file);
  return file;
}

test.each([
  ["ec", { namedCurve: "P-256" }],
  ["ed25519", {}],
  ["rsa", { modulusLength: 2048 }],
])(
  "an approval with an %s key lets its own revision through, and leaves the plan's digest alone",
  async (type, how) => {
    const { file, sign } = threeSteps(keyPair(type, how));
    const before = await plan(file);
    expect(before.revisions[0].objections).toEqual(["it needs 1 signed approval, and has 0: none by platform-team"]);
    expect(before.warnings[0]).toContain("--step first --key KEY");
    await sign("first");
    const after = await plan(file);
    expect(after.digest).toBe(before.digest);
    expect(after.revisions.map(({ objections }) => objections.length)).toEqual([0, 1, 1, 1]);
  },
);

test("a run's gate opens only for the revision that was approved", async () => {
  const { file, sign } = threeSteps();
  await sign("first");
  const { plan, approvals } = await loadPlan(file);
  const gate = new Approvals(plan, approvals);
  const refusals = plan.revisions.map((revision, index) => {
    gate.approve(revision, plan.steps[index] as never);
    return gate.refusal(revision) !== undefined;
  });
  expect(refusals).toEqual([false, true, true, true]);
});

test.each([
  ["second", 'is of the revision "one/r1-'],
  ["back", 'is of the revision "one/r1-'],
  ["other", 'is of the record "one", not of "two"'],
])("the first revision's approval is refused for the step %s", async (step, cause) => {
  const { file, sign } = threeSteps();
  const copy = offer(await sign("first"), file, step);
  expect(await objectionsAt(file, step)).toContain(cause);
  expect((await plan(file)).warnings.join("\n")).toContain(`${copy}: this approval is refused, as it ${cause}`);
});

test("an edit of the profile voids its approval, and approving again mends that", async () => {
  const { file, sign } = threeSteps();
  await sign("first");
  editFile(join(dirname(file), "one.yaml"), (text) => text.replace("replicas: 1", "replicas: 7"));
  expect(await objectionsAt(file, "first")).toContain("is of the revision");
  await sign("first");
  expect((await plan(file)).warnings.join()).not.toContain("refused");
  expect(await objectionsAt(file, "first")).toBe("");
});

test("the same revision, reached from other content, is another change", async () => {
  const { file, sign } = threeSteps();
  await sign("back");
  editFile(file, (text) => text.replace("replicas: 2", "replicas: 3"));
  expect(await objectionsAt(file, "back")).toContain("is of a change from");
});

test("a byte of a local chart voids the approval", async () => {
  const chart = join(tempFolder(), "addon");
  cpSync(packagePath("manifests/charts/addon"), chart, { recursive: true });
  const { file, sign } = threeSteps(keyPair(), chart);
  await sign("first");
  appendFileSync(join(chart, "values.yaml"), "\nextra: 1\n");
  expect(await objectionsAt(file, "first")).toContain("is of the revision");
});

test("a promotion needs an approval of its own", async () => {
  const { key, pub } = keyPair();
  const approval = { signed: { keys: { team: pub } }, reason: "Reviewed" };
  const file = scenarioWith([
    rollout("a", approval),
    rollout("b", approval, { file: "two.yaml" }),
    rollout("change", approval, { record: "one", change: "more" }),
    rollout("promote", approval, { record: "two", change: "more", from: "one" }),
  ]);
  appendFileSync(file, "changes: {more: {values: {replicas: 2}}}\n");
  offer((await approve(file, { step: "change", key })).files[0], file, "promote");
  expect(await objectionsAt(file, "promote")).toContain('is of the record "one"');
  const [review] = (await approve(file, { step: "promote", key })).revisions;
  expect(review.promotedFrom).toMatch(/^one\/r2-/);
  expect(await objectionsAt(file, "promote")).toBe("");
});

test("a receipt's signature, a stranger's approval, an edited one and other JSON are no approvals", async () => {
  const { file, key, sign } = threeSteps();
  offer(signReceipt(copyOfRun().receipt, key).file, file, "first", "receipt.json");
  offer(await threeSteps().sign("first"), file, "first", "stranger.json");
  const edited = await sign("first");
  const envelope = readJson(edited);
  const payload = btoa(atob(envelope.payload).replace("Reviewed", "Urgent"));
  writeFileSync(edited, JSON.stringify({ ...envelope, payload }));
  writeFileSync(join(dirname(edited), "text.json"), "approved");
  expect((await plan(file)).warnings.slice(0, 4)).toEqual([
    expect.stringMatching(/platform-team.dsse.json: .* or was changed since/),
    expect.stringMatching(/receipt.json: .* is no approval, but a statement of type ".*test-result/),
    expect.stringMatching(/stranger.json: .* is not signed with any key that the step names/),
    expect.stringMatching(/text.json: .* is not a signed DSSE envelope/),
  ]);
  expect(await objectionsAt(file, "first")).toContain("has 0");
});

test("an approval that was saved as UTF-16 with CRLF still counts", async () => {
  const { file, sign } = threeSteps();
  const approval = await sign("first");
  writeFileSync(approval, Buffer.from(`\uFEFF${readFileSync(approval, "utf8").replaceAll("\n", "\r\n")}`, "utf16le"));
  expect(await objectionsAt(file, "first")).toBe("");
});

test("one approver counts once, and only under their own name", async () => {
  const [a, b, c] = [keyPair(), keyPair(), keyPair()];
  const file = scenarioWith([rollout("first", { signed: { keys: { a: a.pub, b: b.pub, c: c.pub }, count: 2 } })]);
  const asked = { step: "first", reason: "Reviewed" };
  offer((await approve(file, { ...asked, key: a.key })).files[0], file, "first");
  const declared = scenarioWith([rollout("first", { by: "b" })]);
  offer((await approve(declared, { ...asked, key: a.key })).files[0], file, "first", "as-b.json");
  expect(await objectionsAt(file, "first")).toMatch(/has 1: none by b, c.*name of "b", but signed with the key of a/);
  await approve(file, { ...asked, key: c.key });
  expect(await objectionsAt(file, "first")).toBe("");
});

test("one key under two names is refused, also when one is written with a compressed point", async () => {
  const { pub } = keyPair();
  const der = createPublicKey(readFileSync(pub)).export({ type: "spki", format: "der" });
  const point = ECDH.convertKey(der.subarray(-65), "prime256v1", undefined, "hex", "compressed");
  const short = Buffer.from(`3039301306072a8648ce3d020106082a8648ce3d030107032200${point}`, "hex");
  const compressed = `-----BEGIN PUBLIC KEY-----\n${short.toString("base64")}\n-----END PUBLIC KEY-----`;
  for (const b of [pub, compressed]) {
    const file = scenarioWith([rollout("first", { signed: { keys: { a: pub, b } } })]);
    await expect(plan(file)).rejects.toThrow(/scenario.yaml:\d+: a and b have the same key/);
  }
});

test("a scenario's bad approval is refused with its line", async () => {
  const { pub, key } = keyPair();
  const cases = [
    [{}, "needs `by`"],
    [{ by: "a", signed: { keys: { a: pub } } }, "not both"],
    [{ signed: { keys: {} } }, "must name an approver"],
    [{ signed: { keys: { a: pub }, count: 2 } }, "2 approvals cannot come from 1 key"],
    [{ signed: { keys: { a: pub }, count: 0 } }, "count"],
    [{ signed: { keys: { a: "absent.pub" } } }, "no such file"],
    [{ signed: { keys: { a: key } } }, "is a private key"],
    [{ signed: { keys: { a: readFileSync(pub, "utf8").repeat(2) } } }, "several public keys"],
  ] as const;
  for (const [approval, cause] of cases)
    await expect(plan(scenarioWith([rollout("first", approval)]))).rejects.toThrow(
      new RegExp(`scenario.yaml:\\d+: .*${cause}`),
    );
});

test("approve writes nothing for a wrong step, key or name, with no reason, or for a revision with objections", async () => {
  const { file, key } = threeSteps();
  const asked = { step: "first", key };
  await expect(approve(file, { ...asked, step: "frist" })).rejects.toThrow('did you mean "first"');
  await expect(approve(file, { ...asked, key: keyPair().key })).rejects.toThrow("is not the key of an approver");
  await expect(approve(file, { ...asked, by: "other" })).rejects.toThrow("is the key of platform-team");
  await expect(approve(file, { ...asked, reason: " " })).rejects.toThrow("needs a reason");
  expect((await approve(file, { ...asked, dryRun: true })).files).toEqual([]);
  editFile(file, (text) => text.replace("reason: Reviewed", `digest: sha256:${"0".repeat(64)}`));
  await expect(approve(file, asked)).rejects.toThrow("cannot be approved");
  expect(existsSync(join(dirname(file), "approvals"))).toBe(false);
});

test("approve shows old and new values, and the clusters", async () => {
  const { file, key } = threeSteps();
  const { status, stdout, stderr } = await captured(() => approveCommand(file, { step: "second", key }));
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout).toContain("Step second changes east.");
  expect(stdout).toContain("spec.helmCharts[0].values.replicas: 1 → 2");
  expect(stdout).toContain("Approved by platform-team: Reviewed");
});

test("of a long text, approve shows the lines that differ", async () => {
  const { key } = keyPair();
  const noting = (note) => ({ set: { "metadata.annotations.note": note } });
  const file = scenarioWith([
    rollout("first", { by: "team" }, noting("a\nb\nc")),
    rollout("second", { by: "team" }, { ...noting("a\nB\nc"), reaches: [] }),
  ]);
  const { stdout, stderr } = await captured(() => approveCommand(file, { step: "second", key, reason: "Reviewed" }));
  expect(stdout).toMatch(/metadata.annotations.note, from line 2:\n +- b\n +\+ B\n +charts/);
  expect(stderr).toContain("only declares its approver");
});

test("a secret is neither shown nor signed, and another value voids the approval", async () => {
  const { key, pub } = keyPair();
  const approval = { signed: { keys: { team: pub } }, reason: "Reviewed", waive: ["no-inline-credential"] };
  const file = scenarioWith([
    rollout("first", approval, { values: { password: "first-s3cret-value" } }),
    rollout("second", approval, { values: { password: "other-s3cret-value" } }),
  ]);
  const { stdout } = await captured(() => approveCommand(file, { step: "second", key }));
  expect(stdout).toMatch(/values.password: \(sealed\) → \(sealed\)\n.*\n +WAIVED +no-inline-credential/);
  const { files } = await approve(file, { step: "second", key });
  expect(stdout + atob(readJson(files[0]).payload)).not.toContain("s3cret");
  await expect(approve(file, { step: "second", key, reason: "Now other-s3cret-value" })).rejects.toThrow("secret");
  expect(await objectionsAt(file, "second")).toBe("");
  editFile(file, (text) => text.replace("other-s3cret", "third-s3cret"));
  expect(await objectionsAt(file, "second")).toContain("is of the revision");
});

test("a sync step has an approval of each revision that it publishes", async () => {
  const { key, pub } = keyPair();
  const approval = { signed: { keys: { team: pub } }, reason: "Reviewed" };
  const file = scenarioWith([{ sync: { name: "all", file: "both.yaml", approval } }]);
  writeFileSync(
    join(dirname(file), "both.yaml"),
    ["one", "two"].map((name) => stringify(profileNamed(name))).join("---\n"),
  );
  expect((await plan(file)).revisions.map(({ objections }) => objections.length)).toEqual([1, 1]);
  expect((await approve(file, { step: "all", key })).files).toHaveLength(2);
  expect(await objectionsAt(file, "all")).toBe("");
  expect((await plan(file)).warnings).toEqual([]);
});

test("stored approvals still count", async () => {
  const { revisions, warnings } = await plan(join(SIGNED, "scenario.yaml"));
  expect(revisions.map(({ objections }) => objections)).toEqual([[], []]);
  expect(warnings).toEqual([]);
});

test("a sync that requires signatures may not do what they cannot cover", async () => {
  const approval = { signed: { keys: { team: keyPair().pub } } };
  const then = (more) =>
    plan(
      scenarioWith([{ sync: { name: "a", file: "one.yaml", approval } }, { sync: { name: "b", approval, ...more } }]),
    );
  await expect(then({ file: "two.yaml" })).rejects.toThrow(/scenario.yaml:\d+: .*would also delete ClusterProfile one/);
  await expect(then({ file: "one.yaml", labels: [{ clusters: ["east"], set: { tier: "x" } }] })).rejects.toThrow(
    "would also change the labels of east",
  );
});

const shownFor = async (file: string, step: string) =>
  (await captured(() => approveCommand(file, { step, dryRun: true }))).stdout;

test("a dry run needs no key or reason, and anything else needs a key", async () => {
  const file = scenarioWith([rollout("first", { by: "team" })]);
  expect(await shownFor(file, "first")).toMatch(/chart addon: Chart.yaml, added:\n[\s\S]*Nothing was signed.\n$/);
  expect((await approve(file, { step: "first", dryRun: true })).files).toEqual([]);
  await expect(approve(file, { step: "first" } as never)).rejects.toThrow("needs a key");
});

test("a password hides no other Helm value", async () => {
  const approval = { by: "team", waive: ["no-inline-credential"] };
  const file = scenarioWith([
    rollout("first", approval, { values: { size: 2, password: "first-s3cret-value" } }),
    rollout("second", approval, { values: { size: 1, more: true, password: "other-s3cret-value" } }),
  ]);
  const [first, second] = [await shownFor(file, "first"), await shownFor(file, "second")];
  expect(first).toContain("values.size: unset → 2");
  expect(second).toMatch(/values.more: unset → true\n.*password: \(sealed\) → \(sealed\)\n.*values.size: 2 → 1/);
  expect(first + second).not.toContain("s3cret");
});

test("Helm values that become a template are compared as text", async () => {
  const set = { "spec.helmCharts[0].values": "replicas: 1\nname: {{ .Cluster.metadata.name }}" };
  const file = scenarioWith([rollout("first", { by: "team" }), rollout("second", { by: "team" }, { set })]);
  expect(await shownFor(file, "second")).toMatch(/changes +\S+values, from line 2:\n +\+ name: {{.*\n +charts/);
});

test("of a local chart, approve shows the lines and files that came and went", async () => {
  const [old, next] = [join(tempFolder(), "addon"), join(tempFolder(), "addon")];
  for (const chart of [old, next]) cpSync(packagePath("manifests/charts/addon"), chart, { recursive: true });
  editFile(join(next, "Chart.yaml"), (text) => text.replace(/^version: .*/m, "version: 1.1.0"));
  writeFileSync(join(old, "templates/gone.txt"), "# old");
  writeFileSync(join(next, "templates/role.yaml"), "kind: ClusterRole");
  const set = { "spec.helmCharts[0].chartVersion": "1.1.0" };
  const file = scenarioWith(
    [rollout("first", { by: "team" }), rollout("bump", { by: "team" }, { set })],
    undefined,
    old,
  );
  editFile(file, (text) => text.replace(`- ${old}`, `- ${old}\n  - ${next}`));
  const shown = await shownFor(file, "bump");
  expect(shown).toMatch(/Chart.yaml, from line \d+:\n +- version: 1.0.0\n +\+ version: 1.1.0\n/);
  expect(shown).toMatch(/gone.txt, removed:\n +- # old\n.*role.yaml, added:\n +\+ kind: ClusterRole\n/);
});
