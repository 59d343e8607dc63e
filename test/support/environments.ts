import { readFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "yaml";
import { loadPlan } from "../../harness/runner/load.ts";
import { InputError } from "../../harness/util/errors.ts";
import { packagePath } from "../../harness/util/package-root.ts";
import { folderWith } from "../files/scratch.ts";

export const BASE = readFileSync(packagePath("manifests/environments/addon.yaml"), "utf8");

export function record(name, variant = {}) {
  const set = { "metadata.name": `addon-${name}`, "spec.clusterSelector.matchLabels.environment": name };
  return { name, base: "base.yaml", variant: { ...variant, set: { ...set, ...variant.set } } };
}

/** A rollout of a record to the group of clusters that has its name. */
export function rollout(name, rest = {}) {
  return { rollout: { record: name, approval: { by: "team" }, reaches: [name], ...rest } };
}

/** Plans steps for one `staging` cluster and four of `prod`, each with a record. */
export async function planOf(...input: Parameters<typeof loadedOf>) {
  return (await loadedOf(...input)).plan;
}

export async function loadedOf(steps, { base = BASE, options = {}, ...scenario } = {}) {
  const text = stringify(
    {
      apiVersion: "fleetproof/v1",
      kind: "Scenario",
      name: "waves",
      clusters: [
        { name: "staging", labels: { environment: "staging" } },
        { name: "prod", count: 4, labels: { environment: "prod" } },
      ],
      charts: [packagePath("manifests/charts/addon")],
      records: [record("staging"), record("prod")],
      changes: { more: { values: { "background.replicas": 2 } } },
      ...scenario,
      steps,
    },
    { compat: "yaml-1.1" },
  );
  const folder = folderWith({ "scenario.yaml": text, "base.yaml": base });
  return loadPlan(join(folder, "scenario.yaml"), options);
}

/** Why planning refuses, with the file and line. */
export async function refusalOf(...input: Parameters<typeof planOf>): Promise<string> {
  try {
    await planOf(...input);
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
  throw new Error("The scenario was accepted");
}
