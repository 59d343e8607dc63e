import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { connectWithToken } from "../../../harness/clients/kube/connect.ts";
import { follow } from "../../../harness/clients/kube/follow.ts";
import { setFields } from "../../../harness/clients/kube/set-fields.ts";
import { openSupervisor } from "../../../harness/host/open-supervisor.ts";
import type { Supervisor } from "../../../harness/host/supervisor.ts";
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
  const definition = (properties = {}) => ({
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: `${plural}.${plural}.example.com` },
    spec: {
      group: `${plural}.example.com`,
      scope: "Cluster",
      names: { kind, plural },
      versions: [
        { name: "v1", served: true, storage: true, schema: { openAPIV3Schema: { type: "object", properties } } },
      ],
    },
  });
  return {
    query,
    definition,
    define: () => installObjects(plane.client, [definition()], signal),
    add: (name: string) => plane.client.apply({ ...query, metadata: { name } }),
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
      change: (change, { metadata }) => seen.push(`${change} ${metadata.name}`),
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
      return seen.splice(0);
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

test("when the server has forgotten its place, it reports a gap and lists again", async () => {
  const things = customKind("Forgotten");
  await things.define();
  await things.add("old");
  const { cut, mend, until } = await followOverLine(things.query);
  await until("synced");
  cut();
  await things.remove("old");
  await things.add("new");
  // A new schema gives the kind a new watch cache, with no history.
  await plane.client.apply(things.definition({ shade: { type: "string", default: "red" } }));
  await expect.poll(() => plane.client.get({ ...things.query, name: "new" }), PATIENTLY).toHaveProperty("shade");
  mend();
  expect(await until("synced")).toEqual(["gap", "deleted old", "listed new", "synced"]);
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
