import { expect, test } from "vitest";
import { planPolicyObjects } from "../../../harness/scenario/revisions/policy-objects.ts";
import { content, DEPLOYMENT, policy, profile } from "../../init/profiles.ts";

const IMAGE = "spec.template.spec.containers[0].image";
const web = { kind: "Deployment", name: "w.*" };

function planned(spec: object, objects: object[] = [DEPLOYMENT]) {
  const manifest = (object) => ({ object, placeOf: () => ({ file: "profile.yaml" }) });
  return planPolicyObjects(manifest(profile({ ...policy(), ...spec })), [manifest(content(objects))]);
}

const patched = (patch: string, target: object = web) => planned({ patches: [{ patch, target }] });
const SCALE = "- {op: replace, path: /spec/replicas, value: 5}";

test.each([
  ["a JSON patch", SCALE, web, 5],
  ["a strategic merge", "{apiVersion: apps/v1, kind: Deployment, metadata: {name: any}, spec: {replicas: 7}}", web, 7],
  ["a patch of another object", SCALE, { kind: "Deployment", name: "we" }, 2],
  ["a patch that may not apply", SCALE, { labelSelector: "tier=web" }, undefined],
  ["a removal", "- {op: remove, path: /spec/replicas}", web, undefined],
])("%s decides the expected value, and leaves other fields compared", (_, patch, target, replicas) => {
  const [{ fields }] = patched(patch, target).objects;
  expect([fields["spec.replicas"], fields[IMAGE]]).toEqual([replicas, "registry.k8s.io/pause:3.10"]);
});

test("a list of texts holds manifests, as it does to Sveltos", () => {
  expect(planned({}, [[JSON.stringify(DEPLOYMENT)]])).toEqual(planned({}));
});

test("a change inside a list leaves the list uncompared", () => {
  const [{ fields }] = patched("- {op: add, path: /spec/template/spec/containers/0, value: {name: first}}").objects;
  expect([fields["spec.replicas"], fields[IMAGE]]).toEqual([2, undefined]);
});

test.each(["- {op: replace, path: /metadata/name, value: other}", "{$patch: delete, kind: Deployment}"])(
  "an object is not expected after %s",
  (patch) => expect(patched(patch)).toEqual({ objects: [], unlisted: true }),
);

test("a credential that a patch brings in stays out of the plan", () => {
  const { objects } = patched("- {op: add, path: /spec/password, value: hunter2hunter2}");
  expect(JSON.stringify(objects)).not.toContain("hunter2");
});

test("fields that others decide are not compared", () => {
  const driftExclusions = [{ paths: ["/spec/replicas"], target: web }];
  const scaler = {
    apiVersion: "autoscaling/v2",
    kind: "HorizontalPodAutoscaler",
    metadata: DEPLOYMENT.metadata,
    spec: { scaleTargetRef: { apiVersion: "", name: "web" } },
  };
  const scaled = planned({}, [DEPLOYMENT, scaler]).objects;
  for (const { fields } of [planned({ driftExclusions }).objects[0], scaled[0]])
    expect([fields["spec.replicas"], fields[IMAGE]]).toEqual([undefined, "registry.k8s.io/pause:3.10"]);
  expect(scaled[1].fields).toEqual({ "spec.scaleTargetRef.name": "web" });
});
