import { homedir } from "node:os";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import type { KubeClient } from "../../../../harness/clients/kube/client.ts";
import { waitForObject, waitForObjects } from "../../../../harness/clients/kube/wait.ts";
import { namespaceObject, refOf } from "../../../../harness/kube/objects.ts";
import { API_SERVICE, ASSUMPTION_LABEL, WEBHOOK_PLUGINS } from "../../../../harness/kube/switched-off.ts";
import { USERS } from "../../../../harness/providers/embedded/identities.ts";
import { SWITCHED_OFF } from "../../../../harness/providers/embedded/switched-off.ts";
import { switchedOffOn } from "../../../../harness/providers/shared/found-components.ts";
import { faultsOf } from "../../../../harness/providers/shared/probes.ts";
import { SVELTOS_CONFIG_API, SVELTOS_LIB_API } from "../../../../harness/sveltos/names.ts";
import { startTestFleet } from "../../../support/fleet.ts";
import { expectConnectionStatuses } from "./connection.ts";

const TIMEOUT_MS = 240_000;
const UBUNTU_STORE = "/usr/local/share/ca-certificates";

let environment: Awaited<ReturnType<typeof startTestFleet>>;
let management: KubeClient;
let workload: KubeClient;
beforeAll(async () => {
  const nodes = [
    { name: "u", system: "ubuntu" },
    { name: "s", system: "suse" },
  ];
  environment = await startTestFleet({
    clusters: [{ name: "one", labels: { env: "test" }, nodes }],
    capabilities: ["node-files", "classification"],
    runPods: [{ namespace: "default", labels: { run: "really" } }],
  });
  [management, workload] = ["management", "one"].map((name) => environment.fleet.cluster(name).client);
});
afterAll(() => environment?.stop());

const object = (apiVersion, kind, name, rest = {}, metadata = {}) => ({
  apiVersion,
  kind,
  metadata: { name, namespace: "default", ...metadata },
  ...rest,
});
const configMap = (name, data = { a: "1" }, metadata = {}) => object("v1", "ConfigMap", name, { data }, metadata);
const until = (client, target, done) => waitForObject(client, refOf(target), done, AbortSignal.timeout(TIMEOUT_MS));
const template = (name, spec = {}, labels = {}) => ({
  metadata: { labels: { app: name, ...labels } },
  spec: { containers: [{ name: "main", image: "none" }], ...spec },
});
const controller = (kind, name, spec, labels?) =>
  object("apps/v1", kind, name, {
    spec: { selector: { matchLabels: { app: name } }, template: template(name, spec, labels) },
  });
const sveltosCluster = object(SVELTOS_LIB_API, "SveltosCluster", "one", {}, { namespace: "fleet" });

