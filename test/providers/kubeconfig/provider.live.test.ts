import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { connectWithKubeconfig } from "../../../harness/clients/kube/connect.ts";
import { waitForObject } from "../../../harness/clients/kube/wait.ts";
import { liveRunsDir } from "../../../harness/host/cache.ts";
import { cleanLeftovers } from "../../../harness/host/leftovers.ts";
import { ownScript } from "../../../harness/host/own-script.ts";
import { APPLICATION } from "../../../harness/kube/argocd.ts";
import { refOf } from "../../../harness/kube/objects.ts";
import { WEBHOOK_PLUGINS } from "../../../harness/kube/switched-off.ts";
import { kubeconfigProvider } from "../../../harness/providers/kubeconfig/provider.ts";
import { argocdAccess } from "../../../harness/providers/shared/argocd-objects.ts";
import { faultsOf } from "../../../harness/providers/shared/probes.ts";
import { PUSH_URL, REGISTRY_SERVICE } from "../../../harness/providers/shared/registry-service.ts";
import { SVELTOS_LIB_API } from "../../../harness/sveltos/names.ts";
import { fleetNeeds, startTestFleet } from "../../support/fleet.ts";
import { ADDON_PROFILE, ADMISSION, NEVER, startProvider } from "../../support/provider-run.ts";
import { expectPass, fleetproof, runScenario, variantOf } from "../../support/run.ts";
import { tempFolder } from "../../support/temp.ts";
import { ARGOCD_SCENARIO } from "./argocd-scenario.ts";

const LABELS = {
  one: { environment: "development", team: "blue" },
  two: { environment: "production" },
  three: { team: "red" },
};
const SCENARIO = "scenarios/pilot-then-widen.yaml";
const PILOT = { name: "pilot", labels: { environment: "staging", rollout: "pilot" } };
const ONE = { apiVersion: SVELTOS_LIB_API, kind: "SveltosCluster", namespace: "theirs", name: "one" };
const THEIRS = { fieldManager: "their-tool" };

const state = mkdtempSync(join(tmpdir(), "kubeconfig state "));
let kubeconfig: string;
let management: Awaited<ReturnType<typeof connectWithKubeconfig>>;
let one: typeof management;

const options = (more = {}) => ({
  kubeconfig,
  contexts: { management: "management", pilot: "one" },
  yes: true,
  ...more,
});
const needs = (more = {}) => fleetNeeds({ clusters: [PILOT], capabilities: ["local-charts"], ...more });
const prepare = (wanted = needs(), given = options()) => kubeconfigProvider.prepare(wanted, given, () => {}, NEVER);
const flags = (contexts: object = { pilot: "one", second: "three" }) => [
  ...["--provider", "kubeconfig", "--kubeconfig", kubeconfig],
  ...Object.entries({ management: "management", ...contexts }).flatMap((pair) => ["--context", pair.join("=")]),
];
const labelsOfOne = async () => ({
  ...(await management.get(ONE))?.metadata.labels,
  "projectsveltos.io/k8s-version": undefined,
});
const object = (kind: string, name: string, rest: object) => ({
  ...{ apiVersion: "v1", kind, metadata: { namespace: "default", name } },
  ...rest,
});

beforeAll(async () => {
  vi.stubEnv("FLEETPROOF_STATE", state);
  const clusters = Object.entries(LABELS).map(([name, labels]) => ({ name, labels, namespace: "theirs" }));
  const { fleet, supervisor } = await startTestFleet({ clusters, capabilities: ["argocd"] });
  kubeconfig = fleet.cluster("management").access.kubeconfig;
  await fleet.close();
  await supervisor.keep();
  management = await connectWithKubeconfig(kubeconfig, "management");
  one = await connectWithKubeconfig(kubeconfig, "one");
});
afterAll(async () => {
  management?.close();
  one?.close();
  await cleanLeftovers();
  vi.unstubAllEnvs();
  rmSync(state, { recursive: true });
});

test("without --yes it lists the changes and the bystanders, and makes none", async () => {
  const out = tempFolder();
  const { exitCode, stderr } = await fleetproof(["run", SCENARIO, ...flags(), "--out", out]);
  expect(exitCode).toBe(2);
  for (const line of [
    "pilot: context one",
    "label SveltosCluster theirs/one with environment=staging (now development)",
    "- apply ClusterProfile addon on management",
    "- change Deployment addon/admission on pilot, second",
    "Warning: Also registered, and not watched: SveltosCluster theirs/two",
    "--yes",
  ])
    expect(stderr).toContain(line);
  expect(readdirSync(out)).toEqual([]);
  expect(await labelsOfOne()).toEqual(LABELS.one);
  expect(await kubeconfigProvider.diagnose(options())).toMatchObject([{ met: true }, { met: true }]);
});

