import { readdirSync, readFileSync, symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { cacheDir } from "../../../../harness/host/cache.ts";
import { embeddedProvider } from "../../../../harness/providers/embedded/provider.ts";
import { RESOURCES } from "../../../../harness/providers/embedded/snapshot/content.ts";
import { mayHaveCreated, readAuditLine } from "../../../../harness/recorder/audit-line.ts";
import { fleetNeeds, startTestFleet } from "../../../support/fleet.ts";
import { tempFolder } from "../../../support/temp.ts";

let folder: string;
let environment: Awaited<ReturnType<typeof startTestFleet>>;
const files = () => readdirSync(folder).map((name) => join(folder, name));
const texts = () => files().map((file) => readFileSync(file, "utf8"));

beforeAll(async () => {
  await embeddedProvider.prepare(fleetNeeds(), {}, console.error, new AbortController().signal);
  const cache = tempFolder();
  symlinkSync(join(cacheDir(), "programs"), join(cache, "programs"));
  vi.stubEnv("FLEETPROOF_CACHE", cache);
  folder = join(cache, "snapshots");
  environment = await startTestFleet({ clusters: [{ name: "one" }, { name: "two" }] });
});
afterAll(async () => {
  await environment?.stop();
  vi.unstubAllEnvs();
});

async function uidsOf(cluster: string, resource: string): Promise<string[]> {
  const [plural, ...group] = resource.split(".");
  const path = `/apis/${group.join(".")}/v1/${plural}`;
  const { items } = JSON.parse(await environment.fleet.cluster(cluster).client.transport.text({ path }));
  return items.map(({ metadata }) => metadata.uid);
}

test("a first run makes two snapshots, says so, and leaves no server of theirs running", () => {
  expect(files()).toHaveLength(2);
  expect(environment.accommodations).toContainEqual(expect.stringContaining("etcd snapshot"));
  expect(environment.supervisor.children().filter(({ name }) => name.includes("apiserver"))).toHaveLength(3);
});

test("they hold no credential and no address", () => {
  const values = texts().flatMap((text) => Object.values<string>(JSON.parse(text.split("\n")[1])));
  const content = values.map((value) => Buffer.from(value, "base64").toString()).join();
  expect(content).toContain("clusterprofiles.config.projectsveltos.io");
  expect(content).not.toMatch(/-----BEGIN|127\.0\.0\.1/);
  expect(environment.supervisor.redact(content) === content).toBe(true);
});

test("no two clusters share a UID", async () => {
  const each = Object.values(RESOURCES).flatMap((resource) => ["one", "two"].map((name) => uidsOf(name, resource)));
  const uids = (await Promise.all(each)).flat();
  expect(uids.length).toBeGreaterThan(300);
  expect(new Set(uids).size).toBe(uids.length);
});

test.for(Object.values(RESOURCES))("the snapshot and the audit log together account for all %s", async (resource) => {
  const { audit } = environment.fleet.cluster("management");
  const log = readFileSync(join(environment.supervisor.workDir, "clusters/management/audit.log"), "utf8");
  const writes = log.split("\n").flatMap((line) => (line && audit && readAuditLine(line, audit).write) || []);
  const created = writes.filter((write) => `${write.resource}.${write.group}` === resource && mayHaveCreated(write));
  const restored = audit?.createdBefore?.[resource] ?? 0;
  expect(restored).toBeGreaterThan(0);
  expect(await uidsOf("management", resource)).toHaveLength(restored + created.length);
});

test("a damaged one is made again, and a sound one is left alone", async () => {
  await environment.stop();
  const [workload, management] = files().sort((a, b) => readFileSync(a).length - readFileSync(b).length);
  const before = readFileSync(management, "utf8");
  truncateSync(workload, 1000);
  environment = await startTestFleet({ clusters: [{ name: "one" }] });
  expect(readFileSync(workload, "utf8")).toContain("clusterroles/cluster-admin");
  expect(readFileSync(management, "utf8") === before).toBe(true);
});
