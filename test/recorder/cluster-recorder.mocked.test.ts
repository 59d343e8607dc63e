import { expect, test, vi } from "vitest";
import type { Cluster } from "../../harness/providers/provider.ts";
import { ClusterRecorder } from "../../harness/recorder/cluster-recorder.ts";
import { KindWatch, type WatchSink } from "../../harness/recorder/kind-watch.ts";
import { discoveredSubject } from "../../harness/recorder/subjects.ts";

const RBAC = "rbac.authorization.k8s.io";

test("objects from before the audit log count as created, so they cannot hide one that was never seen", async ({
  signal,
}) => {
  let sink: WatchSink | undefined;
  vi.spyOn(KindWatch.prototype, "synced", "get").mockReturnValue(true);
  vi.spyOn(KindWatch.prototype, "run").mockImplementation(async (given) => {
    sink = given;
  });
  let onLine = (_: string): void => undefined;
  const logCreation = (auditID: string, apiGroup: string, resource: string) => {
    const event = { auditID, verb: "create", requestURI: "/", user: {}, objectRef: { apiGroup, resource } };
    onLine(JSON.stringify({ ...event, responseStatus: { code: 201 } }));
  };
  const cluster = {
    name: "pilot",
    client: { create: async (_, { auditId }) => logCreation(auditId, "", "configmaps") },
    audit: {
      follow: async (given) => {
        onLine = given;
      },
      actorOf: () => "kubernetes",
      createdBefore: { [`clusterroles.${RBAC}`]: 68 },
    },
  } as unknown as Cluster;
  const subject = discoveredSubject({ apiVersion: `${RBAC}/v1`, kind: "ClusterRole" }, undefined);
  await new ClusterRecorder(cluster, [subject], vi.fn()).start({} as never, signal, signal, vi.fn());
  logCreation("first", RBAC, "clusterroles");
  expect(await sink?.created?.(RBAC, "clusterroles")).toBe(69);
});

test("keeps anybody's deletion of what holds data, although no watch covers its kind", async ({ signal }) => {
  const lines = [
    ["delete", "", "persistentvolumeclaims"],
    ["update", "", "persistentvolumeclaims"],
    ["deletecollection", "", "persistentvolumeclaims"],
    ["delete", "", "pods"],
    ["delete", "example.com", "namespaces"],
    ["delete", "", "persistentvolumes"],
  ].map(([verb, apiGroup, resource]) =>
    JSON.stringify({ verb, requestURI: "/", user: {}, objectRef: { apiGroup, resource } }),
  );
  const audit = { actorOf: () => "kubernetes", follow: async (onLine) => lines.map((line) => onLine(line)) };
  const kept = [];
  const recorder = new ClusterRecorder({ name: "one", audit }, [], (entry) => kept.push(entry));
  await recorder.start({}, signal, signal, () => {});
  expect(kept.map(({ verb, resource }) => `${verb} ${resource}`)).toEqual([
    "delete persistentvolumeclaims",
    "deletecollection persistentvolumeclaims",
    "delete persistentvolumes",
  ]);
});
