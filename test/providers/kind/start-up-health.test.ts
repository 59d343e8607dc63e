import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { withinLimit } from "../../../harness/providers/kind/limit.ts";
import { watchStartUp } from "../../../harness/providers/kind/start-up-health.ts";
import { NEVER } from "../../support/provider-run.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Gives how the run was ended within two minutes, with a server that is down at these seconds. */
async function endings(isDown: (second: number) => boolean, stopAt = 120) {
  const [began, ended] = [performance.now(), []];
  const second = () => (performance.now() - began) / 1000;
  const stop = watchStartUp(
    async () => (isDown(second()) ? ["the API server of a is not healthy: refused"] : []),
    (error) => ended.push(`${second()}: ${error.message}`),
  );
  await vi.advanceTimersByTimeAsync(stopAt * 1000);
  stop();
  await vi.advanceTimersByTimeAsync(120_000);
  return ended;
}

test("a server that stays down ends the run within a minute, once", async () => {
  expect(await endings((second) => second > 1)).toEqual(["60: For 45 s, the API server of a is not healthy: refused"]);
});

test("one that comes back in time does not, nor one that is down after the watch has stopped", async () => {
  expect(await endings((second) => second % 50 > 9)).toEqual([]);
  expect(await endings(() => true, 50)).toEqual([]);
});

test("a long wait says what it is waiting for, and why", async () => {
  const said = [];
  const work = (signal) => new Promise((_, reject) => signal.addEventListener("abort", reject));
  const wait = withinLimit("Argo CD", { signal: NEVER, progress: (it) => said.push(it) }, work, () => [
    "Pod a: Pending",
  ]);
  const ended = expect(wait).rejects.toThrow("Gave up after 15 minutes of waiting for Argo CD: Pod a: Pending");
  await vi.advanceTimersByTimeAsync(20_000);
  expect(said).toEqual(["Still waiting for Argo CD: Pod a: Pending"]);
  await vi.advanceTimersByTimeAsync(15 * 60_000);
  await ended;
});
