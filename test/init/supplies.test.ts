import { join } from "node:path";
import { expect, test } from "vitest";
import { repository } from "../support/repository.ts";
import { fluxRef } from "../support/source-servers.ts";
import { init } from "./planned.ts";
import { content, PROD, policy, profile, SETTINGS } from "./profiles.ts";

const template = (value: string) =>
  content([{ ...SETTINGS, data: { a: value } }], { annotations: { "projectsveltos.io/template": "ok" } });

test("a template that reads Cluster API's fields gets Clusters that have them", async () => {
  const reads = "{{ .Cluster.spec.controlPlaneEndpoint.host }} {{ .InfrastructureProvider.spec.region }}";
  const { plan } = await init([profile({ ...PROD, ...policy() }), template(reads)]);
  expect(plan.clusters[0]).toMatchObject({
    kind: "Cluster",
    spec: { controlPlaneEndpoint: { host: "192.0.2.1" } },
    infrastructure: { spec: { region: "example" } },
  });
});

test("a Flux source is served from the checkout that has its path", async () => {
  const root = repository({
    "profile.yaml": profile({ ...PROD, policyRefs: [fluxRef("GitRepository", "self", "./apps")] }),
    "apps/a.yaml": SETTINGS,
  });
  const { plan } = await init(join(root, "profile.yaml"));
  expect(plan.trees.map(({ files }) => Object.keys(files))).toEqual([["apps/a.yaml"]]);
});

test("a set that has a choice is given one, which the plan states", async () => {
  const set = {
    ...{ apiVersion: "lib.projectsveltos.io/v1beta1", kind: "ClusterSet", metadata: { name: "prod" } },
    spec: { ...PROD, maxReplicas: 1 },
  };
  const { plan, reach } = await init([profile({ setRefs: ["prod"], ...policy() }), set, content([SETTINGS])]);
  expect(reach[0]).toMatch(/: pilot$/);
  expect(JSON.stringify(plan.steps[0])).toMatch(/"picks":.*"clusters":\["pilot"\]/);
});

test("a placeholder that is asked for has the keys that templates read, and the plan names it", async () => {
  const resource = { apiVersion: "v1", kind: "Secret", namespace: "default", name: "db" };
  const objects = [
    profile({ ...PROD, ...policy(), templateResourceRefs: [{ identifier: "db", resource }] }),
    template("{{ (getResource `db`).data.password }}"),
  ];
  await expect(init(objects)).rejects.toThrow("or give a --placeholder");
  const { plan } = await init(objects, { placeholders: ["Secret/default/db"] });
  expect(plan.placeholders).toEqual(["Secret default/db"]);
  expect(JSON.stringify(plan.revisions[0].objects)).toContain('"password"');
});