test("pilot-then-widen runs unchanged, says what its claims rest on, and leaves the fleet as it was", async () => {
  const webhook = {
    name: "theirs.example.test",
    admissionReviewVersions: ["v1"],
    sideEffects: "None",
    clientConfig: { service: { namespace: "default", name: "absent" } },
    rules: [{ apiGroups: ["apps"], apiVersions: ["v1"], operations: ["*"], resources: ["deployments"] }],
  };
  const guard = { ...WEBHOOK_PLUGINS.ValidatingAdmissionWebhook, metadata: { name: "theirs" }, webhooks: [webhook] };
  await one.apply(guard, THEIRS);
  const run = await runScenario(SCENARIO, [...flags(), "--yes"]);
  expectPass(run);
  expect((await fleetproof(["verify", run.file])).exitCode).toBe(0);
  const { receipt } = run;
  expect(receipt.fleet.clusters.map(({ audited }) => audited)).not.toContain(true);
  for (const id of ["pilot/untouched/second", "widen/untouched/pilot", "drift/restored/pilot", "drift/restored/second"])
    expect(run.claim(id).observed).toContain("rests on watches and field managers");
  expect([...receipt.standIns].sort()).toEqual(["drift-agent", "heartbeat", "node-agent"]);
  expect(receipt.controllersOff).toContain("node-lifecycle-controller");
  expect(receipt.webhooksNotCalled).toEqual([
    { name: webhook.name, note: "ValidatingWebhookConfiguration theirs", clusters: ["pilot"] },
  ]);
  expect(receipt.components).toContainEqual(expect.objectContaining({ name: "addon-controller", version: "v1.12.0" }));
  expect(receipt.accommodations).toEqual([expect.stringContaining("not watched: SveltosCluster theirs/two")]);

  expect(await management.get(ADDON_PROFILE)).toBeUndefined();
  expect((await one.list({ ...ADMISSION, metadataOnly: true })).items).toEqual([]);
  expect(await labelsOfOne()).toEqual(LABELS.one);
});

test("with no audit log, a rollout that strays to a second cluster still fails", async () => {
  const label = (rollout) => management.patch({ ...ONE, name: "three" }, { metadata: { labels: { rollout } } }, THEIRS);
  await label("pilot");
  onTestFinished(async () => void (await label(null)));
  const run = await runScenario(SCENARIO, [...flags(), "--yes"]);
  expect(run.status).toBe(1);
  // The same revision as in the last test: what an earlier run published must not count against this one.
  expect(run.failed).toEqual(["pilot/selects", "pilot/untouched/second"]);
  expect(run.claim("pilot/untouched/second").observed).toMatch(/^Sveltos changed .*addon/);
  expect(await management.get(ADDON_PROFILE)).toBeUndefined();
});

test("the fleet's own Argo CD delivers, and all that it was given or made is removed", async () => {
  const access = argocdAccess().map(refOf);
  for (const ref of access) await management.delete(ref);
  const scenario = variantOf("scenarios/policies.yaml", ARGOCD_SCENARIO);
  const run = await runScenario(scenario, [...flags({ pilot: "one" }), "--yes"]);
  expectPass(run);
  expect(run.claim("fewer/written-by-argocd").observed).toContain("rests on watches and field managers");

  const made = ["large", "small"].map((name) => refOf(object("ConfigMap", name, {})));
  for (const ref of [...access, ...made, { ...ADDON_PROFILE, name: "policies" }])
    expect(await management.get(ref)).toBeUndefined();
  expect((await management.list(APPLICATION)).items).toEqual([]);

  const secret = "apiVersion: v1\nkind: Secret\nmetadata: {namespace: default, name: login}\nstringData: {a: b}\n---\n";
  const edits = { ...ARGOCD_SCENARIO, "manifests/both.yaml": secret + ARGOCD_SCENARIO["manifests/both.yaml"] };
  expect(
    await fleetproof(["run", variantOf("scenarios/policies.yaml", edits), ...flags({ pilot: "one" })]),
  ).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("would publish the secret values of Secret default/login"),
  });
  await management.delete({ apiVersion: "v1", kind: "ConfigMap", namespace: "argocd", name: "argocd-cm" });
  await expect(prepare(needs({ capabilities: ["argocd"] }))).rejects.toThrow("Install Argo CD");
});

test.each([
  ["one cluster twice", {}, { management: "management", pilot: "management" }, "are the same cluster"],
  ["a management cluster with no Sveltos", {}, { management: "two", pilot: "one" }, "no kind ClusterProfile"],
  [
    "a label that a bystander has",
    { clusters: [{ ...PILOT, labels: LABELS.two }] },
    undefined,
    "theirs/two: environment",
  ],
  ["a Classifier among bystanders", { capabilities: ["classification"] }, undefined, "A Classifier labels every"],
])("refuses %s", async (_, wanted, contexts, cause) => {
  await expect(prepare(needs(wanted), options(contexts && { contexts }))).rejects.toThrow(cause);
});

