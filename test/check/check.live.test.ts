import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { cluster, clusterProfile, deployment, git, policy, repository, settings } from "../support/repository.ts";
import { fleetproof, textOfFiles } from "../support/run.ts";
import { fluxRef } from "../support/source-servers.ts";

const PASSWORD = "tr0ub4dor-and-3";
const ELSEWHERE = {
  apiVersion: "lib.projectsveltos.io/v1beta1",
  kind: "SveltosCluster",
  namespace: "far",
  name: "away",
};
const secret = (password: string) => ({
  apiVersion: "v1",
  kind: "Secret",
  metadata: { name: "db", namespace: "default" },
  stringData: { password },
});
const claim = (name: string) => ({
  apiVersion: "v1",
  kind: "PersistentVolumeClaim",
  metadata: { name, namespace: "default" },
  spec: { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } },
});
const statefulSet = (replicas: number) => ({
  ...{ ...deployment("db", "postgres:17"), kind: "StatefulSet" },
  spec: {
    ...deployment("db", "postgres:17", replicas).spec,
    persistentVolumeClaimRetentionPolicy: { whenScaled: "Delete" },
    volumeClaimTemplates: [{ metadata: { name: "data" }, spec: claim("data").spec }],
  },
});
const chart = (version: string) => ({
  "shop/Chart.yaml": { apiVersion: "v2", name: "shop", version },
  "shop/templates/all.yaml":
    "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: shop}\ndata: {version: '{{ .Chart.Version }}'}\n",
  "shop.yaml": clusterProfile(
    "shop",
    { env: "prod" },
    {
      policyRefs: undefined,
      helmCharts: [
        {
          ...{ repositoryURL: "oci://registry.fleetproof.svc:5000/charts", repositoryName: "local", chartName: "shop" },
          ...{ chartVersion: version, releaseName: "shop", releaseNamespace: "{{ .Cluster.metadata.labels.area }}" },
          registryCredentialsConfig: { plainHTTP: true },
        },
      ],
    },
  ),
});

