import { describe, expect, test } from "vitest";
import type { EvidenceRecord } from "../../../harness/evidence/entries.ts";
import { dataDigest } from "../../../harness/evidence/facts.ts";
import { History } from "../../../harness/evidence/history.ts";
import { Window } from "../../../harness/evidence/window.ts";
import { judge } from "../../../harness/judge/judge.ts";
import { hashSecret } from "../../../harness/kube/secrets.ts";
import type { PlannedStep } from "../../../harness/plan/step.ts";
import { claimsOf } from "../../../harness/steps/model/claims-of.ts";
import { digestOf } from "../../../harness/util/digest.ts";
import { planOf, profile, TENANTS } from "../../support/plans.ts";

const PODS = { clusters: ["east"], apiVersion: "v1", kind: "Pod", namespace: "shop" };
const WEB = { "metadata.labels.app": "web" };
const BEGIN = { type: "phase", name: "step:it" };
const WATCHED = { type: "watch", cluster: "east", kind: "Pod", state: "synced" };
const AUTHORITY = { name: "it", clusters: ["east"], configMap: { namespace: "shop", name: "ca" } };

const pod = (name: string, fields = {}, more = {}) => ({
  ...{ type: "object", cluster: "east", change: "modified", apiVersion: "v1", kind: "Pod", namespace: "shop" },
  ...{ name, uid: name, rv: "1", content: JSON.stringify(fields), fields, ...more },
});
const gone = (name: string) => pod(name, {}, { change: "deleted" });
const action = (name: string, data: object, cluster?: string) => ({
  type: "action",
  step: "it",
  action: name,
  data,
  cluster,
});

function historyOf(entries: object[]): History {
  const history = new History();
  for (const [index, entry] of entries.entries())
    history.append({ ...entry, seq: index + 1, t: index } as EvidenceRecord);
  return history;
}

/** What the last step's claim of this name finds in these records. */
async function finding(steps: object[], name: string, entries: object[]) {
  const { plan } = await planOf(...steps);
  const claim = claimsOf(plan, plan.steps.at(-1) as PlannedStep).find((one) => one.name === name);
  return claim?.check(Window.of(historyOf(entries), "it") as Window);
}

async function stateOf(tense: string, condition: object, entries: object[]) {
  const step = { expect: { name: "it", [tense]: [{ ...PODS, ...condition }] } };
  return (await finding([step], `${tense}-1`, entries))?.state;
}

