import { expect, it } from "vitest";
import { environmentOf } from "../../../../harness/providers/embedded/stand-ins/node-agent/command.ts";
import { namesIn } from "../../../../harness/providers/embedded/stand-ins/node-agent/makers.ts";
import { flawOf, volumeNeeds } from "../../../../harness/providers/embedded/stand-ins/node-agent/needs.ts";
import { checkSandbox } from "../../../../harness/providers/embedded/stand-ins/node-agent/sandbox.ts";
import { fits } from "../../../../harness/providers/embedded/stand-ins/node-agent/schedule.ts";
import { podStatus, pretendedStates } from "../../../../harness/providers/embedded/stand-ins/node-agent/status.ts";

const node = { metadata: { name: "a", labels: { os: "suse" } } };
const requiring = (...nodeSelectorTerms) => ({
  affinity: { nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms } } },
});
const named = (name) => ({ matchFields: [{ key: "metadata.name", operator: "In", values: [name] }] });

it.each([
  [{}, true],
  [{ nodeSelector: { os: "suse" } }, true],
  [{ nodeSelector: { os: "ubuntu" } }, false],
  [requiring(named("b")), false],
  [requiring(named("b"), named("a")), true],
  [requiring({}), false],
])("a pod with %j fits: %s", (spec, expected) => {
  expect(fits(spec, node)).toBe(expected);
});

it("keeps a pod off a tainted node unless it tolerates the taint", () => {
  const tainted = { ...node, spec: { taints: [{ key: "gpu", value: "yes", effect: "NoSchedule" }] } };
  expect(fits({ tolerations: [{ key: "gpu", value: "no" }] }, tainted)).toBe(false);
  expect(fits({ tolerations: [{ key: "gpu", operator: "Exists" }] }, tainted)).toBe(true);
});

it.each([
  [{}, "Always", "Running"],
  [{}, "Never", "Running"],
  [{ ownerReferences: [{ kind: "Job" }] }, "OnFailure", "Succeeded"],
  [{ annotations: { "helm.sh/hook": "test" } }, "Never", "Succeeded"],
])("a pod with %j and restart policy %s is %s", (metadata, restartPolicy, phase) => {
  const pod = { metadata, spec: { restartPolicy, initContainers: [{ name: "i" }], containers: [{ name: "c" }] } };
  expect(podStatus(pod, pretendedStates(pod))).toMatchObject({
    phase,
    initContainerStatuses: [{ state: { terminated: { exitCode: 0 } } }],
    containerStatuses: [{ ready: phase === "Running" }],
  });
});

it("gives a container its variables as Kubernetes does, and refuses a source that it lacks", () => {
  const pod = { metadata: { labels: { "a.b/c": "d" } }, spec: { nodeName: "a" } };
  const env = [
    { name: "NODE", valueFrom: { fieldRef: { fieldPath: "spec.nodeName" } } },
    { name: "LABEL", valueFrom: { fieldRef: { fieldPath: "metadata.labels['a.b/c']" } } },
    { name: "TEXT", value: "$(NODE) $$(NODE) $(date)" },
  ];
  expect(environmentOf(pod, { env })).toEqual({ NODE: "a", LABEL: "d", TEXT: "a $(NODE) $(date)" });
  expect(() => environmentOf(pod, { env: [{ name: "KEY", valueFrom: { secretKeyRef: {} } }] })).toThrow(
    /not supported/,
  );
});

it("gives the remedy when bubblewrap cannot make a sandbox", async () => {
  await expect(checkSandbox("/no/such/bwrap")).rejects.toThrow(/user namespaces/);
});

it.each([
  [{ image: "localhost:5000/team/a__b:v1.2-rc_1" }, undefined],
  [{ image: `registry.k8s.io/pause:3.10@sha256:${"a".repeat(64)}` }, undefined],
  [{ image: "example.test/app:" }, "InvalidImageName"],
  [{ image: "example.test/App:1" }, "InvalidImageName"],
  [{ image: "/app:1" }, "InvalidImageName"],
  [{ image: "app:1.0+build" }, "InvalidImageName"],
  [{ image: "app", securityContext: { runAsUser: 0 } }, "CreateContainerConfigError"],
  [{ image: "app", securityContext: { runAsUser: 0, runAsNonRoot: false } }, undefined],
])("in a non-root pod, a container with %j is refused for: %s", (container, reason) => {
  expect(flawOf({ spec: { securityContext: { runAsNonRoot: true } } }, container)?.reason).toBe(reason);
});

it("needs no volume that nothing mounts, and takes no pod for the maker of a Secret that it is given", () => {
  const container = { args: ["--from=ns/given", "--to=made"], volumeMounts: [{ name: "given" }] };
  const volumes = ["given", "unused"].map((name) => ({ name, secret: { secretName: name, items: [{ key: "k" }] } }));
  const pod = { spec: { containers: [container], volumes } };
  expect(volumeNeeds(pod)).toEqual([{ kind: "Secret", name: "given", keys: ["k"], volume: "given" }]);
  expect(namesIn(pod, container)).toEqual(["ns", "made"]);
});
