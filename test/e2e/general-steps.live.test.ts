import { expect, test } from "vitest";
import { runScenario, variantOf } from "../support/run.ts";

const FILE = "scenarios/general-steps.yaml";
const SCENARIO = `
apiVersion: fleetproof/v1
kind: Scenario
name: general-steps
clusters: [{name: one, labels: {environment: staging, greeting: hello}}]
charts: [../manifests/charts/web]
steps:
  - apply:
      name: define
      clusters: [one]
      objects:
        - apiVersion: apiextensions.k8s.io/v1
          kind: CustomResourceDefinition
          metadata: {name: gadgets.example.com}
          spec:
            group: example.com
            scope: Namespaced
            names: {kind: Gadget, plural: gadgets}
            versions:
              - name: v1
                served: true
                storage: true
                schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}
        - {apiVersion: example.com/v1, kind: Gadget, metadata: {namespace: shop, name: a}, spec: {size: 1, old: true}}
  - patch:
      name: resize
      clusters: [one]
      target: &gadget {apiVersion: example.com/v1, kind: Gadget, namespace: shop, name: a}
      set: {spec.size: 2}
      remove: [spec.old]
  - rollout:
      file: ../manifests/known-faults/three-replicas.yaml
      set:
        spec.stopMatchingBehavior: LeavePolicies
        "spec.helmCharts[0].values": "greeting: {{ .Cluster.metadata.labels.greeting }}"
      approval: {by: platform-team}
      reaches: [one]
  - hold: {name: hold, clusters: [one], by: on-call}
  - liftHold: {name: lift, clusters: [one], by: on-call, reason: Understood}
  # Only Sveltos knows that the values read this label.
  - label: {name: greet, clusters: [one], set: {greeting: welcome}, reaches: [one]}
  - label: {name: leave, clusters: [one], remove: [environment]}
  - removeCluster: {name: remove, clusters: [one]}
  - delete: {name: refused, clusters: [management], target: *gadget}
`;

test("the steps that no shipped scenario takes work, and a refused write fails", async () => {
  const run = await runScenario(variantOf(FILE, { [FILE]: SCENARIO }));

  expect(run.failed, run.stderr).toEqual(["refused/deleted/management"]);
  expect(run.claim("refused/deleted/management").observed).toContain("there is no Gadget shop/a");
  expect(run.claim("resize/patched/one").observed).toBe("spec.old=unset, spec.size=2");
  expect(run.passed).toEqual(
    expect.arrayContaining([
      "define/applied/one",
      "hold/placed",
      "hold/held/one",
      "lift/lifted",
      "greet/redeployed/one",
      "leave/left-web/one",
      "remove/removed/one",
    ]),
  );
});