describe("the drift agent", () => {
  const summaryNamed = (name, spec = {}) =>
    object(SVELTOS_LIB_API, "ResourceSummary", name, { spec }, { namespace: "projectsveltos" });
  const names = (hashes) => (hashes ?? []).map(({ name }) => name).sort();

  it("reports a change and a deletion, which Sveltos undoes", async () => {
    const [web, settings] = [controller("Deployment", "web"), configMap("settings")];
    web.spec.replicas = 3;
    await management.apply(configMap("policy", { web: JSON.stringify(web), settings: JSON.stringify(settings) }));
    const spec = {
      clusterSelector: { matchLabels: { env: "test" } },
      syncMode: "ContinuousWithDriftDetection",
      policyRefs: [{ kind: "ConfigMap", namespace: "default", name: "policy" }],
    };
    await management.apply({ apiVersion: SVELTOS_CONFIG_API, kind: "ClusterProfile", metadata: { name: "app" }, spec });
    const summary = summaryNamed("fleet--app-sveltos-one");
    await until(
      management,
      object(SVELTOS_CONFIG_API, "ClusterSummary", "app-sveltos-one", {}, { namespace: "fleet" }),
      (now) => now?.status?.featureSummaries?.[0]?.status === "Provisioned",
    );
    await until(workload, web, (now) => now?.status?.availableReplicas === 3);
    const quiet = await until(workload, summary, (now) => now?.status?.resourceHashes?.length === 2);
    expect(quiet.status.resourcesChanged).toBeUndefined();

    await workload.patch(refOf(web), { spec: { replicas: 1 } });
    await workload.delete(refOf(settings));
    await until(workload, web, (now) => now.spec.replicas === 3);
    const restored = await until(workload, settings, (now) => now !== undefined);
    expect(restored.metadata.annotations["projectsveltos.io/owner-name"]).toBe("app");
  });

  // The controller passes over a ResourceSummary that names no ClusterSummary, so these tests can play its part.
  const listed = (name, rest = {}) => ({
    group: "",
    version: "v1",
    kind: "ConfigMap",
    namespace: "default",
    name,
    ...rest,
  });
  const change = (name, data) => workload.patch(refOf(configMap(name)), { data });

  it("reports no excluded path and no ignored object, but any other change", async () => {
    for (const name of ["excluded", "ignored", "marker"]) await workload.apply(configMap(name));
    const summary = await workload.apply(
      summaryNamed("exclusions", {
        resources: [listed("excluded"), listed("ignored", { ignoreForConfigurationDrift: true })],
        kustomizeResources: [listed("marker")],
        patches: [{ patch: "- op: remove\n  path: /data/a", target: { name: "excluded" } }],
      }),
    );
    const before = await until(
      workload,
      summary,
      ({ status }) => status?.resourceHashes && status.kustomizeResourceHashes,
    );
    expect(names(before.status.resourceHashes)).toEqual(["excluded"]);

    // One watch brings all three changes, in order: once the last is reported, the others have been judged.
    for (const name of ["excluded", "ignored", "marker"]) await change(name, { a: "2" });
    const after = await until(workload, summary, ({ status }) => status.kustomizeResourcesChanged);
    expect(after.status.resourcesChanged).toBeUndefined();
    expect(after.status.resourceHashes).toEqual(before.status.resourceHashes);

    // A second report waits for the first to be cleared, since the controller would clear both.
    await change("excluded", { b: "1" });
    const held = await until(
      workload,
      summary,
      ({ status }) => status.resourceHashes[0].hash !== before.status.resourceHashes[0].hash,
    );
    expect(held.status.resourcesChanged).toBeUndefined();
    await workload.patch(refOf(summary), { status: { kustomizeResourcesChanged: null } }, { subresource: "status" });
    await until(workload, summary, ({ status }) => status.resourcesChanged && !status.kustomizeResourcesChanged);
  });

  it("takes a redeploy for no drift, and then watches again", async () => {
    await workload.apply(configMap("charted"));
    const role = { group: "rbac.authorization.k8s.io", version: "v1", kind: "ClusterRole", name: "view" };
    const group = [listed("charted", { namespace: undefined }), role].map((each) => ({
      ...each,
      ignoreForConfigurationDrift: false,
    }));
    const chartResources = [{ chartName: "c", releaseName: "r", releaseNamespace: "default", group }];
    const summary = await workload.apply(summaryNamed("redeploy", { chartResources }));
    const list = (charts) => workload.patch(refOf(summary), { spec: { chartResources: charts } });
    const hashes = async (done) =>
      (await until(workload, summary, ({ status }) => done(status?.helmResourceHashes ?? []))).status;
    const first = await hashes((all) => all.length === 2);
    expect(first.helmResourceHashes.map(({ namespace }) => namespace)).toEqual(["default", undefined]);

    await list(null);
    await change("charted", { a: "2" });
    await list(chartResources);
    const second = await hashes((all) => all.length === 2 && all[0].hash !== first.helmResourceHashes[0].hash);
    expect(second.helmResourcesChanged).toBeUndefined();

    await workload.delete(refOf(configMap("charted")));
    expect((await hashes((all) => all.length === 1)).helmResourcesChanged).toBe(true);
    await list(null);
    await hashes((all) => all.length === 0);
  });

  it("holds a ResourceSummary until it is deleted, even if all its objects are ignored", async () => {
    const resources = [listed("any", { ignoreForConfigurationDrift: true })];
    const summary = await workload.apply(summaryNamed("held", { resources }));
    const held = await until(workload, summary, ({ metadata }) => metadata.finalizers);
    expect(held.metadata.finalizers).toEqual(["resourcesummaryfinalizer.projectsveltos.io"]);
    await workload.delete(refOf(summary));
    await until(workload, summary, (now) => now === undefined);
  });

  it.each([
    ["PATCH", "/apis/apps/v1/namespaces/default/deployments/web", "application/merge-patch+json"],
    ["POST", "/api/v1/namespaces/default/configmaps", "application/json"],
    ["DELETE", "/api/v1/namespaces/default/configmaps/settings", "application/json"],
  ])("may read, but not %s %s", async (method, path, type) => {
    const headers = { "impersonate-user": USERS["drift-agent"].name, "content-type": type };
    await workload.transport.json({ path, headers });
    await expect(workload.transport.json({ method, path, headers, body: {} })).rejects.toMatchObject({ status: 403 });
  });
});

