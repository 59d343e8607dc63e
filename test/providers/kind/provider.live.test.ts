import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { kindProvider } from "../../../harness/providers/kind/provider.ts";
import { faultsOf } from "../../../harness/providers/shared/probes.ts";
import { packagePath } from "../../../harness/util/package-root.ts";
import { startFakeEngine } from "../../support/fake-engine/engine.ts";
import { clusterSpec, fleetNeeds } from "../../support/fleet.ts";
import { pushImage } from "../../support/images.ts";
import { startProvider } from "../../support/provider-run.ts";

type FakeEngine = Awaited<ReturnType<typeof startFakeEngine>>;

const NEW_CRD = {
  apiVersion: "apiextensions.k8s.io/v1",
  kind: "CustomResourceDefinition",
  metadata: { name: "novelties.example.test" },
  spec: {
    group: "example.test",
    scope: "Cluster",
    names: { kind: "Novelty", plural: "novelties" },
    versions: [{ name: "v1", served: true, storage: true, schema: { openAPIV3Schema: { type: "object" } } }],
  },
};

async function useFakeEngine(): Promise<FakeEngine> {
  const engine = await startFakeEngine();
  for (const [name, value] of Object.entries(engine.env)) vi.stubEnv(name, value);
  return engine;
}

async function start(engine: FakeEngine, needs) {
  const sveltos = await engine.sveltosManifest();
  const next = readFileSync(sveltos, "utf8").replace("addon-controller:v1.12.0", "addon-controller:v1.14.0");
  writeFileSync(`${sveltos}.next`, `${next}\n---\n${JSON.stringify(NEW_CRD)}`);
  await pushImage(engine.images.url, "addon-controller", "v1.14.0");
  const paths = {
    sveltos,
    "sveltos@v1.14.0": `${sveltos}.next`,
    argocd: packagePath("test/support/fake-engine/argocd.yaml"),
  };
  const sources = kindProvider
    .sources(needs)
    .map((request) => ({ request, name: request.name, path: paths[request.name], url: "", digest: "", locked: false }));
  return startProvider(kindProvider, needs, {}, sources);
}

