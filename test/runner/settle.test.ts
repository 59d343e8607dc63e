import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Window } from "../../harness/evidence/window.ts";
import { Journal } from "../../harness/recorder/journal.ts";
import { type Settling, settle } from "../../harness/runner/settle.ts";

const DEADLINE = 300_000;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A claim whose state the test sets. */
function claim(state: "pending" | "satisfied" | "broken", quietMs?: number) {
  const made = { state, quietMs, check: () => ({ state: made.state, observed: `is ${made.state}`, evidence: [] }) };
  return made;
}

/** A step that began at 0 ms. `ended` runs the clock on, and gives its last entry. */
function step(claims, more: Partial<Settling> = {}) {
  const journal = new Journal(() => undefined);
  journal.append({ type: "phase", name: "step:a" });
  journal.append({ type: "action", step: "a", action: "began", data: {} });
  const settling = {
    claims,
    window: Window.of(journal.history, "a"),
    journal,
    deadline: DEADLINE,
    waitedMs: 0,
    halted: false,
    signal: new AbortController().signal,
    close: vi.fn(async () => []),
    onWaiting: vi.fn(),
    onQuiet: vi.fn(),
    ...more,
  };
  return {
    ...settling,
    at(ms: number, change: () => unknown) {
      setTimeout(() => {
        change();
        journal.append({ type: "accommodation", text: "any entry" });
      }, ms);
    },
    async ended() {
      await Promise.all([settle(settling), vi.runAllTimersAsync()]);
      expect(journal.history.of("step-end")).toHaveLength(1);
      return journal.history.of("step-end")[0];
    },
  };
}

test("a step ends on the entry that satisfies its last claim, and says what it waits for", async () => {
  const slow = claim("pending");
  const run = step([claim("satisfied"), slow], { waitedMs: 7 });
  run.at(2500, () => Object.assign(slow, { state: "satisfied" }));
  const end = await run.ended();
  expect(end).toMatchObject({ outcome: "settled", faults: [], waitedMs: end.t + 7, quietMs: 0 });
  expect(end.t).toBeCloseTo(2500, -1);
  expect(run.onWaiting).toHaveBeenLastCalledWith(slow, "is pending");
});

test("the longest quiet window is sat out, from the step's beginning, before the recorder is asked", async () => {
  const slow = claim("pending", 5000);
  const run = step([slow, claim("satisfied", 12_000)]);
  run.at(2500, () => Object.assign(slow, { state: "satisfied" }));
  run.close.mockImplementation(async () => [`closed at ${run.journal.now()}`]);
  const end = await run.ended();
  expect(end).toMatchObject({ t: 12_000, faults: ["closed at 12000"], quietMs: 12_000 - end.waitedMs });
  expect(run.onQuiet).toHaveBeenCalledExactlyOnceWith(end.quietMs);
});

test("an unmet claim times out at the deadline, with what the probes found", async () => {
  const run = step([claim("pending")], { close: async () => ["etcd is not healthy"] });
  expect(await run.ended()).toMatchObject({ t: DEADLINE, outcome: "timeout", faults: ["etcd is not healthy"] });
});

test("a broken claim behind an unmet one halts the step after 30 s, which is no timeout", async () => {
  expect(await step([claim("pending"), claim("broken")]).ended()).toMatchObject({ t: 31_000, outcome: "halted" });
});

test("a step that could not act waits for nothing, but still has the recorder catch up", async () => {
  const run = step([claim("pending", 12_000)], { halted: true });
  expect(await run.ended()).toMatchObject({ t: 0, outcome: "halted" });
  expect(run.close).toHaveBeenCalledOnce();
});

test("a claim that the complete evidence no longer satisfies is waited for again", async () => {
  const flapping = claim("satisfied");
  const run = step([flapping]);
  run.close.mockImplementationOnce(async () => {
    flapping.state = "pending";
    run.at(4500, () => Object.assign(flapping, { state: "satisfied" }));
    return [];
  });
  const end = await run.ended();
  expect(end.outcome).toBe("settled");
  expect(end.t).toBeGreaterThanOrEqual(4500);
  expect(run.close).toHaveBeenCalledTimes(2);
});

test.each([
  ["a component is unhealthy", ["etcd is not healthy"], DEADLINE],
  ["the deadline has passed", [], 0],
])("but not if %s", async (_, faults, deadline) => {
  const flapping = claim("satisfied");
  const close = async () => {
    flapping.state = "pending";
    return faults;
  };
  expect(await step([flapping], { close, deadline }).ended()).toMatchObject({ t: 0, outcome: "timeout", faults });
});

test("an interrupted step gets no end", async () => {
  const interrupt = new AbortController();
  const run = step([claim("pending")], { signal: interrupt.signal });
  run.at(500, () => interrupt.abort(new Error("Ctrl-C")));
  await expect(run.ended()).rejects.toThrow("Ctrl-C");
  expect(run.journal.history.of("step-end")).toEqual([]);
});
