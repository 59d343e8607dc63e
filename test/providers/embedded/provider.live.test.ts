import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { connectWithToken } from "../../../harness/clients/kube/connect.ts";
import { waitForObject } from "../../../harness/clients/kube/wait.ts";
import { cacheDir } from "../../../harness/host/cache.ts";
import { identify } from "../../../harness/host/identity.ts";
import { REGISTRY_HOST } from "../../../harness/kube/objects.ts";
import { faultsOf } from "../../../harness/providers/shared/probes.ts";
import { SVELTOS_CONFIG_API, SVELTOS_LIB_API } from "../../../harness/sveltos/names.ts";
import { digestOf } from "../../../harness/util/digest.ts";
import { valueAt } from "../../../harness/util/field-path.ts";
import { packagePath } from "../../../harness/util/package-root.ts";
import { clusterSpec, startTestFleet } from "../../support/fleet.ts";
import { programPath } from "../../support/programs.ts";
import { auditEvent, auditedWrite, LOOPBACK, listeningAddresses } from "./observe.ts";

const USERS_KUBECONFIG = "any program that reads this: [fails";
const later = clusterSpec({ name: "later", kubernetesVersion: "1.32" });
const userHome = mkdtempSync(join(tmpdir(), "fleetproof-home-"));
let environment: Awaited<ReturnType<typeof startTestFleet>>;
let helm: string;

beforeAll(async () => {
  helm = await programPath("helm");
  writeFileSync(join(userHome, "config"), USERS_KUBECONFIG);
  vi.stubEnv("FLEETPROOF_CACHE", cacheDir());
  vi.stubEnv("KUBECONFIG", join(userHome, "config"));
  for (const name of ["HELM_CACHE_HOME", "HELM_CONFIG_HOME", "HELM_DATA_HOME"]) vi.stubEnv(name, userHome);
  environment = await startTestFleet({
    clusters: [{ name: "pilot", labels: { rollout: "pilot" } }],
    laterClusters: [later],
  });
});
afterAll(async () => {
  await environment?.stop();
  vi.unstubAllEnvs();
  rmSync(userHome, { recursive: true });
});

const childNamed = (wanted: string) => environment.supervisor.children().find(({ name }) => name === wanted);

test("Sveltos installs a chart from the registry's fixed name, and each write names its author", async ({ signal }) => {
  const { fleet, supervisor } = environment;
  const options = { cwd: supervisor.workDir, env: { HOME: supervisor.workDir }, extendEnv: false };
  await execa(helm, ["package", packagePath("manifests/charts/addon"), "--version=9.9.9"], options);
  const charts = `oci://${new URL(fleet.registryUrl).host}/charts`;
  await execa(helm, ["push", "--plain-http", "addon-9.9.9.tgz", charts], options);
  const [management, pilot] = [fleet.cluster("management"), fleet.cluster("pilot")];
  const chart = {
    repositoryURL: `oci://${REGISTRY_HOST}/charts`,
    repositoryName: "local",
    chartName: "addon",
    chartVersion: "9.9.9",
    releaseName: "addon",
    releaseNamespace: "addon",
    registryCredentialsConfig: { plainHTTP: true },
  };
  await management.client.apply({
    apiVersion: SVELTOS_CONFIG_API,
    kind: "ClusterProfile",
    metadata: { name: "addon" },
    spec: { clusterSelector: { matchLabels: { rollout: "pilot" } }, helmCharts: [chart] },
  });
  const admission = { apiVersion: "apps/v1", kind: "Deployment", namespace: "addon", name: "admission" };
  await waitForObject(pilot.client, admission, (it) => Number(valueAt(it, "status.availableReplicas")) > 0, signal);

  const podStatus = await auditEvent(
    pilot,
    ({ objectRef: ref }) => ref?.resource === "pods" && ref.subresource === "status",
    signal,
  );
  expect({
    profile: await auditedWrite(management, "clusterprofiles", "addon", signal),
    summary: await auditedWrite(management, "clustersummaries", "addon-sveltos-pilot", signal),
    readiness: await auditedWrite(management, "sveltosclusters/status", "pilot", signal),
    deployment: await auditedWrite(pilot, "deployments", "admission", signal),
    deploymentStatus: await auditedWrite(pilot, "deployments/status", "admission", signal),
    podStatus: pilot.audit?.actorOf(podStatus.user.username),
  }).toEqual({
    profile: "harness",
    summary: "sveltos",
    readiness: "heartbeat",
    deployment: "sveltos",
    deploymentStatus: "kubernetes",
    podStatus: "node-agent",
  });
});

