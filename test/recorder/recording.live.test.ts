import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { KubeError } from "../../harness/clients/kube/transport.ts";
import { History } from "../../harness/evidence/history.ts";
import { CRD, refOf } from "../../harness/kube/objects.ts";
import { installObjects } from "../../harness/providers/shared/install-objects.ts";
import { ClusterRecorder } from "../../harness/recorder/cluster-recorder.ts";
import { KindWatch } from "../../harness/recorder/kind-watch.ts";
import { RigError } from "../../harness/util/errors.ts";
import { PATIENTLY } from "../host/sandbox.ts";
import { startTestFleet } from "../support/fleet.ts";

const CONFIG_MAP = { apiVersion: "v1", kind: "ConfigMap" };
const SETTINGS = { quote: String, plannedStrings: new Set<string>(), withManagers: false };

let started: Awaited<ReturnType<typeof startTestFleet>>;
let namespaces = 0;
beforeAll(async () => {
  started = await startTestFleet();
});
afterAll(() => started?.stop());

/** A namespace of the test's own, in which the ConfigMaps with the label `recorded` are the subject. */
async function setUp() {
  const cluster = started.fleet.cluster("management");
  const { client } = cluster;
  const namespace = `test-${++namespaces}`;
  await client.create({ apiVersion: "v1", kind: "Namespace", metadata: { name: namespace } });
  const finished = new AbortController();
  onTestFinished(() => finished.abort());
  const pathsOf = ({ metadata }) => (metadata.labels?.recorded ? ["data.n"] : undefined);
  return {
    cluster,
    client,
    namespace,
    signal: finished.signal,
    subject: { kind: CONFIG_MAP, query: { ...CONFIG_MAP, namespace }, pathsOf },
    put: async (name: string, n: number, labels: object = { recorded: "yes" }) =>
      refOf(await client.apply({ ...CONFIG_MAP, metadata: { namespace, name, labels }, data: { n: String(n) } })),
  };
}

const versionsIn = (entries) =>
  entries
    .filter(({ type }) => type === "object")
    .map(({ change, name, fields }) => `${change} ${name} ${fields["data.n"]}`);

describe("the watch of one kind", () => {
  async function watching(client, subject, signal) {
    const watch = new KindWatch(client, subject);
    const entries = [];
    void watch.run({ record: (entry) => entries.push(entry), advanced() {} }, SETTINGS, signal);
    await expect.poll(() => watch.synced, PATIENTLY).toBe(true);
    return { watch, entries, caughtUp: async () => expect.poll(await watch.mark(signal), PATIENTLY).toBe(true) };
  }

  test("records every version of its subjects, also once their labels stop matching", async () => {
    const { client, subject, signal, put } = await setUp();
    await put("a", 1);
    const { entries, caughtUp } = await watching(client, subject, signal);
    expect(entries).toMatchObject([{ change: "listed" }, { type: "watch", state: "synced", resource: "configmaps" }]);
    await put("other", 1, {});
    await put("a", 2);
    await client.delete(await put("a", 3, {}));
    await put("a", 4, {});
    await put("b", 1);
    await caughtUp();
    expect(versionsIn(entries)).toEqual(["listed a 1", "modified a 2", "modified a 3", "deleted a 3", "added b 1"]);
  });

  test.each(["change", "deletion"])("has not caught up while it lacks a %s", async (missed) => {
    const { client, subject, signal, put } = await setUp();
    const ref = await put("a", 1);
    const stalled = new AbortController();
    const { watch, caughtUp } = await watching(client, subject, stalled.signal);
    await caughtUp();
    stalled.abort();
    await (missed === "change" ? put("a", 2) : client.delete(ref));
    expect((await watch.mark(signal))()).toBe(false);
  });

  test("says that a kind is not served, and covers writes to its whole group meanwhile", async () => {
    const { client, subject, signal } = await setUp();
    const kind = { apiVersion: "example.com/v1", kind: "Gadget" };
    const unserved = await watching(client, { ...subject, kind, query: kind }, signal);
    await unserved.caughtUp();
    expect(unserved.entries).toMatchObject([{ type: "watch", state: "unserved" }]);
    expect([unserved.watch.covers("example.com", "any"), unserved.watch.covers("", "any")]).toEqual([true, false]);
    const { watch } = await watching(client, subject, signal);
    expect([watch.covers("", "configmaps"), watch.covers("", "secrets")]).toEqual([true, false]);
  });
});