describe("the node agent", () => {
  const really = { run: "really" };
  const script = (text, rest = {}) => ({ name: "main", image: "none", command: ["sh", "-ec", text], ...rest });
  const pod = (name, spec) => object("v1", "Pod", name, { spec: template(name, spec).spec }, { labels: really });
  const read = async (node, path) => (await environment.fleet.cluster("one").readNodeFile(node, path))?.toString();
  const whyNotReady = (now) =>
    now.status.conditions?.find(({ type, status }) => type === "Ready" && status === "False")?.message;
  const store = (type) => ({
    volumes: [{ name: "store", hostPath: { path: UBUNTU_STORE, type } }],
    mounts: [{ name: "store", mountPath: UBUNTU_STORE }],
  });

  it("completes a Job, and gives a load balancer and a claim their status", async () => {
    const job = object("batch/v1", "Job", "job", { spec: { template: template("job", { restartPolicy: "Never" }) } });
    const service = object("v1", "Service", "front", { spec: { type: "LoadBalancer", ports: [{ port: 80 }] } });
    const claim = object("v1", "PersistentVolumeClaim", "disk", {
      spec: { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } },
    });
    for (const each of [job, service, claim]) await workload.apply(each);
    await until(workload, job, ({ status }) => status.succeeded === 1);
    await until(workload, service, ({ status }) => status.loadBalancer.ingress);
    const bound = await until(workload, claim, ({ status }) => status.phase === "Bound");
    expect(bound.status.capacity).toEqual({ storage: "1Gi" });
  });

  it("runs a named pod's commands on its own node, and ends them with the pod", async () => {
    const { volumes, mounts } = store("Directory");
    const copy = script(`cp /ca/ca.crt ${UBUNTU_STORE}/$NODE.crt; echo done > /shared/mark`, {
      name: "copy",
      env: [{ name: "NODE", valueFrom: { fieldRef: { fieldPath: "spec.nodeName" } } }],
      volumeMounts: [...mounts, { name: "ca", mountPath: "/ca" }, { name: "shared", mountPath: "/shared" }],
    });
    const spec = {
      nodeSelector: { "fleetproof.dev/os": "ubuntu" },
      initContainers: [copy],
      containers: [
        script("sleep 1000", {
          volumeMounts: [{ name: "shared", mountPath: "/shared" }],
          readinessProbe: { exec: { command: ["test", "-s", "/shared/mark"] } },
        }),
      ],
      volumes: [...volumes, { name: "ca", configMap: { name: "ca" } }, { name: "shared", emptyDir: {} }],
    };
    const daemons = await workload.apply(controller("DaemonSet", "trust", spec, really));
    await workload.apply(configMap("ca", { "ca.crt": "certificate" }));
    await until(workload, daemons, ({ status }) => status.numberReady === 1);
    expect(await read("u", `${UBUNTU_STORE}/u.crt`)).toBe("certificate");
    expect(await environment.fleet.cluster("one").listNodeDirectory("u", UBUNTU_STORE)).toEqual(["u.crt"]);
    expect(await environment.fleet.cluster("one").listNodeDirectory("s", UBUNTU_STORE)).toEqual([]);
    await expect(read("absent", "/etc")).rejects.toThrow(/has no node absent/);

    await workload.delete(refOf(daemons));
    const query = { apiVersion: "v1", kind: "Pod", labelSelector: "app=trust" };
    await waitForObjects(workload, query, (pods) => pods.length === 0, AbortSignal.timeout(TIMEOUT_MS));
  });

  it("shows a command no network, no home and no system that it can write to", async () => {
    const look = `{ tail -n +3 /proc/net/dev | cut -d: -f1; test -e "$THEIRS" || echo homeless;
      test -w /usr/bin || echo read-only; test -e /etc/ssl || echo trustless; } > /host/tmp/seen`;
    const main = script(look, {
      env: [{ name: "THEIRS", value: homedir() }],
      volumeMounts: [{ name: "root", mountPath: "/host" }],
    });
    const spec = {
      nodeName: "s",
      restartPolicy: "Never",
      containers: [main],
      volumes: [{ name: "root", hostPath: { path: "/" } }],
    };
    await until(workload, await workload.apply(pod("look", spec)), ({ status }) => status.phase === "Succeeded");
    const seen = (await read("s", "/tmp/seen")).trim().split(/\s+/);
    expect(seen.filter((word) => !/^(tunl|sit|gre|gretap|erspan|ip6?_?(vti|tnl|gre))0$/.test(word))).toEqual([
      "lo",
      "homeless",
      "read-only",
      "trustless",
    ]);
  });

  it("leaves a pod not ready, with the reason, when its command or its mount fails", async () => {
    const { volumes, mounts } = store("Directory");
    const failing = await workload.apply(pod("failing", { containers: [script("echo no luck >&2; exit 7")] }));
    const misplaced = await workload.apply(
      pod("misplaced", { nodeName: "s", volumes, containers: [script("sleep 1000", { volumeMounts: mounts })] }),
    );
    expect(whyNotReady(await until(workload, failing, whyNotReady))).toBe("main exited with status 7: no luck");
    expect(whyNotReady(await until(workload, misplaced, whyNotReady))).toContain(`${UBUNTU_STORE} is not a directory`);
    for (const each of [failing, misplaced]) await workload.delete(refOf(each));
  });
});

