import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { connectWithToken } from "../../../harness/clients/kube/connect.ts";
import { follow } from "../../../harness/clients/kube/follow.ts";
import { setFields } from "../../../harness/clients/kube/set-fields.ts";
import { unlessStatus } from "../../../harness/clients/kube/transport.ts";
import { openSupervisor } from "../../../harness/host/open-supervisor.ts";
import type { Supervisor } from "../../../harness/host/supervisor.ts";
import { refOf } from "../../../harness/kube/objects.ts";
import { type ControlPlane, startApiServer } from "../../../harness/providers/embedded/control-plane.ts";
import { startEtcd } from "../../../harness/providers/embedded/etcd.ts";
import { makeServingCertificate } from "../../../harness/providers/embedded/serving-certificate.ts";
import { installObjects } from "../../../harness/providers/shared/install-objects.ts";
import { PATIENTLY } from "../../host/sandbox.ts";
import { programPath } from "../../support/programs.ts";

const { signal } = new AbortController();
let supervisor: Supervisor;
let plane: ControlPlane;

beforeAll(async () => {
  supervisor = await openSupervisor("follow");
  const rig = { supervisor, signal, probes: [] };
  await startEtcd(rig, await programPath("etcd"));
  const setting = { certificate: await makeServingCertificate(supervisor), confinement: {}, large: false };
  plane = await startApiServer(rig, setting, "only", await programPath("kube-apiserver"));
});
afterAll(async () => {
  plane?.client.close();
  await supervisor?.reap();
});

function customKind(kind: string) {
  const plural = `${kind.toLowerCase()}s`;
  const query = { apiVersion: `${plural}.example.com/v1`, kind };
  const definition = (properties = {}, versions = [{ name: "v1", served: true, storage: true }]) => ({
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: `${plural}.${plural}.example.com` },
    spec: {
      group: `${plural}.example.com`,
      scope: "Cluster",
      names: { kind, plural },
      versions: versions.map((one) => ({ ...one, schema: { openAPIV3Schema: { type: "object", properties } } })),
    },
  });
  const isGone = async () => (await unlessStatus(404, plane.client.list(query))) === undefined;
  return {
    query,
    definition,
    define: () => installObjects(plane.client, [definition()], signal),
    add: (name: string, labels = {}) => plane.client.apply({ ...query, metadata: { name, labels } }),
    /** A new schema gives the kind a new watch cache, with no history. */
    async reshape(witness: string) {
      await plane.client.apply(definition({ shade: { type: "string", default: "red" } }));
      await expect.poll(() => plane.client.get({ ...query, name: witness }), PATIENTLY).toHaveProperty("shade");
    },
    async undefine() {
      await plane.client.delete(refOf(definition()));
      await expect.poll(() => plane.client.get(refOf(definition())), PATIENTLY).toBeUndefined();
      await expect.poll(isGone, PATIENTLY).toBe(true);
    },
    remove: (name: string) => plane.client.delete({ ...query, name }),
  };
}

