import { defineConfig } from "vitest/config";

/** `npm run test:kind`: real nodes, on the engine that `DOCKER_HOST` or Docker's context names. One fleet at a time. */
export default defineConfig({
  test: { include: ["test/**/*.engine.ts"], setupFiles: ["test/support/after-file.ts"], testTimeout: 30 * 60_000 },
});
