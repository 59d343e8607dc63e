import { expect, test } from "vitest";
import { History } from "../../harness/evidence/history.ts";
import { fleetOf } from "../../harness/receipt/derive/fleet.ts";

const pod = (name: string) => ({ name, version: "v9", note: `image registry.test:5000/team/${name}:v9` });
const PODS = ["kubernetes-dashboard", "kube-apiserver-proxy", "kubernetes", "kube-apiserver"].map(pod);
const node = (image: string) => ({ name: "kubernetes", version: "v1.34.3", note: `node image ${image}:v1.34.3` });

test.each([
  ["a kind node", [node("kindest/node"), ...PODS]],
  ["a node image named kubernetes", [node("registry.test/kubernetes"), ...PODS]],
  ["an existing cluster", [...PODS, { name: "kube-apiserver", version: "v1.34.3", note: "of an existing cluster" }]],
])("the Kubernetes version is that of %s, whatever its pods' images are called", (_, components) => {
  const history = new History();
  for (const component of components) history.append({ type: "component", kind: "real", ...component });
  expect(fleetOf({ clusters: [], laterClusters: [] }, history).kubernetesVersion).toBe("v1.34.3");
});