describe("conditions on objects", () => {
  const [up, down] = [{ "status.phase": "Running" }, { "status.phase": "Failed" }];
  const phase = ["status.phase"];
  test.each<[string, string, object, object[], string]>([
    ["an empty set satisfies nothing", "eventually", { fields: up }, [BEGIN], "pending"],
    ["all must fit", "eventually", { fields: up }, [BEGIN, pod("a", up), pod("b", down)], "pending"],
    ["all fit", "eventually", { fields: up, count: 2 }, [BEGIN, pod("a", up), pod("b", up)], "satisfied"],
    ["the count is exact", "eventually", { count: 1 }, [BEGIN, pod("a"), pod("b")], "pending"],
    [
      "labels select",
      "eventually",
      { labels: { app: "web" }, count: 1 },
      [BEGIN, pod("a", WEB), pod("b")],
      "satisfied",
    ],
    ["another namespace", "eventually", {}, [BEGIN, pod("a", {}, { namespace: "other" })], "pending"],
    ["it must last", "eventually", { fields: up }, [BEGIN, pod("a", up), pod("a", down)], "pending"],
    ["absent", "eventually", { absent: true }, [pod("a"), BEGIN, gone("a")], "satisfied"],
    ["not absent", "eventually", { absent: true }, [pod("a"), BEGIN, pod("a", {}, { deleting: true })], "pending"],
    ["changed", "eventually", { changed: phase }, [pod("a", down), BEGIN, pod("a", up)], "satisfied"],
    ["not changed", "eventually", { changed: phase }, [pod("a", up), BEGIN, pod("a", up)], "pending"],
    ["new is not changed", "eventually", { changed: phase }, [BEGIN, pod("a", up)], "pending"],
    ["replaced", "eventually", { replaced: true }, [pod("a"), BEGIN, gone("a"), pod("b")], "satisfied"],
    ["an old one is left", "eventually", { replaced: true }, [pod("a"), BEGIN, pod("b")], "pending"],
    ["nothing to replace", "eventually", { replaced: true }, [BEGIN, pod("b")], "pending"],
    ["steady", "throughout", { fields: up }, [pod("a", down), pod("a", up), BEGIN, pod("a", up)], "satisfied"],
    ["a lapse", "throughout", { fields: up }, [pod("a", up), BEGIN, pod("a", down), pod("a", up)], "broken"],
    ["late", "throughout", {}, [BEGIN, pod("a")], "pending"],
    ["made again", "throughout", { unchanged: true }, [pod("a"), BEGIN, pod("a", {}, { uid: "new" })], "broken"],
    ["edited", "throughout", { unchanged: true }, [pod("a", up), BEGIN, pod("a", down)], "broken"],
    ["a field that is not there", "throughout", { unchanged: phase }, [pod("a"), BEGIN], "broken"],
    ["for a moment", "never", {}, [BEGIN, pod("a"), gone("a")], "broken"],
    [
      "a sealed label",
      "never",
      { labels: { token: "x" } },
      [pod("a", { "metadata.labels.token": hashSecret("x") }), BEGIN],
      "broken",
    ],
    ["from before", "never", {}, [pod("a"), BEGIN], "broken"],
    ["gone before", "never", {}, [pod("a"), gone("a"), BEGIN], "satisfied"],
    ["other fields", "never", { fields: down }, [BEGIN, pod("a", up)], "satisfied"],
  ])("%s (%s)", async (_, tense, condition, entries, state) => {
    expect(await stateOf(tense, condition, [WATCHED, ...entries])).toBe(state);
  });

  test.each([[[]], [[{ ...WATCHED, state: "unserved" }]], [[WATCHED, { ...WATCHED, state: "gap" }]]])(
    "absence needs a whole watch of a kind that exists: %j",
    async (watches) => {
      expect(await stateOf("never", {}, [...watches, BEGIN])).toBe("pending");
      expect(await stateOf("eventually", { absent: true }, [...watches, BEGIN])).toBe("pending");
    },
  );

  test("`since` reaches back", async () => {
    const steps = [
      { expect: { name: "first", never: [PODS] } },
      { expect: { name: "it", since: "first", never: [PODS] } },
    ];
    const first = [{ type: "phase", name: "step:first" }, pod("a"), gone("a"), { type: "step-end", step: "first" }];
    expect((await finding(steps, "never-1", [WATCHED, ...first, BEGIN]))?.state).toBe("broken");
  });

  test("a claim for real nodes is not made about the stand-in", async () => {
    const { plan } = await planOf({ expect: { name: "it", throughout: [{ ...PODS, realNodesOnly: true }] } });
    const ids = (entries: object[]) => judge(plan, historyOf(entries)).map(({ id }) => id);
    expect(ids([])).toContain("it/throughout-1/east");
    expect(ids([{ type: "component", name: "node-agent", kind: "stand-in" }])).not.toContain("it/throughout-1/east");
  });
});

