import { join } from "node:path";
import { expect, test } from "vitest";
import { embeddedProvider } from "../../harness/providers/embedded/provider.ts";
import { loadPlan } from "../../harness/runner/load.ts";
import { sourcesOf } from "../../harness/sources/requests.ts";
import { folderWith } from "../files/scratch.ts";

async function planWith(fields) {
  const chart = { repositoryURL: "oci://registry.test/team/", repositoryName: "charts", chartName: "app" };
  const helmCharts = [{ ...chart, chartVersion: "1.0.0", releaseName: "app", releaseNamespace: "app", ...fields }];
  const profile = {
    apiVersion: "config.projectsveltos.io/v1beta1",
    kind: "ClusterProfile",
    metadata: { name: "app" },
    spec: { clusterSelector: { matchLabels: { set: "a" } }, helmCharts },
  };
  const scenario = {
    apiVersion: "fleetproof/v1",
    kind: "Scenario",
    name: "test",
    clusters: [{ name: "one", labels: { set: "a" } }],
    steps: [{ rollout: { file: "profile.json", approval: { by: "team" }, reaches: ["one"] } }],
  };
  const folder = folderWith({ "profile.json": JSON.stringify(profile), "scenario.yaml": JSON.stringify(scenario) });
  return (await loadPlan(join(folder, "scenario.yaml"))).plan;
}

test.each([
  ["charts/app", "app"],
  ["helm-charts/app", "helm-charts/app"],
  ["team/charts/app", "team/charts/app"],
  ["charts/charts/app", "charts/app"],
])("the repository's name is cut from the start of %s alone", async (chartName, chart) => {
  expect((await planWith({ chartName })).sources).toMatchObject([{ name: "app", chart }]);
});

test.each([
  [{ plainHTTP: false }, undefined, undefined],
  [{ plainHTTP: true }, "plainHTTP", undefined],
  [{ plainHTTP: true, insecureSkipTLSVerify: true }, "insecureSkipTLSVerify", true],
])(
  "%j reaches the download, and the plan's sources stay as they were",
  async (registryCredentialsConfig, connection, hasOwnTls) => {
    const plan = await planWith({ registryCredentialsConfig });
    const stored = {
      kind: "chart",
      name: "app",
      repository: "oci://registry.test/team",
      chart: "app",
      version: "1.0.0",
    };
    expect(plan.sources).toStrictEqual([stored]);
    expect(sourcesOf(plan)).toEqual([{ ...stored, connection, hasOwnTls }]);
  },
);

test("a copy is refused for a registry that Sveltos would reach past the mirror", async () => {
  const [request] = sourcesOf(await planWith({ registryCredentialsConfig: { insecureSkipTLSVerify: true } }));
  const copy = { request, name: "app", url: "oci://registry.test/team/app:1.0.0", locked: false };
  await expect(embeddedProvider.admitCharts([copy], new AbortController().signal)).rejects.toThrow("init --chart");
});