describe("a pod", () => {
  const main = (rest = {}) => ({ name: "main", image: "none", ...rest });
  const pod = (name, spec) => object("v1", "Pod", name, { spec: { containers: [main()], ...spec } });
  const mounting = (name, volume) =>
    pod(name, {
      volumes: [{ name: "v", ...volume }],
      containers: [main({ volumeMounts: [{ name: "v", mountPath: "/v" }] })],
    });
  const secret = (name, stringData = { a: "1" }) => object("v1", "Secret", name, { stringData });
  const waitingFor = async (target, text) =>
    (await until(workload, target, ({ status }) => JSON.stringify(status).includes(text))).status;
  const running = (target) => until(workload, target, ({ status }) => status.phase === "Running");
  const CLAIM = { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } };

  it("waits for a Secret and then its key, and runs on when the Secret goes", async () => {
    const env = [{ name: "B", valueFrom: { secretKeyRef: { name: "late", key: "b" } } }];
    const needy = await workload.apply(pod("needy", { containers: [main({ env })] }));
    expect((await waitingFor(needy, "late")).containerStatuses[0].state.waiting).toEqual({
      reason: "CreateContainerConfigError",
      message: 'secret "late" not found',
    });
    await workload.apply(secret("late"));
    expect((await waitingFor(needy, "couldn't find key b in Secret default/late")).phase).toBe("Pending");
    await workload.apply(secret("late", { b: "1" }));
    await running(needy);

    await workload.delete(refOf(secret("late")));
    await workload.patch(refOf(needy), { spec: { containers: [{ ...needy.spec.containers[0], image: "next" }] } });
    expect((await waitingFor(needy, '"next"')).containerStatuses[0].ready).toBe(true);
  });

  it("waits for a projected ConfigMap, but not for what is optional", async () => {
    const sources = [{ secret: { name: "never", optional: true } }, { configMap: { name: "projected" } }];
    const projecting = await workload.apply(mounting("projecting", { projected: { sources } }));
    const status = await waitingFor(projecting, "projected");
    expect(status.containerStatuses[0].state.waiting.reason).toBe("ContainerCreating");
    await workload.apply(configMap("projected"));
    await running(projecting);
  });

  it("is scheduled once its claim is bound, and never with a claim that is being deleted", async () => {
    const storing = await workload.apply(mounting("storing", { persistentVolumeClaim: { claimName: "data" } }));
    expect((await waitingFor(storing, "not found")).conditions[0].reason).toBe("Unschedulable");
    const claim = await workload.apply(object("v1", "PersistentVolumeClaim", "data", { spec: CLAIM }));
    await running(storing);
    const volume = { apiVersion: "v1", kind: "PersistentVolume", metadata: { name: `pvc-${claim.metadata.uid}` } };
    expect((await workload.get(refOf(volume))).status.phase).toBe("Bound");

    await workload.delete(refOf(claim));
    const second = await workload.apply(mounting("second", { persistentVolumeClaim: { claimName: "data" } }));
    await waitingFor(second, "is being deleted");
    for (const each of [second, storing]) await workload.delete(refOf(each));
    await until(workload, volume, (now) => now === undefined);
  });

  it("gets its ephemeral volume, and an address among its Service's endpoints", async () => {
    const served = mounting("served", { ephemeral: { volumeClaimTemplate: { spec: CLAIM } } });
    await workload.apply({ ...served, metadata: { ...served.metadata, labels: { app: "served" } } });
    await workload.apply(
      object("v1", "Service", "served", { spec: { selector: { app: "served" }, ports: [{ port: 80 }] } }),
    );
    const { podIP } = (await running(served)).status;
    await until(workload, object("v1", "Endpoints", "served"), (now) => now?.subsets?.[0].addresses?.[0].ip === podIP);
  });

  it("does without a Secret only if a pod that may create it names it, and an Event says so", async () => {
    const RBAC = "rbac.authorization.k8s.io";
    const rules = [{ apiGroups: [""], resources: ["secrets"], verbs: ["create"] }];
    await workload.apply(object(`${RBAC}/v1`, "Role", "certgen", { rules }));
    const roleRef = { apiGroup: RBAC, kind: "Role", name: "certgen" };
    const subjects = [{ kind: "ServiceAccount", name: "certgen" }];
    await workload.apply(object(`${RBAC}/v1`, "RoleBinding", "certgen", { roleRef, subjects }));
    await workload.apply(object("v1", "ServiceAccount", "certgen"));
    const naming = (name, serviceAccountName) =>
      workload.apply(pod(`makes-${name}`, { serviceAccountName, containers: [main({ args: [`--secret=${name}`] })] }));

    await running(await naming("forbidden", "default"));
    const [made, forbidden, unnamed] = ["made", "forbidden", "unnamed"].map((name) =>
      mounting(`uses-${name}`, { secret: { secretName: name } }),
    );
    await waitingFor(await workload.apply(made), "not found");
    await naming("made", "certgen");
    await running(made);
    for (const each of [forbidden, unnamed]) await waitingFor(await workload.apply(each), "not found");
    const { items } = await workload.list({ apiVersion: "v1", kind: "Event", labelSelector: ASSUMPTION_LABEL });
    expect(items.map(({ related }) => related.name)).toEqual(["made"]);
  });

  it("does without a Secret that a Certificate asks for, even if the kind comes later", async () => {
    const tls = await workload.apply(mounting("tls", { secret: { secretName: "issued" } }));
    await waitingFor(tls, "not found");
    const schema = { openAPIV3Schema: { type: "object", "x-kubernetes-preserve-unknown-fields": true } };
    const spec = {
      group: "cert-manager.io",
      scope: "Namespaced",
      names: { kind: "Certificate", plural: "certificates" },
      versions: [{ name: "v1", served: true, storage: true, schema }],
    };
    const metadata = { name: "certificates.cert-manager.io" };
    const definition = { apiVersion: "apiextensions.k8s.io/v1", kind: "CustomResourceDefinition", metadata, spec };
    const certificate = object("cert-manager.io/v1", "Certificate", "web", { spec: { secretName: "issued" } });
    await workload.apply(definition);
    await expect.poll(() => workload.resource(certificate), { timeout: TIMEOUT_MS }).toBeDefined();
    await workload.apply(certificate);
    await running(tls);
  });
});