describe("writes", () => {
  const target = { apiVersion: "v1", kind: "Pod", namespace: "shop", name: "a" };
  const wrote = action("wrote", { object: "Pod/shop/a", uid: "a", rv: "2" }, "east");
  const refused = action("write-refused", { object: "Pod/shop/a", message: "forbidden" }, "east");
  const patch = { patch: { name: "it", clusters: ["east"], target, set: { "metadata.labels.app": "web" } } };
  const shifting = {
    patch: { ...patch.patch, set: { "spec.args[2]": "x" }, remove: ["spec.args[0]", "spec.args[3]"] },
  };
  const remove = { delete: { name: "it", clusters: ["east"], target } };
  test.each<[string, object, object[], string]>([
    ["patched", patch, [pod("a"), BEGIN, wrote, pod("a", WEB, { rv: "2" })], "satisfied"],
    ["patched", patch, [pod("a"), BEGIN, wrote], "pending"],
    ["patched", patch, [pod("a"), BEGIN, wrote, pod("a", {}, { rv: "2" })], "broken"],
    ["patched", patch, [pod("a", WEB, { rv: "2" }), BEGIN, wrote], "broken"],
    ["patched", patch, [BEGIN, refused], "broken"],
    ["deleted", remove, [pod("a"), BEGIN, wrote, gone("a")], "satisfied"],
    ["deleted", remove, [pod("a"), BEGIN, wrote, pod("a", {}, { deleting: true })], "pending"],
    ["deleted", remove, [BEGIN], "pending"],
    ["patched", shifting, [pod("a"), BEGIN, wrote, pod("a", { "spec.args[1]": "x" }, { rv: "2" })], "satisfied"],
    ["patched", shifting, [pod("a"), BEGIN, wrote, pod("a", { "spec.args[2]": "x" }, { rv: "2" })], "broken"],
  ])("%s %#", async (name, step, entries, state) => {
    expect((await finding([step], name, entries))?.state).toBe(state);
  });

  test("a prerequisite that is deleted and made again is not intact", async () => {
    const account = (more: object) =>
      pod("queue-operator", {}, { kind: "ServiceAccount", namespace: "operators", ...more });
    const steps = [...TENANTS, { delete: { name: "it", clusters: ["management"], target: profile("billing") } }];
    const entries = [account({}), BEGIN, account({ change: "deleted" }), account({ uid: "new" })];
    expect(await finding(steps, "intact-operator", entries)).toMatchObject({
      state: "broken",
      observed: expect.stringContaining("ServiceAccount operators/queue-operator was deleted"),
    });
  });
});

describe("authorities", () => {
  const made = action("authority-made", { certificate: "PEM\n" });
  const look = (when: string, file: string | undefined, handshake: string) =>
    action(
      "trust-tested",
      { authority: "it", when, nodes: [{ node: "node", files: file ? { "ca.crt": digestOf(file) } : {}, handshake }] },
      "east",
    );
  const before = look("before", undefined, "UNABLE_TO_VERIFY_LEAF_SIGNATURE");
  test.each<[object[], string]>([
    [[before, look("after", "PEM", "accepted")], "satisfied"],
    [[before], "pending"],
    [[look("after", "PEM", "accepted")], "pending"],
    [[before, look("after", "PEM", "CERT_HAS_EXPIRED")], "pending"],
    [[before, look("after", "another", "accepted")], "pending"],
    [[before, action("trust-tested", { authority: "it", when: "after", nodes: [] }, "east")], "pending"],
    [[look("before", undefined, "accepted"), look("after", "PEM", "accepted")], "broken"],
  ])("trust needs the file, a refusal before and acceptance after: %#", async (looks, state) => {
    const step = { makeAuthority: { ...AUTHORITY, eventually: [{ clusters: ["east"], trusts: "it" }] } };
    expect((await finding([step], "eventually-trusts-it", [BEGIN, made, ...looks]))?.state).toBe(state);
  });

  test.each<[Record<string, string>, string]>([
    [{ "ca.crt": "PEM\n" }, "satisfied"],
    [{ "ca.crt": "PEM\n", "tls.key": "more" }, "pending"],
  ])("a ConfigMap must hold the certificate alone: %j", async (data, state) => {
    const condition = { ...PODS, kind: "ConfigMap", certificate: { of: "it", key: "ca.crt" } };
    const facts = { data: dataDigest({ apiVersion: "v1", kind: "ConfigMap", metadata: { name: "ca" }, data }) };
    const entries = [BEGIN, made, pod("ca", {}, { kind: "ConfigMap", facts })];
    const step = { makeAuthority: { ...AUTHORITY, eventually: [condition] } };
    expect((await finding([step], "eventually-1", entries))?.state).toBe(state);
  });

  test.each<[object, string]>([
    [{ objects: 3, foundIn: [] }, "satisfied"],
    [{ objects: 0, foundIn: [] }, "pending"],
    [{ objects: 3, foundIn: ["ConfigMap shop/ca"] }, "broken"],
  ])("the search for a key: %j", async (result, state) => {
    const step = { makeAuthority: { ...AUTHORITY, eventually: [{ clusters: ["east"], lacksKeyOf: "it" }] } };
    const sought = action("key-sought", { authority: "it", files: 0, ...result }, "east");
    expect((await finding([step], "lacks-key-of-it", [BEGIN, sought]))?.state).toBe(state);
  });
});
