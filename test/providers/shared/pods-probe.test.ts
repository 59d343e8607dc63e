import { createServer } from "node:https";
import { expect, onTestFinished, test, vi } from "vitest";
import { connectWithToken } from "../../../harness/clients/kube/connect.ts";
import { sveltosPodsProbe } from "../../../harness/providers/shared/pods-probe.ts";
import { faultsOf } from "../../../harness/providers/shared/probes.ts";
import { listening, PAIR } from "../../clients/kube/mock-server.ts";

const PODS = "/api/v1/namespaces/projectsveltos/pods";
const ANSWERS = {
  "/api/v1": { resources: [{ name: "pods", kind: "Pod", namespaced: true, verbs: ["list"] }] },
  [PODS]: {
    metadata: { resourceVersion: "1" },
    items: [
      {
        metadata: { name: "agent", uid: "1" },
        spec: {
          containers: [
            {
              ports: [{ name: "healthz", containerPort: 9440 }],
              readinessProbe: { httpGet: { path: "/readyz", port: "healthz", scheme: "HTTP" } },
            },
          ],
        },
        status: { conditions: [{ type: "Ready", status: "True" }] },
      },
    ],
  },
};

async function cluster(status: number) {
  const pod = { status, asked: 0, leavesWhenAsked: false, isGone: false };
  const server = createServer(PAIR, (request, response) => {
    const path = request.url.split("?")[0];
    if (path === `${PODS}/agent:9440/proxy/readyz`) {
      pod.asked++;
      pod.isGone = pod.leavesWhenAsked;
      return void response.writeHead(pod.status).end(JSON.stringify({ message: "no way through" }));
    }
    if (path === PODS && pod.isGone) return void response.end(JSON.stringify({ ...ANSWERS[PODS], items: [] }));
    response.writeHead(path in ANSWERS ? 200 : 400).end(JSON.stringify(ANSWERS[path]));
  });
  const client = connectWithToken(`https://127.0.0.1:${await listening(server)}`, PAIR.cert, "token");
  onTestFinished(() => client.close());
  const notes = [];
  const probe = sveltosPodsProbe({ name: "east", client }, { namespace: "projectsveltos" }, (it) => notes.push(it));
  return { pod, notes, faults: () => faultsOf([probe]) };
}

test("a pod that has answered must go on answering, although it is still Ready", async () => {
  const { pod, notes, faults } = await cluster(200);
  await vi.waitFor(async () => expect([await faults(), pod.asked > 1]).toEqual([[], true]));
  pod.status = 503;
  expect(await faults()).toEqual([expect.stringMatching(/^a pod of Sveltos on east is not healthy: agent: /)]);
  pod.status = 404;
  expect([await faults(), notes]).toEqual([[], []]);
});

test("one that is replaced while it is asked is no fault", async () => {
  const { pod, faults } = await cluster(200);
  await vi.waitFor(async () => expect([await faults(), pod.asked > 1]).toEqual([[], true]));
  Object.assign(pod, { status: 503, leavesWhenAsked: true });
  expect([await faults(), pod.isGone]).toEqual([[], true]);
});

test("one that cannot be reached is asked once, and the receipt says so", async () => {
  const { pod, notes, faults } = await cluster(403);
  expect(await faults()).toEqual([]);
  await vi.waitFor(() => expect(notes).toEqual([expect.stringContaining("could not be reached")]));
  expect([await faults(), pod.asked]).toEqual([[], 1]);
});
