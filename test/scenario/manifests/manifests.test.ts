import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { readManifests } from "../../../harness/scenario/manifests/manifests.ts";
import { differingPaths, formatPath } from "../../../harness/util/field-path.ts";
import { fileWith, refusal } from "../../files/scratch.ts";

const PILOT = readFileSync("manifests/addon/pilot.yaml", "utf8");
const objectsOf = (text) => readManifests(fileWith(text)).map(({ object }) => object);
const [{ object: pilot }] = readManifests("manifests/addon/pilot.yaml");
const SECRET = "apiVersion: v1\nkind: Secret\nmetadata: {name: s}\n";

test("the shipped staging profile differs from the pilot by one label", () => {
  const [{ object: staging }] = readManifests("manifests/addon/staging.yaml");
  expect(differingPaths(pilot, staging).map(formatPath)).toEqual(["spec.clusterSelector.matchLabels.rollout"]);
});

test("what kubectl and the API print is the object that was written", () => {
  const metadata = {
    ...pilot.metadata,
    annotations: { "kubectl.kubernetes.io/last-applied-configuration": "{}" },
    creationTimestamp: "2026-01-01T00:00:00Z",
    finalizers: ["clusterprofilefinalizer.projectsveltos.io"],
    generation: 4,
    managedFields: [{ manager: "kubectl", fieldsV1: { "f:spec": { ".": {} } } }],
    ownerReferences: [{ kind: "Application", name: "a", uid: "1" }],
    resourceVersion: "77",
    uid: "2",
  };
  const live = { ...pilot, metadata, status: { matchingClusters: [] } };
  const forms = [
    stringify(live),
    stringify({ apiVersion: "v1", kind: "List", items: [live], metadata: { resourceVersion: "" } }),
    JSON.stringify({
      apiVersion: pilot.apiVersion,
      kind: "ClusterProfileList",
      items: [{ metadata, spec: pilot.spec }],
    }),
    JSON.stringify([live]),
    `${PILOT}  policyRefs:\n`,
  ];
  for (const form of forms) expect(objectsOf(form)).toEqual([pilot]);
});

test("a Secret's stringData becomes data, and wins", () => {
  expect(objectsOf(`${SECRET}data: {a: YQ==, b: YQ==}\nstringData: {b: é}`)).toEqual([
    { apiVersion: "v1", kind: "Secret", metadata: { name: "s", namespace: "default" }, data: { a: "YQ==", b: "w6k=" } },
  ]);
});

test.each(["stringData: {pin: 424242}", "data: {pin: x424242!}", "data: x424242", "stringData: {pin: a,x424242}"])(
  "%s is refused unquoted",
  (line) => {
    expect(refusal(() => objectsOf(SECRET + line)).replace(/^.*input\.yaml/, "")).toMatch(/^:4: (?!.*424242)/);
  },
);

test.each([
  ["chartVersion: 1.0.0", "chartVersion: 1.10", /:15: spec\.helmCharts\[0\]\.chartVersion: .* write "1\.10"/],
  ["syncMode", "syncmode", /:10: spec\.syncmode: unknown field \(did you mean "syncMode"\?\)/],
  ["v1beta1", "v1alpha1", /:1: apiVersion: .* only as config\.projectsveltos\.io\/v1beta1/],
  ["kind: ClusterProfile", "kind: Clusterprofile", /did you mean "ClusterProfile"/],
  ["values: |", "values:", /values: \|/],
  ["rollout: pilot", "rollout:", /:9: .*rollout: expected text, found nothing/],
  ["      chartName: addon\n", "", /chartName: this field is required/],
])("refuses %s written as %s", (right, wrong, message) => {
  expect(refusal(() => objectsOf(PILOT.replace(right, wrong)))).toMatch(message);
});

test("refuses duplicates, and files that hold no object", () => {
  expect(refusal(() => objectsOf(`${PILOT}---\n${PILOT}`))).toMatch(
    /:24: ClusterProfile addon is already defined at .*:1;/,
  );
  expect(refusal(() => objectsOf("apiVersion: v1\nkind: List\nitems: []"))).toContain("no Kubernetes object");
  expect(refusal(() => objectsOf("replicas: 3"))).toContain("not a Kubernetes object");
});
