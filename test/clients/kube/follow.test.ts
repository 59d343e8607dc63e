import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { follow } from "../../../harness/clients/kube/follow.ts";
import { KubeError } from "../../../harness/clients/kube/transport.ts";

const TOO_OLD = "too old resource version: 738 (740)";
const line = (type: string, object: object) => `${JSON.stringify({ type, object })}\n`;

/** A real server answers so only in a race, so this one is scripted: each watch ends as too old. */
async function followed({ isServed = true, before = [] }) {
  const finished = new AbortController();
  const [gaps, listedAt] = [[], []];
  const client = {
    async list({ kind, at }) {
      if (!isServed) {
        isServed = true;
        throw new KubeError(404, "no such kind");
      }
      if (kind === "Widget" && listedAt.push(at) === 2) finished.abort();
      return { items: [], resourceVersion: "738" };
    },
    collection: async () => ({ path: "/" }),
    transport: { open: async () => Readable.from([...before, line("ERROR", { code: 410, message: TOO_OLD })]) },
  };
  const handlers = { change: () => undefined, gap: (reason) => gaps.push(reason) };
  await follow(client, { apiVersion: "example.com/v1", kind: "Widget" }, handlers, finished.signal);
  return { gaps, listedAt };
}

test.each([true, false])(
  "a first watch begins where the server's cache does; served at first: %s",
  async (isServed) => {
    expect(await followed({ isServed })).toEqual({ gaps: [], listedAt: [undefined, "740"] });
  },
);

test("a watch that has delivered, and is then too old, is a gap", async () => {
  const before = [line("BOOKMARK", { metadata: { resourceVersion: "739" } })];
  expect(await followed({ before })).toEqual({ gaps: [TOO_OLD], listedAt: [undefined, undefined] });
});
