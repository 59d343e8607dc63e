import { expect, test } from "vitest";
import { daemonProbes, nodesProbe } from "../../../harness/providers/kind/probes.ts";
import { faultsOf } from "../../../harness/providers/shared/probes.ts";

test("a stopped kubelet or containerd is a fault while its Node is still Ready, and so is a full disk", async () => {
  const conditions = ["Ready", "DiskPressure"].map((type) => ({ type, status: "True" }));
  const client = {
    list: async () => ({ items: [{ metadata: { name: "a" }, status: { conditions } }] }),
    transport: { text: async ({ path }) => (path.includes("/nodes/b/") ? Promise.reject(new Error("refused")) : "ok") },
  };
  const cluster = { name: "east", client, containers: new Map(Object.entries({ a: "one", b: "two" })) };
  const faults = (docker: string) => faultsOf(daemonProbes({ docker, env: {} }, cluster));
  expect(await faults("/usr/bin/true")).toEqual(["the kubelet of b on east is not healthy: refused"]);
  expect(await faults("/usr/bin/false")).toContainEqual(
    expect.stringMatching(/^containerd of a on east is not healthy/),
  );
  expect(await faultsOf([nodesProbe(cluster)])).toEqual(["a node of east is not healthy: a: DiskPressure"]);
});
