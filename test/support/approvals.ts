import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "yaml";
import { packagePath } from "../../harness/util/package-root.ts";
import { tempFolder } from "./temp.ts";

/** A scenario that requires signed approvals, its public keys and approvals, and in `run/` a real, signed run of it. */
export const SIGNED = packagePath("test/fixtures/signed-approvals");
export const SIGNED_RUN = join(SIGNED, "run");
export const signedKey = (name: "platform" | "security" | "ci") => join(SIGNED, "keys", `${name}.pub`);

export const profileNamed = (name: string, values = "replicas: 1") => ({
  apiVersion: "config.projectsveltos.io/v1beta1",
  kind: "ClusterProfile",
  metadata: { name },
  spec: {
    clusterSelector: { matchLabels: { environment: "staging" } },
    helmCharts: [
      {
        repositoryURL: "oci://registry.fleetproof.svc:5000/charts",
        repositoryName: "fleetproof",
        chartName: "addon",
        chartVersion: "1.0.0",
        releaseName: name,
        releaseNamespace: name,
        registryCredentialsConfig: { plainHTTP: true },
        values,
      },
    ],
  },
});

/** Writes a scenario with these steps, beside the profiles `one.yaml` and `two.yaml`. */
export function scenarioWith(steps: object[], folder = tempFolder(), chart = packagePath("manifests/charts/addon")) {
  for (const name of ["one", "two"]) writeFileSync(join(folder, `${name}.yaml`), stringify(profileNamed(name)));
  const file = join(folder, "scenario.yaml");
  const clusters = [{ name: "east", labels: { environment: "staging" } }];
  const scenario = { apiVersion: "fleetproof/v1", kind: "Scenario", name: "test", clusters, charts: [chart], steps };
  writeFileSync(file, stringify(scenario, { aliasDuplicateObjects: false }));
  return file;
}

export const readJson = (file: string) => JSON.parse(readFileSync(file, "utf8"));
