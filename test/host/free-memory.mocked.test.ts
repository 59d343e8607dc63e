import { execaSync } from "execa";
import { afterEach, expect, test, vi } from "vitest";
import { freeMemory } from "../../harness/host/free-memory.ts";
import { preflight } from "../../harness/runner/preflight.ts";
import { planOf, TENANTS } from "../support/plans.ts";

// A machine with 16 GB, of which 0.1 GB is unused.
vi.mock("node:os", async (original) => ({ ...(await original()), totalmem: () => 16e9, freemem: () => 1e8 }));
vi.mock("execa", async (original) => ({ ...(await original()), execaSync: vi.fn() }));
afterEach(() => vi.restoreAllMocks());

function on(platform: string, sysctlSays?: string): void {
  vi.spyOn(process, "platform", "get").mockReturnValue(platform);
  vi.mocked(execaSync).mockReturnValue({ stdout: sysctlSays });
}

test.each([
  ["darwin", "50", 8e9],
  ["darwin", "", 16e9],
  ["darwin", undefined, 16e9],
  ["linux", "50", 1e8],
])("on %s, where sysctl says %j, %d bytes are free", (platform, sysctlSays, bytes) => {
  on(platform, sysctlSays);
  expect(freeMemory()).toBe(bytes);
});

test("the machine's memory limits kind only where the engine shares it", async () => {
  const { plan } = await planOf(...TENANTS);
  const check = (name: string) => () =>
    preflight({ plan }, { name, capabilities: () => plan.requires, memoryEstimate: () => 4e9 }, {});
  on("darwin", "10");
  expect(check("kind")).not.toThrow();
  expect(check("embedded")).toThrow("need about 4.0 GB of memory, and 1.6 GB is free");
  on("linux");
  expect(check("kind")).toThrow("0.1 GB is free");
});