describe("the control plane", () => {
  it("runs the autoscaler and the TTL controller", async () => {
    const scaled = await workload.apply(controller("Deployment", "scaled"));
    const scaleTargetRef = { apiVersion: "apps/v1", kind: "Deployment", name: "scaled" };
    const bounds = { scaleTargetRef, minReplicas: 2, maxReplicas: 3 };
    await workload.apply(object("autoscaling/v2", "HorizontalPodAutoscaler", "scaled", { spec: bounds }));
    const spec = { ttlSecondsAfterFinished: 0, template: template("brief", { restartPolicy: "Never" }) };
    await until(workload, await workload.apply(object("batch/v1", "Job", "brief", { spec })), (now) => !now);
    await until(workload, scaled, ({ status }) => status.availableReplicas === 2);
  });

  it("calls no admission webhook, and says so to a later run", async () => {
    const webhook = {
      name: "guard.example.test",
      admissionReviewVersions: ["v1"],
      sideEffects: "None",
      clientConfig: { service: { namespace: "default", name: "absent" } },
      rules: [{ apiGroups: [""], apiVersions: ["v1"], operations: ["*"], resources: ["configmaps"] }],
    };
    for (const kind of Object.values(WEBHOOK_PLUGINS))
      await workload.apply({ ...kind, metadata: { name: "guard" }, webhooks: [webhook] });
    // A rollout takes long enough for the API server to have loaded them.
    const after = await workload.apply(controller("Deployment", "after-guard"));
    await until(workload, after, ({ status }) => status.availableReplicas === 1);
    expect((await workload.apply(configMap("guarded"))).data).toEqual({ a: "1" });
    expect(await switchedOffOn(workload, AbortSignal.timeout(TIMEOUT_MS))).toEqual(SWITCHED_OFF);
  });

  it("deletes a namespace though no pod serves an APIService", async () => {
    await workload.apply(controller("Deployment", "metrics"));
    const ports = [{ port: 443 }];
    await workload.apply(object("v1", "Service", "metrics", { spec: { selector: { app: "metrics" }, ports } }));
    const service = { namespace: "default", name: "metrics" };
    const api = await workload.apply({
      ...API_SERVICE,
      metadata: { name: "v1.metrics.example.test" },
      spec: { group: "metrics.example.test", version: "v1", groupPriorityMinimum: 100, versionPriority: 100, service },
    });
    await until(workload, api, ({ status }) => status.conditions?.[0].reason === "FailedDiscoveryCheck");
    const doomed = await workload.apply(namespaceObject("doomed"));
    await workload.delete(refOf(doomed));
    await until(workload, doomed, (now) => now === undefined);
    await workload.delete(refOf(api));
  });
});

