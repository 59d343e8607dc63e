import { createServer } from "node:https";
import { setTimeout as delay } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { connectWithToken } from "../../../harness/clients/kube/connect.ts";
import { follow } from "../../../harness/clients/kube/follow.ts";
import { listening, PAIR } from "./mock-server.ts";

const WIDGETS = { apiVersion: "example.com/v1", kind: "Widget" };
const DISCOVERY = JSON.stringify({
  resources: [
    { name: "widgets", kind: "Widget" },
    { name: "crds", kind: "CustomResourceDefinition" },
  ],
});

const listOf = (names: string[], next?: string) =>
  JSON.stringify({
    metadata: { resourceVersion: "7", continue: next },
    items: names.map((name) => ({ metadata: { name, creationTimestamp: "2020-01-01T00:00:00Z" } })),
  });

/** A real server answers so only under load, so this one is scripted. `answer` gets all but discovery. */
async function scripted(answer) {
  const asked: URL[] = [];
  const server = createServer(PAIR, (request, response) => {
    const url = new URL(request.url, "https://api.test");
    if (url.pathname.endsWith("/v1")) return response.end(DISCOVERY);
    answer(response, url, asked.push(url));
  });
  const client = connectWithToken(`https://127.0.0.1:${await listening(server)}`, PAIR.cert, "token");
  onTestFinished(() => client.close());
  return { client, asked };
}

const REFUSALS = {
  429: (response) => response.writeHead(429).end(),
  "503 with Retry-After": (response) => response.writeHead(503, { "retry-after": "0" }).end(),
  "a reset": (response) => response.destroy(),
  500: (response) => response.writeHead(500).end(),
};

test.each([
  ["429", true, true],
  ["503 with Retry-After", true, false],
  ["a reset", true, false],
  ["500", false, false],
])("after %s, a read is sent again: %s; a write: %s", async (refusal, ...expected) => {
  const succeeded = ["GET", "POST"].map(async (method) => {
    const { client } = await scripted((response, _, count) =>
      count < 3 ? REFUSALS[refusal](response) : response.end("1"),
    );
    return client.transport.json({ method, path: "/a" }).then(Boolean, () => false);
  });
  expect(await Promise.all(succeeded)).toEqual(expected);
});

test("it waits as long as the server asks, and a caller that gives up gets the server's answer", async () => {
  const { client, asked } = await scripted((response) => response.writeHead(429, { "retry-after": "30" }).end("busy"));
  const giveUp = new AbortController();
  const answer = expect(client.transport.json({ path: "/a", signal: giveUp.signal })).rejects.toThrow("429 busy");
  await expect.poll(() => asked, { timeout: 30_000 }).toHaveLength(1);
  await delay(1000);
  giveUp.abort();
  await answer;
  expect(asked).toHaveLength(1);
});

test.each([false, true])("a list comes in pages, and whole if their token expires: %s", async (expires) => {
  const { client, asked } = await scripted((response, { searchParams }) => {
    if (!searchParams.has("limit")) response.end(listOf(["a", "b"]));
    else if (!searchParams.has("continue")) response.end(listOf(["a"], "token"));
    else response.writeHead(expires ? 410 : 200).end(listOf(["b"]));
  });
  const { items } = await client.list({ ...WIDGETS, at: "7" });
  expect(items.map(({ metadata }) => metadata.name)).toEqual(["a", "b"]);
  expect(asked.map(({ searchParams }) => searchParams.get("resourceVersion"))).toEqual([
    "7",
    null,
    ...(expires ? ["7"] : []),
  ]);
});

test("a watch that is closed at once is opened again ever more slowly", async () => {
  const { client, asked } = await scripted((response, { searchParams }) =>
    response.end(searchParams.has("watch") ? "" : listOf([])),
  );
  await follow(client, WIDGETS, { change: () => undefined }, AbortSignal.timeout(1000));
  expect(asked.length).toBeLessThan(10);
});

test("a kind is found although it is served only long after its definition", async () => {
  let misses = 1;
  const { client } = await scripted((response, { pathname, searchParams }) => {
    if (searchParams.has("watch")) response.writeHead(200).flushHeaders();
    else if (pathname.endsWith("/crds")) response.end(listOf(["widgets.example.com"]));
    else response.writeHead(misses-- > 0 ? 404 : 200).end(listOf(["late"]));
  });
  const [found, done] = [[], new AbortController()];
  const change = (_, { metadata }) => done.abort(found.push(metadata.name));
  await follow(client, WIDGETS, { change }, AbortSignal.any([done.signal, AbortSignal.timeout(30_000)]));
  expect(found).toEqual(["late"]);
});
