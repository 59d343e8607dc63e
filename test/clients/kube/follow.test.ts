import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { follow } from "../../../harness/clients/kube/follow.ts";
import { KubeError } from "../../../harness/clients/kube/transport.ts";

/** A real server answers so only in a race, so this one is scripted: its first watch is always too old. */
async function gapsWhen({ isNew }: { isNew: boolean }): Promise<string[]> {
  const finished = new AbortController();
  const gaps: string[] = [];
  let lists = isNew ? 0 : 1;
  const client = {
    async list({ kind }) {
      if (kind === "Widget" && ++lists === 1) throw new KubeError(404, "no such kind");
      if (lists === 3) finished.abort();
      return { items: [], resourceVersion: "738" };
    },
    collection: async () => ({ path: "/" }),
    transport: { open: async () => Readable.from(['{"type":"ERROR","object":{"code":410,"message":"too old"}}\n']) },
  };
  const handlers = { change: () => undefined, gap: (reason) => gaps.push(reason) };
  await follow(client, { apiVersion: "example.com/v1", kind: "Widget" }, handlers, finished.signal);
  return gaps;
}

test("a watch that is too old is a gap, except the first of a kind that has just appeared", async () => {
  expect(await gapsWhen({ isNew: false })).toEqual(["too old"]);
  expect(await gapsWhen({ isNew: true })).toEqual([]);
});
