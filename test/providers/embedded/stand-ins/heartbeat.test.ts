import { expect, it } from "vitest";
import { report } from "../../../../harness/providers/embedded/stand-ins/heartbeat/heartbeat.ts";

const LABEL = "projectsveltos.io/k8s-version";
const answer = { version: "v1.34.3-eks-113cf36" };
const healthy = {
  metadata: { resourceVersion: "1", labels: { [LABEL]: "v1.34.3" } },
  status: { ready: true, ...answer, connectionStatus: "Healthy" },
};
const down = {
  ...healthy,
  status: { ...healthy.status, connectionStatus: "Down", connectionFailures: 3, failureMessage: "refused" },
};

async function writes(cluster, probe) {
  const patches = [];
  const patch = async (_, body, options) => {
    patches.push({ ...body, ...options });
    return { metadata: { resourceVersion: "2" } };
  };
  await report({ patch }, cluster, probe);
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

it("writes only when something changed, and never to a cluster that is being deleted", async () => {
  expect(await writes(healthy, answer)).toEqual([]);
  expect(await writes(down, { failures: 3, reason: "refused" })).toEqual([]);
  expect(await writes({ metadata: { deletionTimestamp: "2026-01-01T00:00:00Z" } }, answer)).toEqual([]);
  expect(await writes(down, answer)).toMatchObject([
    { status: { ...healthy.status, connectionFailures: null, failureMessage: null } },
  ]);
});

it.each([
  [healthy, 1, {}],
  [healthy, 2, {}],
  [healthy, 3, { connectionStatus: "Down" }],
  [down, 4, { connectionStatus: "Down" }],
  [{ ...healthy, spec: { consecutiveFailureThreshold: 1 } }, 1, { connectionStatus: "Down" }],
])(
  "counts each failure, is Down from the threshold, and leaves `ready` alone (%#)",
  async (cluster, failures, more) => {
    const patches = await writes(cluster, { failures, reason: "refused" });
    expect(patches.map(({ status }) => status)).toEqual([
      { connectionFailures: failures, failureMessage: "refused", ...more },
    ]);
  },
);