/** Follows a kind over a line that the test can cut. */
async function followOverLine(query: { apiVersion: string; kind: string }) {
  const sockets = new Set<Socket>();
  let connected = true;
  const line = createServer((near) => {
    if (!connected) return void near.destroy();
    const far = connect(Number(new URL(plane.server).port), "127.0.0.1");
    for (const socket of [near, far]) sockets.add(socket.on("error", () => undefined));
    near.pipe(far).pipe(near);
  });
  await once(line.listen(0, "127.0.0.1"), "listening");
  const server = `https://127.0.0.1:${(line.address() as AddressInfo).port}`;
  const seen: string[] = [];
  const finished = new AbortController();
  const done = follow(
    connectWithToken(server, plane.ca, plane.tokens.harness),
    query,
    {
      change: (change, { metadata }) =>
        seen.push([change, metadata.name, ...Object.values(metadata.labels ?? {})].join(" ")),
      synced: (served) => seen.push(served ? "synced" : "unserved"),
      gap: () => seen.push("gap"),
    },
    finished.signal,
  );
  const cut = () => {
    connected = false;
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(async () => {
    finished.abort();
    await done;
    cut();
    line.close();
  });
  return {
    cut,
    mend: () => {
      connected = true;
    },
    until: async (last: string) => {
      await expect.poll(() => seen, PATIENTLY).toContain(last);
      // The server may end a watch at any time, and what follows each time is a list.
      const upTo = seen.splice(0, seen.indexOf(last) + 1);
      return last === "synced" ? upTo : upTo.filter((line) => !/^(listed|synced)/.test(line));
    },
  };
}

test("after a broken connection it resumes, and misses no change that was made and undone", async () => {
  const things = customKind("Resumed");
  await things.define();
  await things.add("old");
  const { cut, mend, until } = await followOverLine(things.query);
  expect(await until("synced")).toEqual(["listed old", "synced"]);
  cut();
  await things.add("brief");
  await things.remove("brief");
  mend();
  expect(await until("deleted brief")).toEqual(["added brief", "deleted brief"]);
});

test("when the watch cache has forgotten its place, it replays each event from etcd", async () => {
  const things = customKind("Forgotten");
  await things.define();
  for (const name of ["edited", "remade"]) await things.add(name, { n: "1" });
  const { cut, mend, until } = await followOverLine(things.query);
  await until("synced");
  cut();
  for (const n of ["2", "1", "1"]) await things.add("edited", { n });
  await things.add("brief");
  await things.remove("brief");
  await things.remove("remade");
  await things.add("remade", { n: "2" });
  await things.reshape("edited");
  mend();
  expect(await until("added remade 2")).toEqual([
    "modified edited 2",
    "modified edited 1",
    "added brief",
    "deleted brief",
    "deleted remade 1",
    "added remade 2",
  ]);
  await things.add("later");
  expect(await until("added later")).toEqual(["added later"]);
});

const MOVED = [
  { name: "v1", served: false, storage: false },
  { name: "v2", served: true, storage: true },
];

test("when its version is no longer served, it goes on in another, and deletes nothing", async () => {
  const things = customKind("Moved");
  await things.define();
  await things.add("kept");
  const { until } = await followOverLine(things.query);
  await until("synced");
  await plane.client.apply(things.definition({}, MOVED));
  const moved = { apiVersion: "moveds.example.com/v2", kind: "Moved", metadata: { name: "new" } };
  await expect.poll(() => plane.client.apply(moved), PATIENTLY).toBeDefined();
  expect(await until("added new")).toEqual(["added new"]);
});

test("when no version is served, it reports a gap, and deletes nothing", async () => {
  const things = customKind("Hidden");
  await things.define();
  await things.add("kept");
  const { until } = await followOverLine(things.query);
  await until("synced");
  await plane.client.apply(things.definition({}, [{ name: "v1", served: false, storage: true }]));
  expect(await until("gap")).toEqual(["gap"]);
  await plane.client.apply(things.definition());
  expect(await until("synced")).toEqual(["listed kept", "synced"]);
});

test("a kind that is removed unseen leaves a gap, and is followed again in whichever version returns", async () => {
  const things = customKind("Removed");
  await things.define();
  await things.add("old");
  const { cut, mend, until } = await followOverLine(things.query);
  await until("synced");
  cut();
  await things.undefine();
  mend();
  expect(await until("unserved")).toEqual(["gap", "deleted old", "unserved"]);
  await plane.client.apply(things.definition({}, MOVED));
  await until("synced");
  const moved = { apiVersion: "removeds.example.com/v2", kind: "Removed", metadata: { name: "new" } };
  await expect.poll(() => plane.client.apply(moved), PATIENTLY).toBeDefined();
  expect(await until("added new")).toEqual(["added new"]);
});

test("it waits for a kind that is defined later", async () => {
  const things = customKind("Late");
  const { until } = await followOverLine(things.query);
  expect(await until("unserved")).toEqual(["unserved"]);
  await things.define();
  expect(await until("synced")).toEqual(["synced"]);
  await things.add("first");
  expect(await until("added first")).toEqual(["added first"]);
});

test("a real API server takes a patch that removes several items of nested lists, and sets another", async () => {
  const rule = (...verbs) => ({ apiGroups: [""], resources: ["pods"], verbs });
  const ref = { apiVersion: "rbac.authorization.k8s.io/v1", kind: "ClusterRole", name: "lists" };
  const rules = [rule("get"), rule("get", "list", "watch", "create"), rule("list"), rule("watch")];
  const removed = ["rules[0]", "rules[1].verbs[1]", "rules[1].verbs[2]", "rules[2]"];
  for (const paths of [removed, removed.toReversed()]) {
    await plane.client.apply({ apiVersion: ref.apiVersion, kind: ref.kind, metadata: { name: ref.name }, rules });
    const fields = { ...Object.fromEntries(paths.map((path) => [path, undefined])), "rules[1].verbs[3]": "delete" };
    expect((await setFields(plane.client, ref, fields)).rules).toEqual([rule("get", "delete"), rule("watch")]);
  }
});
