import fc from "fast-check";
import { expect, test } from "vitest";
import { replay } from "../../../harness/clients/kube/replay.ts";
import { KubeError } from "../../../harness/clients/kube/transport.ts";

const WIDGETS = { apiVersion: "example.com/v1", kind: "Widget" };
const { signal } = new AbortController();

/** One revision for each write, as in etcd. A write with no name is to another kind. */
function store(writes: { name?: string; removes?: boolean }[]) {
  const states = [[]];
  const events = [];
  for (const { name, removes } of writes) {
    const resourceVersion = `${states.length}`;
    const others = states.at(-1).filter(({ metadata }) => metadata.name !== name);
    const existed = others.length < states.at(-1).length;
    const object = { ...WIDGETS, metadata: { name, resourceVersion } };
    if (name && (existed || !removes))
      events.push({ change: removes ? "deleted" : existed ? "modified" : "added", object });
    states.push(name && !removes ? [...others, object] : others);
  }
  const reader = {
    lists: 0,
    compactedAt: 0,
    events,
    since(from: number, noneUnseen: boolean) {
      const now = { items: states.at(-1), resourceVersion: `${writes.length}` };
      const missed = { from: `${from}`, known: states[from], now, noneUnseen: async () => noneUnseen };
      return replay({ list }, WIDGETS, missed, signal);
    },
  };
  async function list({ at }) {
    reader.lists++;
    if (Number(at) < reader.compactedAt) throw new KubeError(410, "too old");
    return { items: states[at], resourceVersion: at };
  }
  return reader;
}
const elsewhere = (count: number) => Array(count).fill({});

test("it gives just the events that a watch would have", async () => {
  const write = fc.record({ name: fc.constantFrom("a", "b", undefined), removes: fc.boolean() });
  const property = fc.asyncProperty(fc.array(write, { maxLength: 30 }), fc.nat(), async (writes, some) => {
    const { since, events } = store(writes);
    const from = some % (writes.length + 1);
    expect(await since(from, false)).toEqual(events.filter(({ object }) => object.metadata.resourceVersion > from));
  });
  await fc.assert(property, { seed: 1 });
});

test("over many revisions it needs to know that no object came and went, and then reads few", async () => {
  const long = store([{ name: "a" }, ...elsewhere(3000), { name: "a" }, { name: "a" }, ...elsewhere(3000)]);
  expect(await long.since(1, false)).toBeUndefined();
  expect(await long.since(1, true)).toEqual(long.events.slice(1));
  expect(long.lists).toBeLessThan(30);
});

test("a change in compacted history cannot be had", async () => {
  const compacted = store([{ name: "a" }, {}, { name: "a" }, {}, {}, {}]);
  compacted.compactedAt = 5;
  expect(await compacted.since(1, true)).toBeUndefined();
  expect(await compacted.since(3, true)).toEqual([]);
});
