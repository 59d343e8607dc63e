import { afterAll, vi } from "vitest";
import { removeTempFolders } from "./temp.ts";

// Unit test files share a process, so each must leave it as it was.
afterAll(() => {
  vi.unstubAllEnvs().unstubAllGlobals().restoreAllMocks().useRealTimers();
  removeTempFolders();
});