test("the user's kubeconfig and Helm folders are untouched", () => {
  expect(readdirSync(userHome)).toEqual(["config"]);
  expect(readFileSync(join(userHome, "config"), "utf8")).toBe(USERS_KUBECONFIG);
});

test("a dry run is in the audit log under its id, with no body", async ({ signal }) => {
  const pilot = environment.fleet.cluster("pilot");
  const marker = { apiVersion: "v1", kind: "ConfigMap", metadata: { name: "marker" }, data: { key: "private" } };
  await pilot.client.create(marker, { dryRun: true, auditId: "window-1" });
  const event = await auditEvent(pilot, ({ auditID }) => auditID === "window-1", signal);
  expect(event).toMatchObject({ stage: "ResponseComplete", level: "Metadata" });
  expect(JSON.stringify(event)).not.toContain("private");
});

test("everything listens on loopback, and a token is good for one cluster only", async () => {
  expect(await listeningAddresses(environment.supervisor)).toEqual([LOOPBACK]);
  const { clusters, users } = JSON.parse(readFileSync(environment.fleet.cluster("pilot").access.kubeconfig, "utf8"));
  const { server, "certificate-authority-data": ca } = clusters[0].cluster;
  const namespaces = (token: string, authority = atob(ca)) =>
    connectWithToken(server, authority, token).transport.json({ path: "/api/v1/namespaces" });
  await expect(namespaces(users[0].user.token)).resolves.toHaveProperty("items");
  await expect(namespaces(users[1].user.token)).rejects.toThrow("401");
  await expect(namespaces(users[0].user.token, "")).rejects.toThrow(/certificate/);
  expect(environment.supervisor.redact(users[0].user.token)).toBe("[redacted]");
});

test("the controller's reported digest is that of the running program", () => {
  const running = digestOf(readFileSync(`/proc/${childNamed("addon-controller")?.pid}/exe`));
  expect(environment.components).toContainEqual(expect.objectContaining({ name: "addon-controller", digest: running }));
  expect(environment.accommodations).toEqual(
    ["etcd snapshot", "ClusterConfiguration"].map((text) => expect.stringContaining(text)),
  );
});

test("a later cluster runs its own Kubernetes, and Sveltos learns of it only when it is registered", async () => {
  const { fleet } = environment;
  const { client } = await fleet.addCluster(later);
  expect(await client.transport.json({ path: "/version" })).toMatchObject({ major: "1", minor: "32" });
  const ref = { apiVersion: SVELTOS_LIB_API, kind: "SveltosCluster", namespace: "fleet", name: "later" };
  expect(await fleet.cluster("management").client.get(ref)).toBeUndefined();
  await fleet.register(later);
  expect(await fleet.cluster("management").client.get(ref)).toMatchObject({ status: { ready: true } });
});

test("a frozen controller and a dead server are faults, and stopping leaves no process", async () => {
  expect(await faultsOf(environment.fleet.probes)).toEqual([]);
  const pids = environment.supervisor.children().map(({ pid }) => pid);
  const death = new Promise((resolve) => environment.supervisor.onDeath(resolve));
  process.kill(Number(childNamed("addon-controller")?.pid), "SIGSTOP");
  process.kill(Number(childNamed("kube-apiserver-pilot")?.pid), "SIGKILL");
  expect(await death).toBe("kube-apiserver-pilot");
  expect(await faultsOf(environment.fleet.probes)).toEqual(
    expect.arrayContaining([
      "kube-apiserver-pilot is not healthy: it has ended (killed by SIGKILL)",
      expect.stringContaining("addon-controller is not healthy: no answer"),
    ]),
  );
  await environment.stop();
  expect(pids.filter(identify)).toEqual([]);
});