describe("on a fake engine, the parts that pilot-then-widen does not use", () => {
  const nodes = [
    { name: "first", system: "ubuntu" },
    { name: "other", system: "suse" },
  ] as const;
  const later = clusterSpec({ name: "later", nodes: [...nodes] });
  const needs = fleetNeeds({
    laterClusters: [later],
    capabilities: ["argocd"],
    withReloader: true,
    upgrades: ["v1.14.0"],
  });
  let engine: FakeEngine;
  let run: Awaited<ReturnType<typeof start>>;
  const container = (pattern: RegExp) => [...engine.world.containers.values()].find(({ name }) => pattern.test(name));

  beforeAll(async () => {
    engine = await useFakeEngine();
    run = await start(engine, needs);
  });
  afterAll(async () => {
    await run?.stop();
    vi.unstubAllEnvs();
    await engine?.stop();
  });

  test("installs Argo CD with a project and the registry", async () => {
    const { client } = run.fleet.cluster("management");
    const inArgo = (apiVersion, kind, name) => client.get({ apiVersion, kind, namespace: "argocd", name });
    expect(await inArgo("argoproj.io/v1alpha1", "AppProject", "fleetproof")).toBeDefined();
    expect(await inArgo("v1", "Secret", "fleetproof-registry")).toHaveProperty("data.insecureOCIForceHttp");
    expect(await inArgo("v1", "Secret", "argocd-secret")).toHaveProperty(["data", "server.secretkey"]);
    expect(await faultsOf(run.fleet.probes)).toEqual([]);
  });

  test("makes the Classifier that brings sveltos-agent, for a profile with `reloader: true`", async () => {
    const ref = { apiVersion: "lib.projectsveltos.io/v1beta1", kind: "Classifier", name: "default-classifier" };
    expect(await run.fleet.cluster("management").client.get(ref)).toBeDefined();
  });

  test("restarts and upgrades Sveltos with no fault, and then probes it as before", async () => {
    const { sveltos, probes } = run.fleet;
    const { client } = run.fleet.cluster("management");
    const images = async () =>
      (await client.list({ apiVersion: "v1", kind: "Pod", namespace: "projectsveltos" })).items.map(
        ({ spec }) => spec.containers[0].image,
      );
    const probed = () => probes.map(({ name }) => name).sort();
    const before = probed();
    for (const version of [undefined, "v1.14.0"] as const) {
      await sveltos.stop();
      expect([await images(), await faultsOf(probes)]).toEqual([[], []]);
      await sveltos.start(version);
      expect(await images()).toEqual([`example.test/addon-controller:${version ?? "v1.12.0"}`]);
      expect([probed(), await faultsOf(probes), run.failures]).toEqual([before, [], []]);
      expect(await client.resource({ apiVersion: "example.test/v1", kind: "Novelty" })).toEqual(
        version && { plural: "novelties", namespaced: false },
      );
    }
  });

  test("adds a cluster whose nodes have the scenario's names, systems and files", async () => {
    const cluster = await run.fleet.addCluster(later);
    await run.fleet.register(later);
    const { items } = await cluster.client.list({ apiVersion: "v1", kind: "Node" });
    const laidOut = items.map(({ metadata }) => ({
      name: metadata.name,
      system: metadata.labels?.["fleetproof.dev/os"],
    }));
    expect(laidOut).toEqual(nodes);
    expect(run.components).toContainEqual(expect.objectContaining({ name: "node-systems", kind: "stand-in" }));

    const suse = container(/later.*worker2$/)?.root ?? "";
    expect(existsSync(join(suse, "usr/local/share/ca-certificates"))).toBe(false);
    const bytes = Buffer.from([0xff, 0, 10]);
    writeFileSync(join(suse, "etc/pki/trust/anchors/our $(ca).crt"), bytes);
    mkdirSync(join(suse, "etc/pki/trust/anchors/.hidden"));
    expect(await cluster.listNodeDirectory?.("other", "/etc/pki/trust/anchors")).toEqual([".hidden", "our $(ca).crt"]);
    expect(await cluster.readNodeFile?.("other", "/etc/pki/trust/anchors/our $(ca).crt")).toEqual(bytes);
    expect(await cluster.readNodeFile?.("first", "/etc/pki/trust/anchors/our $(ca).crt")).toBeUndefined();
    expect(await cluster.listNodeDirectory?.("first", "/etc/pki/trust/anchors")).toEqual([]);

    engine.world.failing = /^exec/;
    await expect(cluster.readNodeFile?.("first", "/absent")).rejects.toThrow("Could not read /absent on node first");
    engine.world.failing = undefined;
  });

  test("has put the substitute of a built-in image on each node, which pulls from the run's registry alone", async () => {
    const onWorker = engine.world.calls.filter((call) => /^docker exec \S+-later-\w+-worker2 /.test(call));
    const { address } = container(/-images$/);
    expect(onWorker).toContainEqual(
      expect.stringContaining(`server = "http://${address}:5000"\n[host."http://${address}:5000"]`),
    );
    expect(onWorker).toContainEqual(expect.stringMatching(/images tag --force \S+ registry.k8s.io.pause:3.10$/));
    const substitution = { asked: "registry.k8s.io/pause:3.10", ran: "example.test/pause:fake" };
    expect(run.components).toContainEqual(expect.objectContaining({ substitution }));
  });

  test("ends the run when an agent's image cannot be pulled, in any cluster", async () => {
    const { client } = run.fleet.cluster("later");
    await client.create({ apiVersion: "v1", kind: "Namespace", metadata: { name: "projectsveltos" } });
    const spec = { containers: [{ name: "manager", image: "example.test/absent:1" }] };
    expect(run.failures).toEqual([]);
    await client.create({
      apiVersion: "v1",
      kind: "Pod",
      metadata: { namespace: "projectsveltos", name: "agent" },
      spec,
    });
    await expect
      .poll(() => run.failures.join(), { timeout: 60_000 })
      .toContain("Could not pull the image example.test/absent:1");
  });

  test("reports a part that has stopped, and has a log for each of Sveltos's containers", async () => {
    await engine.world.context.supervisor
      .children()
      .find(({ name }) => name.endsWith("-oci"))
      ?.stop();
    expect(await faultsOf(run.fleet.probes)).toEqual([expect.stringMatching(/^the registry is not healthy: /)]);
    const names = (await run.fleet.logs()).map(({ name }) => name);
    expect(names).toContainEqual(expect.stringMatching(/^management-addon-controller-.*-controller$/));
  });

  test("removes every container, and has written nothing in the user's home", async () => {
    expect(engine.world.containers.size).toBe(6);
    await run.stop();
    expect([...engine.world.containers.keys()]).toEqual([]);
    expect(readdirSync(engine.env.HOME)).toEqual([]);
  });
});