describe.concurrent("check", () => {
  it("says what a change does to each class, and passes beside what was already broken", async () => {
    const fleet = (edge: string) => [
      ...["a", "b", "c"].map((zone) => cluster(`prod-${zone}`, { env: "prod", area: "north", zone })),
      cluster("edge", { env: edge }),
      cluster("lab", { env: "lab" }),
    ];
    const web = (image: string, password: string) => [
      clusterProfile("web", { env: "prod" }),
      policy("web", [deployment("web", image)]),
      clusterProfile("db", { env: "prod" }),
      policy("db", [secret(password)]),
    ];
    const root = repository(
      {
        "fleet.yaml": fleet("none"),
        "web.yaml": web("nginx:1.27", PASSWORD),
        "old.yaml": [clusterProfile("old", { env: "prod" }), policy("old", [settings("old", { a: "1" })])],
        "dev.yaml": [
          clusterProfile("dev", { env: "dev" }, { clusterRefs: [ELSEWHERE] }),
          policy("dev", [settings("dev", { a: "1" })]),
        ],
        "lab.yaml": [clusterProfile("lab", { env: "lab" }), policy("lab", [settings("Not_A_Name", { a: "1" })])],
        ...chart("1.0.0"),
      },
      {
        "fleet.yaml": [...fleet("dev"), cluster("new", { env: "dev" })],
        "web.yaml": web("nginx:1.28", `${PASSWORD}-2`),
        "old.yaml": null,
        "typo.yaml": [clusterProfile("typo", { env: "prd" }), policy("typo", [settings("typo", { a: "1" })])],
        ...chart("1.1.0"),
      },
    );
    const status = git(root, "status", "--short");
    const { exitCode, stdout, stderr } = await fleetproof(["check", "--base", "HEAD", "--timeout", "60s"], {
      cwd: root,
    });
    expect(exitCode, `${stdout}\n${stderr}`).toBe(0);
    expect(stdout).toContain("The change reaches 5 of 6 clusters");
    expect(stdout).toContain("| 1 | 3 | loses old | 1 deleted, 3 changed, 1 restart |");
    expect(stdout).toMatch(
      /default\/old \| \*\*deleted\*\*.*\n.*default\/web \| \*\*restarts\*\*.*\n.*"nginx:1.27" \| "nginx:1.28"/,
    );
    expect(stdout).toContain('| ConfigMap north/shop | data.version | "1.0.0" | "1.1.0" |');
    expect(stdout).toContain("| Secret default/db | data.password | *hidden* | *hidden* |");
    expect(stdout).toContain("| 1 | gains dev | 1 created |");
    expect(stdout).toContain("| 1 | joins the fleet; gains dev | 1 created |");
    expect(stdout).toContain("ClusterProfile typo now matches no cluster");
    expect(stdout).toMatch(/Already broken at the base\n\n- Class 3: .*Not\\_A\\_Name/);
    expect(git(root, "status", "--short")).toBe(status);
    const runs = join(root, "runs/check");
    expect(`${stdout}${stderr}${textOfFiles(runs)}`).not.toContain(PASSWORD);
    const receipts = readdirSync(runs).flatMap((id) => (id.startsWith(".") ? [] : join(runs, id, "receipt.yaml")));
    expect((await fleetproof(["verify", ...receipts])).exitCode).toBe(0);
  });

  it("takes Cluster API clusters, a Flux source, a remote URL, a set and a placeholder", async () => {
    const capi = (name: string, host: string) => ({
      ...{ ...cluster(name, { env: "prod" }), apiVersion: "cluster.x-k8s.io/v1beta1", kind: "Cluster" },
      spec: { controlPlaneEndpoint: { host, port: 6443 } },
    });
    const set = {
      ...{ apiVersion: "lib.projectsveltos.io/v1beta1", kind: "ClusterSet", metadata: { name: "prod" } },
      spec: { clusterSelector: { matchLabels: { env: "prod" } }, maxReplicas: 2 },
    };
    const about = (unit: string) =>
      policy(
        "about",
        [
          settings("{{ .Cluster.spec.controlPlaneEndpoint.host }}", {
            size: `{{ len (getResource \`db\`).data.password }}${unit}`,
          }),
        ],
        true,
      );
    const spec = {
      clusterSelector: undefined,
      setRefs: ["prod"],
      templateResourceRefs: [
        { identifier: "db", resource: { apiVersion: "v1", kind: "Secret", namespace: "default", name: "db" } },
      ],
      policyRefs: [
        { kind: "ConfigMap", namespace: "default", name: "about" },
        { remoteURL: { url: "http://127.0.0.1:1/team/platform/main/remote.yaml" } },
      ],
      kustomizationRefs: [fluxRef("GitRepository", "self", "./apps")],
    };
    const files = (a: string) => ({ "apps/a.yaml": settings("flux", { a }), "remote.yaml": settings("remote", { a }) });
    const root = repository(
      {
        "management/all.yaml": [
          capi("east", "192.0.2.1"),
          capi("west", "192.0.2.2"),
          set,
          clusterProfile("all", {}, spec),
        ],
        "management/about.yaml": about("b"),
        "apps/kustomization.yaml": { resources: ["a.yaml"] },
        ...files("1"),
      },
      { "management/about.yaml": about("B"), ...files("2") },
    );
    const args = ["check", "management", "--base", "HEAD", "--placeholder", "Secret/default/db"];
    const { exitCode, stdout, stderr } = await fleetproof(args, { cwd: root });
    expect(exitCode, `${stdout}\n${stderr}`).toBe(0);
    for (const host of ["192.0.2.1", "192.0.2.2"])
      expect(stdout).toContain(`| ConfigMap default/${host} | data.size | *hidden* | *hidden* |`);
    for (const name of ["flux", "remote"])
      expect(stdout).toContain(`| ConfigMap default/${name} | data.a | "1" | "2" |`);
    expect(stdout).toMatch(/Stand-ins: .*cluster-api, source-controller/);
    expect(stdout).toMatch(/Placeholders: Secret default\/db/);
  });

  it("fails a removed volume claim by name, unless it is allowed", async () => {
    const data = (replicas: number, ...names: string[]) => [
      clusterProfile("data", { env: "prod" }),
      policy("data", [settings("kept", { a: "1" }), statefulSet(replicas), ...names.map(claim)]),
    ];
    const root = repository({ "data.yaml": data(2, "cache") }, { "data.yaml": data(1) });
    const args = ["check", "--base", "HEAD", "--json", "--allow-removal", "pvc/default/cache"];
    const { exitCode, stdout, stderr } = await fleetproof(args, { cwd: root });
    expect(exitCode, `${stdout}\n${stderr}`).toBe(1);
    const { newlyFailing, fleet } = JSON.parse(stdout);
    expect(fleet.from).toBe("selectors");
    expect(newlyFailing).toMatchObject([{ claim: "change/data-kept/for-data", class: 0 }]);
    expect(newlyFailing[0].observed).toContain("PersistentVolumeClaim default/data-db-1");
    expect(newlyFailing[0].observed).not.toContain("cache");
  });
});
