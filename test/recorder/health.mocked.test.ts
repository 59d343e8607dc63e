import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Health } from "../../harness/recorder/health.ts";
import { Journal } from "../../harness/recorder/journal.ts";

const machine = vi.hoisted(() => ({ asleepMs: 0, heldMs: 0, busyShare: 0 }));
vi.mock("node:os", async (original) => ({
  ...(await original()),
  uptime: () => (performance.now() + machine.asleepMs) / 1000,
}));

beforeEach(() => {
  vi.useFakeTimers();
  Object.assign(machine, { asleepMs: 0, heldMs: 0, busyShare: 0 });
  const steady = performance.now.bind(performance);
  vi.spyOn(performance, "now").mockImplementation(() => steady() + machine.heldMs);
  vi.spyOn(performance, "eventLoopUtilization").mockImplementation(() => ({
    active: performance.now() * machine.busyShare,
  }));
});
afterEach(() => void vi.restoreAllMocks().useRealTimers());

type Stop = [from: number, to: number];

/** Waits out a quiet window as a step does, while etcd is stopped in these spans of milliseconds. */
function quietWindow(ms: number, stops: Stop[], { refuses = false, latencyMs = 5, distanceMs = 0 } = {}) {
  const origin = performance.now();
  const elapsed = () => performance.now() - origin;
  const [ending, said] = [new AbortController(), []];
  const journal = new Journal(() => undefined);
  const answer = (delayMs: number) => (signal: AbortSignal) =>
    new Promise((resolve, reject) => {
      setTimeout(resolve, delayMs);
      signal.addEventListener("abort", reject);
    });
  const etcd = async (signal: AbortSignal) => {
    const stop = stops.find(([from, to]) => from <= elapsed() && elapsed() < to);
    if (stop && refuses) throw new Error("refused");
    await answer((stop ? stop[1] - elapsed() : 0) + latencyMs + distanceMs)(signal);
  };
  const health = new Health({
    probes: [
      { name: "registry", check: answer(Math.min(latencyMs, 900)) },
      { name: "etcd", check: etcd },
    ],
    clock: journal.clock,
    append: (entry) => journal.append(entry),
    progress: (line) => said.push(line),
    fail: (error) => ending.abort(error),
    signal: ending.signal,
  });
  const waited = journal
    .until(
      () => false,
      () => ms,
      ending.signal,
    )
    .then(() => health.confirm())
    .then(
      () => ({ tookMs: elapsed(), vouchedMs: journal.clock.renewedAt, error: undefined }),
      (error) => ({ tookMs: elapsed(), vouchedMs: 0, error: error.message }),
    )
    .finally(() => health.stop());
  return async () => {
    let ended: Awaited<typeof waited> | undefined;
    void waited.then((it) => {
      ended = it;
    });
    while (!ended) await vi.advanceTimersByTimeAsync(1000);
    return { ...ended, said, stalls: journal.history.of("stall") };
  };
}

test("with every part healthy, all time counts", async () => {
  const { tookMs, stalls, said } = await quietWindow(12_000, [])();
  expect(tookMs).toBeLessThan(12_020);
  expect([stalls, said]).toEqual([[], []]);
});

test.each([false, true])("a short stall lengthens the wait, and is recorded (refusals: %s)", async (refuses) => {
  const { tookMs, vouchedMs, stalls, said } = await quietWindow(12_000, [[3000, 23_000]], { refuses })();
  expect(stalls).toMatchObject([{ parts: ["etcd"] }]);
  expect(tookMs).toBeGreaterThan(32_000);
  expect(vouchedMs + stalls[0].ms).toBeCloseTo(tookMs, -1);
  expect(said).toEqual(["stalled, so time does not count: etcd"]);
});

test("after a stall in a window's last second, Sveltos still gets the time to try again", async () => {
  expect((await quietWindow(12_000, [[11_500, 20_000]])()).tookMs).toBeGreaterThanOrEqual(30_000);
});

test("a long stall ends the run, and names the part", async () => {
  expect(await quietWindow(12_000, [[3000, 60_000]])()).toMatchObject({
    tookMs: expect.closeTo(32_200, -3),
    error: "For 30 s, etcd is not healthy: no answer in 20 s",
    stalls: [{ parts: ["etcd"] }],
  });
});

test("a part that is merely slow meanwhile is not named", async () => {
  expect((await quietWindow(12_000, [[3000, 60_000]], { latencyMs: 900 })()).error).not.toContain("registry");
});

test("a fleet that is always slow gets there, and one that hardly works does not wait for ever", async () => {
  expect((await quietWindow(12_000, [], { latencyMs: 3000 })()).error).toBeUndefined();
  expect((await quietWindow(12_000, [], { latencyMs: 15_000 })()).error).toMatch(/^For most of 5 minutes, etcd /);
});

/** From the second round on, it works for 20 ms between stops of 1.5 s. */
const stutter = (length: number) => Array.from({ length }, (_, i): Stop => [1500 + 1520 * i, 3000 + 1520 * i]);

test("stalls that are each too short to notice do not count when they keep coming", async () => {
  const { tookMs, stalls, error } = await quietWindow(12_000, stutter(40))();
  expect(error).toBeUndefined();
  expect(tookMs).toBeGreaterThan(40 * 1520 + 6000);
  expect(new Set(stalls.flatMap(({ parts }) => parts))).toEqual(new Set(["etcd"]));
  expect((await quietWindow(12_000, stutter(400))()).error).toMatch(/^For most of 5 minutes, etcd .* again and again$/);
});

test("two late answers, or a part that is always further away, cost no time", async () => {
  expect((await quietWindow(12_000, stutter(2))()).stalls).toEqual([]);
  expect((await quietWindow(12_000, [], { distanceMs: 600 })()).stalls).toEqual([]);
});

test("no part is late for the time in which the harness was too busy to read its answer", async () => {
  machine.busyShare = 0.9;
  expect((await quietWindow(12_000, stutter(40))()).stalls).toEqual([]);
});

test.each(["heldMs", "asleepMs"])("a pause of the harness itself (%s) is nobody else's fault", async (how) => {
  const pausedFor = async (ms: number) => {
    const end = quietWindow(12_000, []);
    await vi.advanceTimersByTimeAsync(3016);
    machine[how] += ms;
    return end();
  };
  const short = await pausedFor(20_000);
  expect(short).toMatchObject({ error: undefined, stalls: [{ parts: ["fleetproof itself"] }] });
  expect(short.stalls[0].ms).toBeGreaterThanOrEqual(20_000);
  expect((await pausedFor(3_600_000)).error).toMatch(/^For 30 s, fleetproof itself .* suspended/);
});

test("whatever stalls there are, the parts have worked for the whole window, to within a round", async () => {
  const spans = fc.array(fc.tuple(fc.integer({ min: 1, max: 9000 }), fc.integer({ min: 3000, max: 25_000 })), {
    maxLength: 4,
  });
  await fc.assert(
    fc.asyncProperty(spans, fc.boolean(), async (lengths, refuses) => {
      let at = 0;
      const stops = lengths.map(([working, stopped]): Stop => {
        at += working + stopped;
        return [at - stopped, at];
      });
      const { tookMs, error } = await quietWindow(12_000, stops, { refuses })();
      const stoppedMs = stops.reduce((sum, [from, to]) => sum + Math.max(0, Math.min(to, tookMs) - from), 0);
      if (error) expect(error).toMatch(/^For 30 s, etcd /);
      else expect(tookMs - stoppedMs).toBeGreaterThan(12_000 - 1000 * stops.length - 1);
    }),
    { seed: 1, numRuns: 60 },
  );
});
