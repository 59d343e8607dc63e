import { expect, test } from "vitest";
import { cluster, clusterProfile, deployment, planCheck, repository, settings } from "../support/repository.ts";

const kustomization = (resources: string[]) => ({
  resources,
  namespace: "default",
  configMapGenerator: [{ name: "web", files: ["all.yaml=web.txt"], options: { disableNameSuffixHash: true } }],
});
const BASE = {
  "fleet.yaml": cluster("a", { env: "prod" }),
  "apps/kustomization.yaml": kustomization(["profile.yaml"]),
  "apps/profile.yaml": clusterProfile("web", { env: "prod" }),
  "apps/web.txt": settings("web", { a: "1" }),
};

test("a generator's file is part of the change", async () => {
  const { classes } = await planCheck(repository(BASE, { "apps/web.txt": settings("web", { a: "2" }) }));
  expect(classes).toMatchObject([{ isAffected: true, keeps: ["web"] }]);
});

test("a profile that its kustomization stops listing is deleted, though its file stays", async () => {
  const { classes } = await planCheck(repository(BASE, { "apps/kustomization.yaml": kustomization([]) }));
  expect(classes).toMatchObject([{ loses: ["web"] }]);
});

test("a new profile that no kustomization lists is no pass", async () => {
  const outcome = await planCheck(repository(BASE, { "apps/new.yaml": clusterProfile("new", { env: "prod" }) }));
  expect(outcome).toMatchObject({ verdict: "inconclusive", notChecked: [{ file: "apps/new.yaml", isTouched: true }] });
});

test("a kustomization that no longer builds is refused", async () => {
  await expect(planCheck(repository(BASE, { "apps/profile.yaml": null }))).rejects.toThrow(
    /^apps\/kustomization.yaml:1: /,
  );
});

test("listing the Flux Kustomization that applies the profiles is no pass", async () => {
  const delivery = {
    ...{ apiVersion: "kustomize.toolkit.fluxcd.io/v1", kind: "Kustomization" },
    ...{ metadata: { name: "apps", namespace: "flux-system" }, spec: { path: "./apps" } },
  };
  const base = {
    ...BASE,
    "hub/apps.yaml": delivery,
    "hub/kustomization.yaml": { namespace: "flux-system", resources: [] },
  };
  const outcome = await planCheck(repository(base, { "hub/kustomization.yaml": { resources: ["apps.yaml"] } }));
  expect(outcome).toMatchObject({ verdict: "inconclusive", notChecked: [{ file: "hub/apps.yaml", isTouched: true }] });
});

test("an app that two overlays build, and that no profile reads, may change", async () => {
  const app = (image: string) => ({ "shop/base/web.yaml": deployment("web", image) });
  const overlay = (ring: string) => ({
    [`shop/${ring}/kustomization.yaml`]: { resources: ["../base"], commonAnnotations: { ring } },
  });
  const base = { ...BASE, ...app("web:1"), ...overlay("one"), ...overlay("two") };
  const root = repository({ ...base, "shop/base/kustomization.yaml": { resources: ["web.yaml"] } }, app("web:2"));
  expect(await planCheck(root)).toMatchObject({ verdict: "pass", notChecked: [] });
});

test("an unrelated kustomization that cannot be built stops nothing", async () => {
  const service = {
    "api/kustomization.yaml": { resources: ["api.yaml"], secretGenerator: [{ name: "api", envs: [".env"] }] },
  };
  const root = repository(
    { ...BASE, ...service, "api/api.yaml": deployment("api", "api:1") },
    { "api/api.yaml": deployment("api", "api:2") },
  );
  expect(await planCheck(root)).toMatchObject({ verdict: "pass", notChecked: [] });
});
