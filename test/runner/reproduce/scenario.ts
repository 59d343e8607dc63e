import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "../../../harness/util/package-root.ts";

export const PASSWORD = "made-up-for-this-test";
export const ENCODED = Buffer.from(PASSWORD).toString("base64");

/** One cluster gets a local chart, by a profile that refers to a Secret. */
export function scenarioWithSecret(folder: string) {
  const files = { scenario: join(folder, "scenario.yaml"), manifest: join(folder, "profile.yaml") };
  cpSync(packagePath("manifests/charts/addon"), join(folder, "addon"), { recursive: true });
  writeFileSync(
    files.manifest,
    `apiVersion: v1
kind: Secret
metadata: {name: login, namespace: default}
data: {password: ${ENCODED}}
---
${readFileSync(packagePath("manifests/addon/staging.yaml"), "utf8")}
  templateResourceRefs:
    - {identifier: login, resource: {apiVersion: v1, kind: Secret, name: login, namespace: default}}
`,
  );
  writeFileSync(
    files.scenario,
    `apiVersion: fleetproof/v1
kind: Scenario
name: with-secret
clusters: [{name: only, labels: {environment: staging}}]
charts: [addon]
steps:
  - rollout: {name: first, file: profile.yaml, approval: {by: tests}, reaches: [only]}
`,
  );
  return files;
}