describe("classification", () => {
  const classifier = (name, selector) => ({
    apiVersion: SVELTOS_LIB_API,
    kind: "Classifier",
    metadata: { name },
    spec: {
      classifierLabels: [{ key: name, value: "yes" }],
      kubernetesVersionConstraints: [{ comparison: "GreaterThan", version: "1.20.0" }],
      deployedResourceConstraint: { resourceSelectors: [{ group: "", version: "v1", kind: "ConfigMap", ...selector }] },
    },
  });
  const report = (name) =>
    object(SVELTOS_LIB_API, "ClassifierReport", `sveltos--${name}--one`, {}, { namespace: "fleet" });
  const labelled = (value) => until(management, sveltosCluster, ({ metadata }) => metadata.labels.database === value);

  it("makes a label follow a deployed object, and the Classifier", async () => {
    const database = await management.apply(classifier("database", { namespace: "default", name: "database" }));
    await until(management, report("database"), (now) => now?.spec.match === false);
    await workload.apply(configMap("database"));
    await labelled("yes");
    await workload.delete(refOf(configMap("database")));
    await labelled(undefined);
    await workload.apply(configMap("database"));
    await labelled("yes");
    await management.delete(refOf(database));
    expect((await labelled(undefined)).metadata.labels).toEqual({
      env: "test",
      "projectsveltos.io/k8s-version": expect.stringMatching(/^v1\.\d+\.\d+$/),
    });
    await until(management, report("database"), (now) => now === undefined);
  });

  it("says that it cannot judge Lua", async () => {
    const lua = await management.apply(classifier("lua", { evaluate: "function evaluate() end" }));
    expect((await until(management, report("lua"), (now) => now)).spec.match).toBe(false);
    expect(await faultsOf(environment.fleet.probes)).toContain(
      "the stand-ins' process is not healthy: classification on one: Classifier lua: Lua is not supported by the stand-in",
    );
    await management.delete(refOf(lua));
    await until(management, report("lua"), (now) => now === undefined);
  });
});

it("the heartbeat reaches a cluster through the kubeconfig that its SveltosCluster names", ({ signal }) =>
  expectConnectionStatuses(environment.fleet, "one", signal));

it("names every stand-in, and ends with no fault", async () => {
  const standIns = environment.components.filter(({ kind }) => kind === "stand-in");
  expect(standIns.map(({ name }) => name).sort()).toEqual([
    "classification",
    "drift-agent",
    "heartbeat",
    "node-agent",
    "node-systems",
  ]);
  expect(new Set(standIns.map(({ digest }) => digest)).size).toBe(5);
  expect((await management.get(refOf(sveltosCluster))).status).toMatchObject({
    ready: true,
    connectionStatus: "Healthy",
  });
  expect(await faultsOf(environment.fleet.probes)).toEqual([]);
});
