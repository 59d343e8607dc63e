import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { expectPass, runScenario, variantOf } from "../support/run.ts";

const SCENARIO = "scenarios/ca-propagation.yaml";
/** How a P-256 key begins: in PEM, and in a Secret's base64 of that. */
const KEY = /MIGHAgEAMBMGByqGSM49|LS0tLS1CRUdJTiBQUklWQVRF/;

function filesWithAKey(receipt: string): string[] {
  const folder = dirname(receipt);
  const files = (readdirSync(folder, { recursive: true }) as string[]).map((file) => join(folder, file));
  return files.filter((file) => statSync(file).isFile() && KEY.test(readFileSync(file, "utf8")));
}

test.concurrent("every node follows the rotation, and the cluster with its own CA keeps it", async () => {
  const run = await runScenario(SCENARIO);

  expectPass(run);
  expect(run.claim("second-ca/eventually-trusts-second-ca/edge")).toMatchObject({
    standIns: ["node-agent", "node-systems"],
    observed: expect.stringMatching(
      /^before: node-a .* refuses .*after: node-a has \/usr\/local\/.* accepts; node-b has \/etc\/pki\/.* accepts$/,
    ),
  });
  expect(run.passed).toEqual(
    expect.arrayContaining([
      "second-ca/eventually-new-checksum/core",
      "second-ca/eventually-new-pods/core",
      "second-ca/never-installer/own",
      "second-ca/throughout-trusts-own-ca/own",
    ]),
  );
  expect(run.passed.filter((id) => id.includes("same-nodes"))).toEqual([]);
  expect(filesWithAKey(run.file)).toEqual([]);
});

test.concurrent("a wrong path, and a key that travels, each fail the proof", async () => {
  const file = variantOf(SCENARIO, {
    "manifests/ca/profile.yaml": [
      ["/etc/pki/trust/anchors", "/etc/pki/anchors"],
      ["      ca.crt: {{", '      extra: {{ index (getResource "ca").data "tls.key" }}\n      ca.crt: {{'],
    ],
    [SCENARIO]: [
      [/ {2}- \{name: core.*\n {2}- \{name: own.*\n/, ""],
      [/ {2}- makeAuthority:\n {6}name: own-ca[\s\S]*?trusts: own-ca\}\n/, ""],
      [/ {8}- \{clusters: \[own\], distrusts: first-ca[\s\S]*/, ""],
      [/\[edge, core(, own)?\]/g, "[edge]"],
      ["name: installed", "name: installed\n      timeout: 20s"],
    ],
  });
  const run = await runScenario(file);

  expect(run.failed, run.stderr).toEqual([
    "installed/eventually-certificate/edge",
    "installed/lacks-key-of-first-ca/edge",
    "installed/eventually-trusts-first-ca/edge",
  ]);
  expect(run.claim("installed/lacks-key-of-first-ca/edge").observed).toBe("it is in ConfigMap fleet-ca/fleet-ca");
  expect(run.claim("installed/eventually-trusts-first-ca/edge").observed).toMatch(/^node-b has no such file.* refuses/);
  expect(filesWithAKey(run.file)).toEqual([]);
});
