import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type TestContext, test } from "vitest";
import { connectWithKubeconfig } from "../../../harness/clients/kube/connect.ts";
import { identify } from "../../../harness/host/identity.ts";
import { namespaceObject } from "../../../harness/kube/objects.ts";
import { installedSveltos } from "../../../harness/providers/kubeconfig/sveltos.ts";
import { standInsOn } from "../../../harness/providers/shared/found-components.ts";
import { faultsOf } from "../../../harness/providers/shared/probes.ts";
import { DRIFT_AGENT } from "../../../harness/sveltos/names.ts";
import { digestOf } from "../../../harness/util/digest.ts";
import { clusterSpec, startTestFleet } from "../../support/fleet.ts";
import { expectPass, runScenario } from "../../support/run.ts";
import { tempFolder } from "../../support/temp.ts";
import { auditedWrite } from "./observe.ts";
import { expectConnectionStatuses } from "./stand-ins/connection.ts";

const [CLUSTER_MANAGER, DRIFT_MANAGER] = ["sveltoscluster-manager", "drift-detection-manager"];
const VARIABLES = { [CLUSTER_MANAGER]: "FLEETPROOF_CLUSTER_MANAGER", [DRIFT_MANAGER]: "FLEETPROOF_DRIFT_MANAGER" };
const PATIENCE = { timeout: 60_000 };

/** It answers its health checks, and logs how it was started. */
const MOCK = `#!${process.execPath}
const args = process.argv.slice(2);
const [host, port] = args.find((arg) => arg.startsWith("--health-addr=")).split("=")[1].split(":");
require("node:http")
  .createServer((_, response) => response.end())
  .listen(port, host, () => console.log(JSON.stringify({ pid: process.pid, args, env: process.env })));
`;

function realProgram(name: string, { skip }: TestContext): string {
  return process.env[VARIABLES[name]] || skip(`it needs the real ${name}: set ${VARIABLES[name]} to a build of it`);
}

function deployment(args: string[], replicas = 1) {
  const { apiVersion, kind, namespace, name } = DRIFT_AGENT;
  const template = { metadata: { labels: { name } }, spec: { containers: [{ name: "manager", image: "none", args }] } };
  const spec = { replicas, selector: { matchLabels: { name } }, template };
  return { apiVersion, kind, metadata: { namespace, name }, spec };
}

test("supplied managers replace their stand-ins, and the drift agent follows its Deployment", async (context) => {
  const { signal, onTestFinished } = context;
  const mock = join(tempFolder(), "mock");
  writeFileSync(mock, MOCK, { mode: 0o700 });
  const later = clusterSpec({ name: "later" });
  const { fleet, supervisor, components, stop } = await startTestFleet(
    { laterClusters: [later] },
    { components: { [CLUSTER_MANAGER]: mock, [DRIFT_MANAGER]: mock } },
  );
  onTestFinished(stop);
  const [management, cluster] = [fleet.cluster("management"), await fleet.addCluster(later)];

  // What this run reports, and what a later one would find in the kept fleet.
  const found = [
    ...(await installedSveltos(management, signal)).components,
    ...(await standInsOn(management.client, signal)),
    ...(await standInsOn(cluster.client, signal)),
  ];
  for (const listed of [components, found]) {
    expect(listed.filter(({ supplied }) => supplied)).toMatchObject(
      [CLUSTER_MANAGER, DRIFT_MANAGER].map((name) => ({ name, version: "unknown", digest: digestOf(MOCK) })),
    );
    expect(new Set(listed.flatMap(({ kind, name }) => (kind === "real" ? [] : name)))).toEqual(new Set(["node-agent"]));
  }

  const startsOf = async (wanted: string) => {
    const log = [...(await supervisor.logs()), ...(await fleet.logs())].find(({ name }) => name === wanted);
    return log.text.split("\n").flatMap((line) => (line ? JSON.parse(line) : []));
  };
  const agents = () => startsOf(`${DRIFT_MANAGER}-later`);
  const deploy = async (args: string[]) => {
    const before = (await agents()).length;
    await cluster.client.apply(deployment(args));
    await expect.poll(agents, PATIENCE).toHaveLength(before + 1);
    return (await agents())[before];
  };
  expect(await agents()).toEqual([]);
  await cluster.client.apply(namespaceObject(DRIFT_AGENT.namespace));
  const first = await deploy(["--version=v1", "--diagnostics-address=:8443", "--log_file=elsewhere"]);
  expect(first.args.map((arg) => arg.replace(/:\d+$/, ""))).toEqual([
    "--version=v1",
    "--insecure-diagnostics=true",
    "--diagnostics-address=127.0.0.1",
    "--health-addr=127.0.0.1",
  ]);

  const marker = { apiVersion: "v1", kind: "ConfigMap", metadata: { namespace: "default", name: "marker" } };
  const writerWith = async ({ env }, where) => {
    const client = await connectWithKubeconfig(env.KUBECONFIG);
    // With no role from Sveltos the agent is refused, and that is audited too.
    await client.apply(marker).catch(() => undefined);
    client.close();
    return auditedWrite(where, "configmaps", "marker", signal);
  };
  expect(await writerWith(first, cluster)).toBe("drift-agent");
  expect(await writerWith((await startsOf(CLUSTER_MANAGER))[0], management)).toBe("heartbeat");

  const upgraded = await deploy(["--version=v2"]);
  expect([upgraded.args[0], identify(first.pid)]).toEqual(["--version=v2", undefined]);
  await cluster.client.apply(deployment(["--version=v2"], 0));
  await expect.poll(() => identify(upgraded.pid), PATIENCE).toBeUndefined();
  expect(await faultsOf(fleet.probes)).toEqual([]);

  process.kill((await deploy([])).pid, "SIGKILL");
  await expect
    .poll(() => faultsOf(fleet.probes), PATIENCE)
    .toEqual([`${DRIFT_MANAGER}-later is not healthy: it has ended (killed by SIGKILL)`]);

  const last = await deploy(["--version=v3"]);
  await stop();
  await expect.poll(() => identify(last.pid), PATIENCE).toBeUndefined();
});

test("the real sveltoscluster-manager writes what the heartbeat does", async (context) => {
  const components = { [CLUSTER_MANAGER]: realProgram(CLUSTER_MANAGER, context) };
  const { fleet, stop } = await startTestFleet({ clusters: [{ name: "one" }] }, { components });
  context.onTestFinished(stop);
  await expectConnectionStatuses(fleet, "one", context.signal);
});

test("the main proof passes with both real managers", async (context) => {
  const programs = [CLUSTER_MANAGER, DRIFT_MANAGER].map((name) => [name, realProgram(name, context)]);
  const args = programs.flatMap((pair) => ["--component", pair.join("=")]);
  const run = await runScenario("scenarios/pilot-then-widen.yaml", args);
  expectPass(run);
  expect(run.receipt.standIns).toEqual(["node-agent"]);
  expect(run.receipt.supplied).toEqual(programs.map(([name, path]) => `${name} ${digestOf(readFileSync(path))}`));
});
