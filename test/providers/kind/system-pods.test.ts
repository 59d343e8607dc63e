import { expect, test } from "vitest";
import { SystemPods } from "../../../harness/providers/kind/system-pods.ts";

const SECOND = 1000;
const CRASH = { terminated: { exitCode: 1, reason: "Error" } };

function pod(container = {}, { ready = false, phase = "Running", nodeName = "node", metadata = {} } = {}) {
  const conditions = [{ type: "Ready", status: ready ? "True" : "False" }];
  const containerStatuses = [{ name: "main", ready, restartCount: 0, ...container }];
  return {
    metadata: { uid: "1", name: "agent", ...metadata },
    spec: { nodeName },
    status: { phase, conditions, containerStatuses },
  };
}
const waiting = (reason: string, message?: string) =>
  pod({ state: { waiting: { reason, message } } }, { phase: "Pending" });
const ready = (container = {}) => pod(container, { ready: true });

function after(...versions) {
  const pods = new SystemPods();
  for (const version of versions) pods.observe(version, false, 0);
  return pods;
}

test("a pod with a reason for not starting is given a minute, and longer while images are on their way", () => {
  const pods = after(waiting("ImagePullBackOff", "429"));
  expect(pods.unready()).toEqual(["Pod agent: ImagePullBackOff: 429"]);
  expect([pods.breakage(59 * SECOND, 0), pods.breakage(99 * SECOND, 40 * SECOND)]).toEqual([undefined, undefined]);
  expect(pods.breakage(60 * SECOND, 0)).toMatchObject({
    container: "main",
    cause: "it has not been ready for 60 s: ImagePullBackOff: 429",
  });
});

test("one that is only slow is given three, unless an event says why", () => {
  const pods = after(waiting("ContainerCreating"));
  pods.warn({ involvedObject: { uid: "1" }, reason: "FailedScheduling", message: "earlier" });
  expect(pods.breakage(179 * SECOND, 0)).toBeUndefined();
  expect(pods.breakage(180 * SECOND, 0)?.cause).toBe("it has not been ready for 180 s");
  pods.warn({ involvedObject: { uid: "1" }, reason: "FailedMount", message: "no such Secret" });
  expect(pods.breakage(60 * SECOND, 0)?.cause).toContain("FailedMount: no such Secret");
});

test("the wait for a node does not count against the start on it", () => {
  const pods = after(pod({}, { nodeName: "" }));
  pods.observe(waiting("ErrImagePull"), false, 50 * SECOND);
  expect(pods.breakage(100 * SECOND, 0)).toBeUndefined();
});

test("while a cluster starts, the third crash counts, even of a pod that is ready between them", () => {
  const crashes = (restartCount: number) => after(ready(), ready({ restartCount, lastState: CRASH })).breakage(0, 0);
  expect(crashes(2)).toBeUndefined();
  expect(crashes(3)?.cause).toBe("its container main exited with status 1 (Error)");
});

test.each([
  ["seen", pod({ state: CRASH })],
  ["missed", ready({ restartCount: 1, lastState: CRASH })],
])("once it is up, one crash counts: %s", (_, crashed) => {
  const pods = Object.assign(after(ready()), { isUp: true });
  pods.observe(crashed, false, 0);
  pods.observe(ready({ restartCount: 1, lastState: CRASH }), false, 0);
  expect(pods.breakage(0, 0)?.cause).toContain("exited with status 1");
  expect(pods.unready()).toEqual(["Pod agent: its container main exited with status 1 (Error)"]);
});

test("a crash from before it was up, a clean restart and a deletion are none", () => {
  const earlier = ready({ restartCount: 1, lastState: CRASH });
  const pods = Object.assign(after(earlier), { isUp: true });
  expect(pods.observe(earlier, false, 0)).toEqual([]);
  expect(pods.observe(ready({ restartCount: 2, lastState: { terminated: { exitCode: 0 } } }), false, 0)).toEqual([
    "main",
  ]);
  pods.observe(pod({ state: CRASH }, { metadata: { deletionTimestamp: "now" } }), false, 0);
  expect([pods.breakage(999 * SECOND, 0), pods.unready()]).toEqual([undefined, []]);
});

test("an agent that is cut off from its cluster may crash until it is ready again, and no longer", () => {
  let isCutOff = false;
  const pods = Object.assign(new SystemPods(() => isCutOff), { isUp: true });
  pods.observe(ready(), false, 0);
  isCutOff = true;
  pods.observe(pod({ state: CRASH, restartCount: 4 }), false, 0);
  expect([pods.breakage(999 * SECOND, 0), pods.unready()]).toEqual([undefined, []]);
  isCutOff = false;
  expect([pods.breakage(1300 * SECOND, 0), pods.unready().length]).toEqual([undefined, 1]);
  expect(pods.breakage(1500 * SECOND, 0)?.cause).toContain("not been ready");
  pods.observe(ready({ restartCount: 5, lastState: CRASH }), false, 0);
  expect(pods.breakage(0, 0)).toBeUndefined();
  pods.observe(pod({ restartCount: 5, state: CRASH }), false, 0);
  expect(pods.breakage(0, 0)?.cause).toContain("exited with status 1");
});
