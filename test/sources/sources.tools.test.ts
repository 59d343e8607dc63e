import { join } from "node:path";
import { afterAll, expect, vi } from "vitest";
import { chartArtifact } from "../../harness/artifacts/artifact.ts";
import { openRegistry } from "../../harness/clients/oci/registry.ts";
import { startLoginRegistry, writeDockerLogin } from "../support/registry.ts";
import { changed, digestOfChart, how, inputError, one, test } from "./fixture.ts";

// Started before any test moves the cache, which holds crane too.
const server = await startLoginRegistry();
afterAll(server.stop);

test("pins an OCI chart behind a login, also where an index points to it", async ({ t }) => {
  vi.stubEnv("DOCKER_CONFIG", await writeDockerLogin(join(t.folder, "docker"), server.host));
  const push = async (chart) =>
    openRegistry(server.host, { dockerCredentials: true }).push(
      "c/app",
      "1.0.0",
      await chartArtifact(chart),
      how.signal,
    );
  await push(one);
  t.origin.files.set(
    "/charts/index.yaml",
    `entries: {app: [{version: 1.0.0, urls: ["oci://${server.host}/c/app:1.0.0"]}]}`,
  );
  const requests = [t.request("1.0.0", `oci://${server.host}/c`), t.request()];
  const digest = await digestOfChart(one);
  expect(await t.lock(requests)).toMatchObject([{ digest }, { digest }]);
  await expect(t.lock([{ ...requests[0], version: "3.0.0" }])).rejects.toMatchObject(inputError("There is no chart"));
  await push(changed);
  await t.emptyCache();
  for (const request of requests) await expect(t.fetch({}, [request])).rejects.toThrow("Digest mismatch");
});
