import { existsSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { openRegistry } from "../../harness/clients/oci/registry.ts";
import { checkRegistry, lastingRepository } from "../../harness/runner/lasting.ts";
import { runJob } from "../../harness/runner/run.ts";
import { planOf, rollout } from "../support/plans.ts";
import { serve } from "../support/registry.ts";
import { tempFolder } from "../support/temp.ts";

const { signal } = new AbortController();
const job = await planOf(rollout("operator/operator.yaml", []));
const [revision] = job.plan.revisions;

beforeEach(() => vi.stubEnv("DOCKER_CONFIG", tempFolder()));
afterEach(() => vi.unstubAllEnvs());

/** Takes uploads to paths of up to this many levels. */
async function registryOf(levels, status = 401) {
  const requests = [];
  const server = await serve(({ method, url }, response) => {
    requests.push(`${method} ${url}`);
    const name = /^\/v2\/(.+)\/blobs\/uploads\/$/.exec(url)?.[1];
    if (name && name.split("/").length <= levels) response.writeHead(202, { location: "/upload" }).end();
    else response.writeHead(status).end();
  });
  onTestFinished(server.stop);
  return { ...server, requests };
}

test("the check starts an upload and cancels it", async () => {
  const { host, requests } = await registryOf(3);
  await checkRegistry(`${host}/team`, job.plan, signal);
  expect(requests).toEqual([`POST /v2/team/revisions/${revision.record}/blobs/uploads/`, "DELETE /upload"]);
});

test.each([400, 401, 403, 404])("a registry that answers %i to three levels gets two", async (status) => {
  const { host } = await registryOf(2, status);
  expect(await lastingRepository(openRegistry(`${host}/team`), revision, signal)).toBe(`revisions-${revision.record}`);
  expect(await lastingRepository(openRegistry(host), revision, signal)).toBe(`revisions/${revision.record}`);
  await expect(checkRegistry(`${host}/team/fleet`, job.plan, signal)).rejects.toThrow("name your namespace alone");
});

test("a registry that is only broken gets no other name", async () => {
  const { host } = await registryOf(2, 500);
  await expect(lastingRepository(openRegistry(`${host}/team`), revision, signal)).rejects.toThrow("answered 500");
});

test("a run that could not push is refused before it starts", async () => {
  const [{ host }, out] = [await registryOf(0), join(tempFolder(), "runs")];
  await expect(runJob(job, { registry: `${host}/team`, out })).rejects.toThrow(/^--registry: .*docker login/);
  expect(existsSync(out)).toBe(false);
});

test("Docker Hub is asked for two levels only", async () => {
  const stub = { address: { host: "docker.io", prefix: "team/" }, checkPush: vi.fn(async () => undefined) };
  expect(await lastingRepository(stub, revision, signal)).toBe(`revisions-${revision.record}`);
  expect(stub.checkPush).toHaveBeenCalledOnce();
});