describe("the recorder of one cluster", () => {
  async function recording(cluster, subject, signal) {
    const entries = [];
    const recorder = new ClusterRecorder(cluster, [subject], (entry) => entries.push(entry));
    await recorder.start(SETTINGS, signal, signal, (error) => expect.unreachable(String(error)));
    return { recorder, entries };
  }

  test("puts a barrier after all that came before it, even a write that was undone", async () => {
    const { cluster, client, namespace, subject, signal, put } = await setUp();
    await put("early", 1, {});
    const { recorder, entries } = await recording(cluster, subject, signal);
    await client.delete(await put("undone", 1));
    await client.create({ apiVersion: "v1", kind: "Secret", metadata: { namespace, name: "unwatched" } });
    await put("last", 1);
    await recorder.catchUp(42, signal);

    expect(entries.at(-1)).toMatchObject({ type: "barrier", cluster: "management", since: 42 });
    expect(versionsIn(entries)).toEqual(["added undone 1", "deleted undone 1", "added last 1"]);
    const writes = entries.filter(({ type, actor }) => type === "write" && actor === "harness");
    expect(writes.filter((write) => write.namespace === namespace).map(({ verb, name }) => `${verb} ${name}`)).toEqual([
      "patch early",
      "patch undone",
      "delete undone",
      "patch last",
    ]);
    const history = new History();
    for (const entry of entries) history.append(entry);
    expect(history.cluster("management")).toMatchObject({ barriers: [{ complete: true }], gaps: [] });

    expect(writes.map(({ name }) => name)).not.toContain("fleetproof-marker");
    expect(await client.get({ ...CONFIG_MAP, namespace: "default", name: "fleetproof-marker" })).toBeUndefined();
  });

  test("keeps all that Sveltos writes to a workload cluster, watched or not", async () => {
    const { cluster, client, namespace, subject, signal } = await setUp();
    await client.create({ apiVersion: "v1", kind: "Secret", metadata: { namespace, name: "unwatched" } });
    const audit = { follow: (onLine, stop) => cluster.audit.follow(onLine, stop), actorOf: () => "sveltos" };
    const keeps = async (name: string) => {
      const { recorder, entries } = await recording({ name, client, audit }, subject, signal);
      await recorder.catchUp(0, signal);
      return entries.some((entry) => entry.namespace === namespace && entry.name === "unwatched");
    };
    expect([await keeps("workload"), await keeps("management")]).toEqual([true, false]);
  });

  /** Records one object of a new kind; then its watch misses `meanwhile`, and is refused, by a server with no history. */
  async function afterCompaction(meanwhile, { audited = true } = {}) {
    const { cluster, client, signal } = await setUp();
    const plural = `lost${namespaces}s`;
    const kind = { apiVersion: "example.test/v1", kind: `Lost${namespaces}` };
    const version = { name: "v1", served: true, storage: true, schema: { openAPIV3Schema: { type: "object" } } };
    const spec = { group: "example.test", scope: "Cluster", names: { kind: kind.kind, plural }, versions: [version] };
    await installObjects(client, [{ ...CRD, metadata: { name: `${plural}.example.test` }, spec }], signal);
    const put = async (name: string, n: string, options = {}) =>
      refOf(await client.apply({ ...kind, metadata: { name, labels: { n } } }, options));
    await put("a", "1");
    let refuse: (error: Error) => void;
    const refused = new Promise((_, reject) => (refuse = reject));
    refused.catch(() => undefined);
    let watches = 0;
    const forgetful = {
      knownResource: (query) => client.knownResource(query),
      collection: (query, as) => client.collection(query, as),
      create: (object, options) => client.create(object, options),
      list: (query, stop) => (query.at ? Promise.reject(new KubeError(410, "compacted")) : client.list(query, stop)),
      transport: { open: (call, ms) => (watches++ === 0 ? refused : client.transport.open(call, ms)) },
    };
    const { recorder, entries } = await recording(
      { name: "one", client: forgetful, audit: audited ? cluster.audit : undefined },
      { kind, query: kind, pathsOf: () => [] },
      signal,
    );
    await meanwhile(put, client);
    // Other kinds' writes move the revision on.
    for (const n of ["1", "2"]) await client.apply({ ...CONFIG_MAP, metadata: { name: plural }, data: { n } });
    refuse(new KubeError(410, "too old resource version"));
    await recorder.catchUp(0, signal);
    return entries.filter(({ type, state }) => type === "object" || state === "gap").map((one) => one.change ?? "gap");
  }

  test("with no history, has no gap if the audit log shows that nothing was missed", async () => {
    const nothing = async (put) => {
      await put("a", "1");
      await put("b", "1", { dryRun: true });
    };
    expect(await afterCompaction(nothing)).toEqual(["listed"]);
    expect(await afterCompaction(nothing, { audited: false })).toEqual(["listed", "gap"]);
  });

  test.each([
    ["an edit that was undone", (put) => put("a", "2").then(() => put("a", "1")), ["listed"]],
    ["an object that came and went", async (put, client) => client.delete(await put("b", "1")), []],
    [
      "an object that was made again",
      async (put, client) => (await client.delete(await put("a", "1"))) && put("a", "1"),
      ["listed"],
    ],
  ])("with no history, has a gap for %s", async (_, meanwhile, after) => {
    expect(await afterCompaction(meanwhile)).toEqual(["listed", "gap", ...after]);
  });

  test("with no audit log, keeps the field managers instead", async () => {
    const { client, subject, signal, put } = await setUp();
    const { recorder, entries } = await recording({ name: "one", client }, subject, signal);
    await put("a", 1);
    await recorder.catchUp(0, signal);
    expect(entries).toMatchObject([
      { type: "watch" },
      { type: "object", managers: { last: [expect.stringContaining("fleetproof")] } },
      { type: "barrier", count: 1 },
    ]);
  });

  test.each([
    ["cannot be read", async (onLine) => onLine("{cut short")],
    ["is lost", () => Promise.reject(new Error("the log was rotated"))],
  ])("records a gap, and no barrier, if the audit log %s", async (_, follow) => {
    const { client, subject, signal } = await setUp();
    const { recorder, entries } = await recording({ name: "one", client, audit: { follow } }, subject, signal);
    // Give up once the marker is written: this log will never show it.
    const giveUp = new AbortController();
    const marking = vi.spyOn(client, "create");
    onTestFinished(() => marking.mockRestore());
    const catchingUp = recorder.catchUp(0, giveUp.signal);
    await expect.poll(() => marking.mock.settledResults, PATIENTLY).toMatchObject([{ type: "fulfilled" }]);
    giveUp.abort();
    await expect(catchingUp).rejects.toThrow(RigError);
    expect(entries).toMatchObject([{ state: "synced" }, { type: "watch", kind: "audit", state: "gap" }]);
  });
});
