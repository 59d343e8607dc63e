import { expect, test } from "vitest";
import {
  cluster,
  clusterProfile,
  deployment,
  type Files,
  planCheck,
  policy,
  repository,
  settings,
} from "../support/repository.ts";
import { fluxSource } from "../support/source-servers.ts";

const object = (apiVersion: string, kind: string, name: string, spec: object) => ({
  ...{ apiVersion, kind, metadata: { name, namespace: "default" }, spec },
});
const flux = (path: string, more = {}) =>
  object("kustomize.toolkit.fluxcd.io/v1", "Kustomization", path, { path, sourceRef: { name: "self" }, ...more });
const web = (a: string) => policy("web", [settings("web", { a })]);
const unplaced = (a: string) => ({ ...web(a), metadata: { name: "web" } });
const PROFILE = clusterProfile("web", { env: "prod" });
const BASE: Files = {
  "hub/fleet.yaml": cluster("a", { env: "prod" }),
  "hub/source.yaml": fluxSource("GitRepository", "self", { url: "http://127.0.0.1:1/a", ref: { branch: "main" } }),
  "hub/profiles.yaml": flux("profiles"),
  "hub/values.yaml": flux("values"),
  "profiles/web.yaml": PROFILE,
  "values/web.yaml": web("1"),
};
const checked = (edits: Files, base: Files = {}, paths = ["."]) =>
  planCheck(repository({ ...BASE, ...base }, edits), { paths });

const BY_SECRET = clusterProfile(
  "web",
  { env: "prod" },
  { policyRefs: [{ kind: "Secret", namespace: "default", name: "web" }] },
);
const sealed = (data: string) => ({
  "profiles/web.yaml": [BY_SECRET, object("bitnami.com/v1alpha1", "SealedSecret", "web", { data })],
});
const CHART = { "charts/addons/Chart.yaml": { name: "addons", version: "1.0.0" } };
const MAKES_PROFILE = {
  ...CHART,
  "charts/addons/templates/p.yaml": clusterProfile("made", { env: "{{ .Values.env }}" }),
};
const release = (env: string, chart = "charts/addons") => ({
  "hub/release.yaml": object("helm.toolkit.fluxcd.io/v2", "HelmRelease", "x", {
    chart: { spec: { chart } },
    values: { env },
  }),
});
const resourceSet = (env: string) => ({
  "hub/set.yaml": object("fluxcd.controlplane.io/v1", "ResourceSet", "x", { inputs: [{ env }], resources: [PROFILE] }),
});

test("a folder that Flux applies from within the paths is read too", async () => {
  expect((await checked({ "values/web.yaml": web("2") }, {}, ["hub"])).classes).toMatchObject([{ isAffected: true }]);
});

test.each<[string, Files, Files?]>([
  ["the Kustomization of a profile's ConfigMap goes", { "hub/values.yaml": null }],
  ["a profile leaves the folder that Flux applies", { "profiles/web.yaml": null, "archive/web.yaml": PROFILE }],
  ["Flux is told to ignore files", { ".sourceignore": "profiles/" }],
  [
    "Flux follows another branch",
    {
      "hub/source.yaml": fluxSource("GitRepository", "self", { url: "http://127.0.0.1:1/a", ref: { branch: "next" } }),
    },
  ],
  [
    "a ConfigMap changes that Flux gives its namespace",
    { "values/web.yaml": { ...web("2"), metadata: { name: "web", namespace: "any" } } },
    { "values/web.yaml": unplaced("1"), "hub/values.yaml": flux("values", { targetNamespace: "default" }) },
  ],
  [
    "a ConfigMap changes that Argo CD gives its namespace",
    { "values/web.yaml": unplaced("2") },
    {
      "values/web.yaml": unplaced("1"),
      "profiles/web.yaml": clusterProfile(
        "web",
        { env: "prod" },
        { policyRefs: [{ kind: "ConfigMap", namespace: "fleet", name: "web" }] },
      ),
      "hub/values.yaml": object("argoproj.io/v1alpha1", "Application", "values", {
        source: { path: "values" },
        destination: { namespace: "fleet" },
      }),
    },
  ],
  ["a SealedSecret changes in the profile's own file", sealed("b"), sealed("a")],
  ["the values of a chart of profiles change", release("prod"), { ...MAKES_PROFILE, ...release("dev") }],
  [
    "a cluster is relabelled beside a chart of profiles",
    { "hub/fleet.yaml": cluster("a", { env: "prod", b: "c" }) },
    MAKES_PROFILE,
  ],
  ["a ResourceSet of profiles changes", resourceSet("prod"), resourceSet("dev")],
  ["Sveltos's own release changes", release("b", "projectsveltos"), release("a", "projectsveltos")],
])("it is no pass if %s", async (_, edits, base) => {
  expect((await checked(edits, base)).notChecked).toContainEqual(expect.objectContaining({ isTouched: true }));
});

test.each<[string, Files, Files?]>([
  ["a Kustomization's interval", { "hub/values.yaml": flux("values", { interval: "5m" }) }],
  ["a Deployment that is named like a missing Secret", { "shop.yaml": deployment("web", "web:2") }, sealed("a")],
])("%s is no change", async (_, edits, base) => {
  expect(await checked(edits, base)).toMatchObject({ verdict: "pass", plans: [] });
});
