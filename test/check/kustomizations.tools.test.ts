import { expect, test } from "vitest";
import { cluster, clusterProfile, planCheck, repository, settings } from "../support/repository.ts";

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
