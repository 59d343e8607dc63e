import { setTimeout as delay } from "node:timers/promises";
import { expect, test } from "vitest";
import { withTimeout } from "../../harness/util/timeout.ts";

const endless = (signal: AbortSignal): Promise<void> => delay(60_000, undefined, { signal });
const explain = (): Error => new Error("too slow");

test("work that runs out of time fails with the explanation", async () => {
  await expect(withTimeout(1, undefined, endless, explain)).rejects.toThrow("too slow");
});

test("neither an abort nor the work's own failure is blamed on time", async () => {
  await expect(withTimeout(1, AbortSignal.abort(), endless, explain)).rejects.toMatchObject({ name: "AbortError" });
  const refused = (): Promise<void> => Promise.reject(new Error("refused"));
  await expect(withTimeout(60_000, undefined, refused, explain)).rejects.toThrow("refused");
});
