// The command line, with the real kind, kubeadm and testcontainers, against a fake engine.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { digestOf } from "../../../harness/util/digest.ts";
import { startFakeEngine } from "../../support/fake-engine/engine.ts";
import { ADMISSION } from "../../support/provider-run.ts";
import { expectPass, fleetproof, runScenario } from "../../support/run.ts";
import { tempFolder } from "../../support/temp.ts";

const SCENARIO = "scenarios/pilot-then-widen.yaml";
const PATIENTLY = { timeout: 300_000, interval: 50 };

async function fakeEngine({ onTestFinished }) {
  const { world, env, stop, sveltosManifest } = await startFakeEngine();
  onTestFinished(stop);
  const manifest = await sveltosManifest();
  return { world, env, manifest, args: ["--provider", "kind", "--source", `sveltos=${manifest}`] };
}

test.concurrent("pilot-then-widen runs unchanged, and the receipt names the fake engine", async (context) => {
  const { world, env, manifest, args } = await fakeEngine(context);
  const run = await runScenario(SCENARIO, [...args, "--keep"], { env });
  expectPass(run);
  expect((await fleetproof(["verify", run.file])).exitCode).toBe(0);

  const { receipt } = run;
  expect(receipt.run.provider).toBe("kind");
  expect([...receipt.standIns].sort()).toEqual(["container-engine", "drift-agent", "heartbeat", "node-agent"]);
  expect(receipt.claims.filter(({ standIns }) => !standIns.includes("container-engine"))).toEqual([]);
  expect(receipt.sources).toMatchObject([{ name: "sveltos", digest: digestOf(readFileSync(manifest)), locked: false }]);
  expect(receipt.accommodations).toEqual([
    expect.stringContaining("register-mgmt-cluster-job"),
    expect.stringContaining("the harness's cache"),
  ]);
  expect(world.calls).toContain("pod /readyz");
  expect(receipt.imagesSubstituted).toMatchObject([
    { asked: "registry.k8s.io/pause:3.10", ran: "example.test/pause:fake" },
  ]);
  expect(run.claim("pilot/untouched/second").observed).toBe("no write by Sveltos in the audit log");
  expect(run.claim("drift/restored/second").observed).toContain("written by Sveltos alone");

  expect(world.calls.filter((call) => call.startsWith("docker pull"))).toEqual([
    expect.stringMatching(/registry:2\.8\.3@sha256:[0-9a-f]{64}$/),
    expect.stringMatching(/kindest\/node:v1\.34\.3@sha256:[0-9a-f]{64}$/),
  ]);
  // The registries are on the nodes' network and open to loopback alone, and there is no reaper.
  const containers = [...world.containers.values()];
  const registry = {
    Image: expect.stringMatching(/\/registry:2\.8\.3@sha256:/),
    HostConfig: { NetworkMode: "kind", PortBindings: { "5000/tcp": [{ HostIp: "127.0.0.1", HostPort: "0" }] } },
  };
  expect(containers.flatMap(({ request }) => request ?? [])).toMatchObject([registry, registry]);
  const management = containers.find(({ name }) => name.includes("-management-"))?.plane?.client;
  const controller = await management?.get({ ...ADMISSION, namespace: "projectsveltos", name: "addon-controller" });
  expect(controller).toHaveProperty("spec.template.spec.containers.0.args", ["--report-mode=0", "--disable-telemetry"]);

  expect(containers).toHaveLength(5);
  expect(new Set(run.summary.kept.map(({ kubeconfig }) => kubeconfig)).size).toBe(3);
  expect(await fleetproof(["clean"], { env })).toMatchObject({ exitCode: 0 });
  expect([...world.containers.keys()]).toEqual([]);
  expect(readdirSync(env.HOME)).toEqual([]);
});

test.concurrent("a failed create exits 3, keeps the node's logs, and leaves no node", async (context) => {
  const { world, env, args } = await fakeEngine(context);
  world.failing = /kubeadm init/;
  const { status, receipt } = await runScenario(SCENARIO, args, { env });
  expect(status).toBe(3);
  expect(receipt.run.reason).toContain("the test made this fail");

  const folder = /nodes are in (.*)$/.exec(receipt.run.reason ?? "")?.[1] ?? "";
  const node = readdirSync(folder).find((name) => name.endsWith("-control-plane")) ?? "";
  expect(readFileSync(join(folder, node, "kubelet.log"), "utf8")).toContain(`The journal of ${node}`);
  const failedAt = world.calls.findIndex((call) => call.includes("journalctl"));
  const begun = world.calls.slice(0, failedAt).filter((call) => call.startsWith("docker run --name"));
  expect(begun.length, "clusters are created two at a time").toBeLessThanOrEqual(2);
  expect([...world.containers.keys()]).toEqual([]);
});

test.concurrent.for(["SIGKILL", "SIGINT"] as const)(
  "%s leaves no node, even one that the engine is still making",
  async (signal, context) => {
    const { world, env, args } = await fakeEngine(context);
    let finishCopying = () => undefined;
    world.copyingVolumes = new Promise((resolve) => {
      finishCopying = resolve;
    });
    const run = fleetproof(["run", SCENARIO, ...args, "--out", tempFolder()], { env });
    await vi.waitFor(() => expect(world.reserved.size).toBe(2), PATIENTLY);
    run.kill(signal);
    const removals = () => world.calls.filter((call) => /^docker rm .*-control-plane$/.test(call));
    await vi.waitFor(() => expect(removals().length).toBeGreaterThan(2), PATIENTLY);
    expect(world.containers.size).toBe(0);
    finishCopying();
    await vi.waitFor(() => expect(readdirSync(join(env.FLEETPROOF_STATE, "live"))).toEqual([]), PATIENTLY);
    expect([...world.containers.keys()]).toEqual([]);
    expect((await run).exitCode).toBe(signal === "SIGINT" ? 130 : undefined);
  },
);

test.concurrent("too few inotify instances, or a failed pull, exit 3 before any cluster is made", async (context) => {
  const { world, env, args } = await fakeEngine(context);
  const unpulled = await runScenario(
    SCENARIO,
    [...args, "--image", "example.test/addon-controller=example.test/absent"],
    { env },
  );
  expect(unpulled.status).toBe(3);
  expect(unpulled.receipt.run.reason).toMatch(
    /^Could not pull the image example.test.addon-controller:v1.12.0 from \S+absent/,
  );
  world.inotifyInstances = 128;
  const limited = await runScenario(SCENARIO, args, { env });
  expect(limited.status).toBe(3);
  expect(limited.receipt.run.reason).toMatch(/3 nodes need about 180 .* allows 128.*max_user_instances=512/);
  expect(world.calls.filter((call) => call.startsWith("docker run --name"))).toEqual([]);
});

test.concurrent("a cluster whose proxy cannot start is never up, and the run exits 3 with the cause", async (context) => {
  const { world, env, args } = await fakeEngine(context);
  world.brokenAddOn = "kube-proxy";
  const { status, receipt, stderr } = await runScenario(SCENARIO, args, { env });
  expect(status).toBe(3);
  expect(receipt.run.reason).toMatch(/^Pod kube-system.kube-proxy-\w+ on \w+ is broken: .*InvalidImageName/);
  expect(stderr).toMatch(/Still waiting for the nodes, DNS and proxy of \w+: .*InvalidImageName/);
  expect(stderr).not.toContain("is up");
  expect([...world.containers.keys()]).toEqual([]);
});
