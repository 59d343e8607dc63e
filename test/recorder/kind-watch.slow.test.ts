import { EventEmitter, once } from "node:events";
import { createServer } from "node:https";
import { expect, onTestFinished, test } from "vitest";
import { connectWithToken } from "../../harness/clients/kube/connect.ts";
import { KindWatch } from "../../harness/recorder/kind-watch.ts";
import { discoveredSubject } from "../../harness/recorder/subjects.ts";
import { listening, PAIR } from "../clients/kube/mock-server.ts";

const WIDGETS = { apiVersion: "example.com/v1", kind: "Widget" };
const PLANNED = { kind: WIDGETS, query: WIDGETS, pathsOf: () => ["spec.size"] };
const SETTINGS = { quote: String, show: (value) => value, plannedStrings: new Set<string>(), withManagers: false };
const RESOURCES = [
  { name: "widgets", kind: "Widget" },
  { name: "crds", kind: "CustomResourceDefinition" },
];

function widget(revision: number, manager = "application/apply-patch") {
  const managedFields = [{ manager, operation: "Apply", fieldsV1: { "f:spec": { "f:size": {} } } }];
  return { metadata: { name: "w", uid: "u", resourceVersion: `${revision}`, managedFields }, spec: { size: 1 } };
}
const listing = (revision: number, items = []) => ({ metadata: { resourceVersion: `${revision}` }, items });

/** Records from a scripted server. `answer` gives a body, a status, or nothing for a watch that stays open. */
async function recording(subject, answer, created?: number) {
  const events = new EventEmitter();
  const [states, watchedFrom] = [[], []];
  const server = createServer(PAIR, (request, response) => {
    const { pathname, searchParams } = new URL(request.url, "https://api.test");
    if (pathname.endsWith("/v1")) return response.end(JSON.stringify({ resources: RESOURCES }));
    const at = searchParams.has("resourceVersion") ? Number(searchParams.get("resourceVersion")) : undefined;
    const [isWatch, isCrds] = [searchParams.has("watch"), pathname.endsWith("/crds")];
    const reply = answer({ at, isWatch, isCrds });
    if (isWatch && !isCrds) events.emit("news", watchedFrom.push(at));
    if (reply === undefined) response.writeHead(200).flushHeaders();
    else if (typeof reply === "number") response.writeHead(reply).end();
    else response.end(JSON.stringify(reply));
  });
  const client = connectWithToken(`https://127.0.0.1:${await listening(server)}`, PAIR.cert, "token");
  const stop = new AbortController();
  const watch = new KindWatch(client, subject);
  const record = (entry) => entry.type === "watch" && events.emit("news", states.push(entry.state));
  const running = watch.run({ record, advanced() {}, created: async () => created }, SETTINGS, stop.signal);
  onTestFinished(async () => {
    stop.abort();
    await running;
    client.close();
  });
  const until = async (condition: () => boolean) => {
    while (!condition()) await Promise.race([once(events, "news"), running]);
  };
  return { watch, states, watchedFrom, until, signal: stop.signal };
}

test.each([
  ["Sveltos wrote it later", widget(70), ["synced"]],
  ["it is older than the step", widget(5), ["synced"]],
  ["another party wrote it meanwhile", widget(30, "kubectl"), ["synced"]],
  ["Sveltos wrote it meanwhile", widget(30), ["gap", "synced"]],
])("a new kind with a compacted past begins at the oldest revision left: %s", async (_, object, expected) => {
  const { states, watchedFrom, until } = await recording(discoveredSubject(WIDGETS, "10"), ({ at = 100, isWatch }) => {
    if (isWatch) return undefined;
    return at < 50 ? 410 : listing(at, Number(object.metadata.resourceVersion) <= at ? [object] : []);
  });
  await until(() => watchedFrom.length > 0);
  expect([states, watchedFrom]).toEqual([expected, [50]]);
});

test.each([403, 404])("a new kind's past is asked for again after a %i", async (status) => {
  let refusals = 1;
  const { watchedFrom, until } = await recording(discoveredSubject(WIDGETS, "10"), ({ at = 100, isWatch, isCrds }) => {
    if (isWatch) return undefined;
    return !isCrds && refusals-- > 0 ? status : listing(at);
  });
  await until(() => watchedFrom.length > 0);
  expect(watchedFrom).toEqual([10]);
});

test.each([
  [1, ["synced", "gap", "unserved"]],
  [0, ["synced", "unserved"]],
])("a kind is removed between two watches, and the audit log has %i creations", async (created, expected) => {
  let lists = 0;
  const { states, until } = await recording(
    PLANNED,
    ({ isWatch, isCrds }) => {
      if (isCrds) return isWatch ? undefined : listing(20);
      return lists++ === 0 ? listing(10) : 404;
    },
    created,
  );
  await until(() => states.includes("unserved"));
  expect(states.slice(0, expected.length)).toEqual(expected);
});

test("a watch that has yet to find its kind removed has not caught up", async () => {
  let isRemoved = false;
  const { watch, watchedFrom, until, signal } = await recording(PLANNED, ({ isWatch, isCrds }) => {
    if (isWatch) return undefined;
    return isRemoved && !isCrds ? 404 : listing(10);
  });
  await until(() => watchedFrom.length > 0);
  expect((await watch.mark(signal))()).toBe(true);
  isRemoved = true;
  expect((await watch.mark(signal))()).toBe(false);
});
