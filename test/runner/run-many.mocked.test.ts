import { setImmediate } from "node:timers/promises";
import { beforeEach, expect, test, vi } from "vitest";
import { runJob } from "../../harness/runner/run.ts";
import { runMany } from "../../harness/runner/run-many.ts";
import { InputError, UnavailableError } from "../../harness/util/errors.ts";

// A machine with two cores and 100 units of memory, on which a cluster takes one unit.
vi.mock("node:os", async (original) => ({ ...(await original()), availableParallelism: () => 2 }));
vi.mock("../../harness/host/free-memory.ts", () => ({ freeMemory: () => 100 }));
vi.mock("../../harness/runner/run.ts", () => ({ runJob: vi.fn() }));
vi.mock("../../harness/runner/needs.ts", () => ({ needsOf: ({ clusters }) => ({ clusters }) }));
vi.mock("../../harness/providers/load.ts", () => ({
  loadProvider: async (name) => ({
    name,
    sources: () => [],
    capabilities: () => [],
    memoryEstimate: ({ clusters }) => clusters.length,
  }),
}));

/** The runs that have been launched, in order. */
const runs = new Map();
const launched = () => [...runs.keys()].join("");

beforeEach(() => {
  runs.clear();
  vi.mocked(runJob).mockImplementation(
    ({ plan }, { onEvent }) => new Promise((resolve, reject) => runs.set(plan.name, { onEvent, resolve, reject })),
  );
});

function job(name: string, { steps = 1, memory = 1, requires = [] } = {}) {
  const rest = { delivery: "direct", sources: [], revisions: [], laterClusters: [] };
  return { plan: { name, steps: Array(steps), clusters: Array(memory), requires, ...rest } };
}

async function begin(jobs, options = {}) {
  const outcomes = runMany(jobs, { provider: "embedded", ...options });
  await setImmediate();
  return { outcomes };
}

async function start(...names: string[]) {
  for (const name of names) {
    runs.get(name).onEvent({ type: "started" });
    await setImmediate();
  }
}

async function finish(name: string, result = {}) {
  runs.get(name).resolve(result);
  await setImmediate();
}

test("the longest goes first, one starts for each core, and outcomes are in the order given", async () => {
  const jobs = [job("a"), job("b", { steps: 3 }), job("c", { steps: 2 })];
  const [onResult, onEvent] = [vi.fn(), vi.fn()];
  const { outcomes } = await begin(jobs, { onResult, onEvent });
  expect(launched()).toBe("bc");
  await start("c");
  expect(launched()).toBe("bca");
  expect(onEvent).toHaveBeenCalledExactlyOnceWith(jobs[2], { type: "started" });
  for (const name of "cab") await finish(name, { name });
  expect(onResult.mock.calls.map(([{ result }]) => result.name)).toEqual(["c", "a", "b"]);
  expect(await outcomes).toEqual(jobs.map((one) => ({ job: one, result: { name: one.plan.name } })));
});

test.each([
  ["embedded", undefined, "abc"],
  ["embedded", 1, "a"],
  ["kind", undefined, "a"],
  ["kind", 2, "ab"],
  ["kubeconfig", 3, "a"],
])("on %s, with jobs %s, %s run at once", async (provider, jobs, expected) => {
  await begin([job("a"), job("b"), job("c")], { provider, jobs });
  await start(...expected);
  expect(launched()).toBe(expected);
});

test("a job waits for memory, and a smaller one goes past it", async () => {
  await begin([job("a", { memory: 50 }), job("b", { memory: 40 }), job("c", { memory: 35 })]);
  await start("a", "c");
  expect(launched()).toBe("ac");
  await finish("a");
  expect(launched()).toBe("acb");
});

test("a fleet that is kept keeps its memory, but one job may always run", async () => {
  await begin([job("a", { memory: 80 }), job("b", { memory: 10 }), job("c", { memory: 10 })]);
  await finish("a", { kept: {} });
  await start("b");
  expect(launched()).toBe("ab");
});

test("a job that is refused or crashes does not stop the others", async () => {
  const { outcomes } = await begin([job("a", { requires: ["real-nodes"] }), job("b"), job("c")], { jobs: 1 });
  const error = new Error("crashed");
  runs.get("b").reject(error);
  await setImmediate();
  await finish("c");
  expect(launched()).toBe("bc");
  expect(await outcomes).toMatchObject([{ error: expect.any(UnavailableError) }, { error }, { result: {} }]);
});

test("an interruption waits for the runs that began, and begins no more", async () => {
  const interrupt = new AbortController();
  const { outcomes } = await begin([job("a"), job("b")], { jobs: 1, signal: interrupt.signal });
  interrupt.abort();
  await finish("a");
  expect(await outcomes).toMatchObject([{ job: { plan: { name: "a" } }, result: {} }]);
  expect(launched()).toBe("a");
});

test("a --source that no job uses is refused before any begins", async () => {
  await expect(runMany([job("a")], { provider: "embedded", sources: { other: "x.tgz" } })).rejects.toThrow(InputError);
  expect(launched()).toBe("");
});
