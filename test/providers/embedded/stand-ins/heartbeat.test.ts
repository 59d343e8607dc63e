import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect, it } from "vitest";
import { report } from "../../../../harness/providers/embedded/stand-ins/heartbeat/heartbeat.ts";
import { probe } from "../../../../harness/providers/embedded/stand-ins/heartbeat/probe.ts";
import { kubeconfigText } from "../../../../harness/providers/shared/kubeconfig-text.ts";
import { SVELTOS_CLUSTER } from "../../../../harness/sveltos/names.ts";

const LABEL = "projectsveltos.io/k8s-version";
const answer = { version: "v1.34.3-eks-113cf36" };
const healthy = {
  metadata: { resourceVersion: "1", labels: { [LABEL]: "v1.34.3" } },
  status: { ready: true, ...answer, connectionStatus: "Healthy", connectionFailures: 0 },
};
const down = {
  ...healthy,
  status: { ...healthy.status, connectionStatus: "Down", connectionFailures: 3, failureMessage: "refused" },
};
const failed = (connectionFailures) => ({ ...healthy, status: { ...healthy.status, connectionFailures } });

async function writes(cluster, beat) {
  const patches = [];
  const patch = async (_, body, options) => {
    patches.push({ ...body, ...options });
    return { metadata: { resourceVersion: "2" } };
  };
  await report({ patch }, cluster, beat);
  return patches;
}

it("labels a cluster with its plain version before it marks it ready", async () => {
  expect(await writes({ metadata: { resourceVersion: "1" } }, answer)).toMatchObject([
    { metadata: healthy.metadata },
    { metadata: { resourceVersion: "2" }, status: healthy.status, subresource: "status" },
  ]);
});

it("overwrites another version label", async () => {
  const metadata = { resourceVersion: "1", labels: { [LABEL]: "v1.30.0" } };
  expect(await writes({ ...healthy, metadata }, answer)).toEqual([{ metadata: healthy.metadata }]);
});

it("writes only when something changed", async () => {
  expect(await writes(healthy, answer)).toEqual([]);
  expect(await writes(down, answer)).toMatchObject([
    { status: { ...healthy.status, connectionFailures: 0, failureMessage: null } },
  ]);
});

it.each([
  [healthy, 1, {}],
  [failed(1), 2, {}],
  [failed(2), 3, { connectionStatus: "Down" }],
  [down, 4, { connectionStatus: "Down" }],
  [{ ...healthy, spec: { consecutiveFailureThreshold: 1 } }, 1, { connectionStatus: "Down" }],
])(
  "counts each failure, is Down from the threshold, and leaves `ready` alone (%#)",
  async (cluster, failures, more) => {
    const patches = await writes(cluster, { failure: "refused" });
    expect(patches.map(({ status }) => status)).toEqual([
      { connectionFailures: failures, failureMessage: "refused", ...more },
    ]);
  },
);

async function listening() {
  const server = createServer((socket) => socket.destroy());
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const kubeconfig = btoa(kubeconfigText([{ context: "a", server: `https://${host}`, ca: "", token: "t" }]));
  const management = { get: async () => ({ data: { kubeconfig } }) };
  const cluster = { ...SVELTOS_CLUSTER, metadata: { namespace: "fleet", name: "a" } };
  return { server, host, beat: (routes) => probe(management, cluster, new Map(routes)) };
}

it("contacts no server that is not the run's, even on loopback", async ({ onTestFinished }) => {
  const { server, beat } = await listening();
  onTestFinished(() => void server.close());
  let connections = 0;
  server.on("connection", () => connections++);
  expect(await beat([])).toEqual({ failure: expect.stringContaining("was not contacted") });
  expect(connections).toBe(0);
});

it("tells of a refused connection in upstream's words", async () => {
  const { server, host, beat } = await listening();
  await once(server.close(), "close");
  expect(await beat([[`https://${host}`, `https://${host}`]])).toEqual({
    failure: `Get "https://${host}/version?timeout=32s": dial tcp ${host}: connect: connection refused`,
  });
});
