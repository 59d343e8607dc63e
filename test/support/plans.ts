import { documentOf } from "../../harness/files/documents.ts";
import { makePlan } from "../../harness/scenario/make-plan.ts";
import { packagePath } from "../../harness/util/package-root.ts";

const approval = { by: "platform-team" };

export const CLUSTERS = [
  { name: "east", labels: { set: "shared", environment: "staging" }, nodes: [{ name: "node", system: "ubuntu" }] },
  { name: "west" },
];

export const rollout = (file: string, reaches: string[], more = {}) => ({
  rollout: { file: `../manifests/${file}`, approval, reaches, ...more },
});

/** The operator and both of its tenants, on east. */
export const TENANTS = [
  rollout("operator/operator.yaml", []),
  rollout("operator/tenants.yaml", ["east"], { profile: "billing" }),
  rollout("operator/tenants.yaml", ["east"], { profile: "search" }),
];

export const profile = (name: string) => ({
  apiVersion: "config.projectsveltos.io/v1beta1",
  kind: "ClusterProfile",
  name,
});

/** Plans these steps as if they stood in a file in `scenarios/`. */
export function planOf(...steps: object[]) {
  const file = packagePath("scenarios/test.yaml");
  const scenario = { apiVersion: "fleetproof/v1", kind: "Scenario", name: "test", clusters: CLUSTERS, steps };
  return makePlan(documentOf(JSON.parse(JSON.stringify(scenario)), file), file);
}