test("local charts need a registry at the fixed name; revisions alone do not", async () => {
  const url = (await management.get(REGISTRY_SERVICE))?.metadata.annotations?.[PUSH_URL];
  const change = (pushUrl, selector) =>
    management.patch(REGISTRY_SERVICE, { metadata: { annotations: { [PUSH_URL]: pushUrl } }, spec: { selector } });
  onTestFinished(async () => void (await change(url, null)));
  await change("http://registry.invalid", null);
  await expect(prepare()).rejects.toThrow("is not http://127.0.0.1:PORT");
  await change(null, null);
  await expect(prepare()).rejects.toThrow("selects no pods");
  await change(null, { app: "registry" });
  await expect(startProvider(kubeconfigProvider, needs(), options())).rejects.toThrow(
    /registry-port-forward ended while starting.*timed out waiting/s,
  );

  const run = await startProvider(kubeconfigProvider, needs({ capabilities: [] }), options());
  onTestFinished(run.stop);
  expect(run.fleet.fleetRegistryUrl).toBeUndefined();
  expect(await faultsOf(run.fleet.probes)).toEqual([]);
});

test("removes only what it made and restores what it changed", async () => {
  const settings = object("ConfigMap", "settings", { data: { a: "1", b: "1", c: "1" } });
  const secret = object("Secret", "login", { data: { password: btoa("hunter2") } });
  const [ours, raced] = ["ours", "raced"].map((name) => object("ConfigMap", name, { data: { a: "1" } }));
  await Promise.all([one.apply(settings, THEIRS), one.apply(secret, THEIRS)]);
  const original = readFileSync(kubeconfig, "utf8");

  const run = await startProvider(kubeconfigProvider, needs(), options());
  onTestFinished(run.stop);
  const pilot = run.fleet.cluster("pilot");
  expect(pilot).toMatchObject({ registeredAs: { namespace: "theirs", name: "one" } });
  expect(await labelsOfOne()).toEqual({ team: "blue", ...PILOT.labels });

  for (const ref of [settings, secret, ours, raced].map(refOf)) await pilot.beforeWrite?.(ref);
  await pilot.client.patch(refOf(settings), { data: { a: "2", b: null, added: "2" } });
  await pilot.client.delete(refOf(secret));
  await pilot.client.apply(ours);
  await management.patch(ONE, { spec: { paused: true } });
  // Meanwhile, the fleet's owners go on working.
  await one.apply(raced, THEIRS);
  await one.patch(refOf(settings), { data: { c: "3" } }, THEIRS);
  await management.patch(ONE, { metadata: { labels: { team: "green" } } }, THEIRS);

  const runDir = join(run.supervisor.workDir, "..");
  expect(readFileSync(join(runDir, "ledger.jsonl"), "utf8")).not.toContain(btoa("hunter2"));
  expect(statSync(join(run.supervisor.workDir, "changes.jsonl")).mode & 0o077).toBe(0);
  await run.stop();

  expect(await labelsOfOne()).toEqual({ environment: "development", team: "green" });
  expect(await management.get(ONE)).not.toHaveProperty("spec.paused", true);
  expect((await one.get(refOf(settings)))?.data).toEqual({ a: "1", b: "1", c: "3" });
  expect(await one.get(refOf(secret))).toMatchObject(secret);
  expect(await one.get(refOf(ours))).toBeUndefined();
  expect(await one.get(refOf(raced))).toBeDefined();
  expect(readFileSync(kubeconfig, "utf8")).toBe(original);
});

test("warns of the owners' profiles, and will not write one that serves a bystander", async () => {
  const ref = { ...ADDON_PROFILE, name: "theirs" };
  const spec = { clusterSelector: { matchLabels: LABELS.two } };
  await management.apply({ apiVersion: ref.apiVersion, kind: ref.kind, metadata: { name: ref.name }, spec }, THEIRS);
  await waitForObject(management, ref, (profile) => profile?.status?.matchingClusters?.length > 0, NEVER);
  await expect(prepare(needs(), options({ yes: false }))).rejects.toThrow(
    "ClusterProfile theirs selects on environment",
  );

  const run = await startProvider(kubeconfigProvider, needs(), options());
  onTestFinished(run.stop);
  await expect(run.fleet.cluster("management").beforeWrite?.(ref)).rejects.toThrow("serves theirs/two");
});

test("after kill -9, the watchdog deletes the profile and restores the labels", async () => {
  const before = await labelsOfOne();
  const runs = readdirSync(liveRunsDir());
  const input = join(state, "input.json");
  writeFileSync(input, JSON.stringify({ needs: needs(), options: options() }));
  const { command, args } = ownScript(new URL("killed-run.ts", import.meta.url));
  const killed = await execa(command, [...args, input], { reject: false });
  expect(killed).toMatchObject({ signal: "SIGKILL", stdout: "staging addon" });

  await vi.waitFor(() => expect(readdirSync(liveRunsDir())).toEqual(runs), { timeout: 300_000, interval: 200 });
  expect(await management.get(ADDON_PROFILE)).toBeUndefined();
  expect(await labelsOfOne()).toEqual(before);
});
