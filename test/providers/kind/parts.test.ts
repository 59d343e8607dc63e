import fc from "fast-check";
import { expect, test } from "vitest";
import { readDocument } from "../../../harness/files/documents.ts";
import { actorOf } from "../../../harness/providers/kind/actors.ts";
import { isVersion, nodeImage } from "../../../harness/providers/kind/images/pins.ts";
import { controlPlaneOf, kindName } from "../../../harness/providers/kind/names.ts";
import { kindProvider } from "../../../harness/providers/kind/provider.ts";
import { imagesOf, waitingReasons } from "../../../harness/providers/shared/pods.ts";
import { adaptSveltos } from "../../../harness/sveltos/install.ts";
import { packagePath } from "../../../harness/util/package-root.ts";
import { fleetNeeds } from "../../support/fleet.ts";

test.each([
  ["kubernetes-admin", "harness"],
  ["system:serviceaccount:kube-system:fleetproof-sveltos", "sveltos"],
  ["system:serviceaccount:projectsveltos:addon-controller", "sveltos"],
  ["system:serviceaccount:projectsveltos:classifier-manager", "sveltos"],
  ["system:serviceaccount:projectsveltos:drift-detection-manager", "drift-agent"],
  ["system:serviceaccount:projectsveltos:sveltos-agent-manager", "classification"],
  ["system:serviceaccount:argocd:argocd-application-controller", "argocd"],
  ["system:serviceaccount:kube-system:deployment-controller", "kubernetes"],
  ["system:node:first", "kubernetes"],
  ["system:serviceaccount:projectsveltos-2:x", "user:system:serviceaccount:projectsveltos-2:x"],
  ["kubernetes-admin2", "user:kubernetes-admin2"],
])("%s is %s", (username, actor) => {
  expect(actorOf(username)).toBe(actor);
});

test("a version names its own image, and a minor version the newest", () => {
  const tags = [undefined, "1.33", "v1.33.4", "1.32.3"].map((version) => nodeImage(version).tag);
  expect(tags).toEqual(["v1.34.3", "v1.33.7", "v1.33.4", "v1.32.3"]);
  expect(nodeImage("1.3").digest).toBeUndefined();
  expect(["1.34", "v1.34.3", "1.3", "1.34.30"].map((asked) => isVersion("v1.34.3+corp", asked))).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test("any cluster's node has a valid host name, which no other cluster or run shares", () => {
  const name = fc.stringMatching(/^[a-z0-9][a-z0-9-]{0,61}[a-z0-9]$/);
  fc.assert(
    fc.property(name, fc.string(), (cluster, run) => {
      expect(controlPlaneOf(kindName(run, cluster))).toMatch(/^[a-z][a-z0-9-]{0,62}$/);
      expect([kindName(run, `${cluster}x`), kindName(`${run}x`, cluster)]).not.toContain(kindName(run, cluster));
    }),
    { seed: 1 },
  );
});

test("each manifest of the default version is in the shipped lock", () => {
  const lock = readDocument(packagePath("manifests/source-lock.yaml")).value;
  const asked = [["argocd"], ["agents-in-management"]].flatMap((capabilities) =>
    kindProvider.sources(fleetNeeds({ capabilities })),
  );
  expect(asked.map(({ name }) => name)).toEqual(["sveltos", "argocd", "sveltos-agents-in-management"]);
  for (const { name, url } of asked) expect(lock.sources).toContainEqual(expect.objectContaining({ name, url }));
});

test("an upgrade asks for that version's manifest of the same install, under a name of its own", () => {
  const asked = kindProvider.sources(fleetNeeds({ capabilities: ["agents-in-management"], upgrades: ["v1.14.0"] }));
  expect(asked).toMatchObject([
    { name: "sveltos-agents-in-management", url: expect.stringContaining("/v1.12.0/manifest/agents_in") },
    { name: "sveltos-agents-in-management@v1.14.0", url: expect.stringContaining("/v1.14.0/manifest/agents_in") },
  ]);
});

test("a manifest in which telemetry cannot be turned off is refused", () => {
  expect(() => adaptSveltos([])).toThrow("telemetry");
});

test("a pod gives the digests that started, and why the rest have not", () => {
  const digest = `sha256:${"a".repeat(64)}`;
  const pod = {
    metadata: { name: "p" },
    spec: {
      initContainers: [{ name: "init", image: `localhost:5000/team/agent@${digest}` }],
      containers: [
        { name: "main", image: "docker.io/projectsveltos/addon-controller:v1.12.0" },
        { name: "stuck", image: "busy:1" },
      ],
    },
    status: {
      initContainerStatuses: [{ name: "init", imageID: digest }],
      containerStatuses: [
        { name: "main", imageID: `docker.io/projectsveltos/addon-controller@${digest}` },
        { name: "stuck", imageID: "", state: { waiting: { reason: "ErrImagePull", message: "429" } } },
      ],
    },
  };
  expect(imagesOf(pod)).toMatchObject([
    { name: "agent", version: "untagged", digest, kind: "real" },
    { name: "addon-controller", version: "v1.12.0", digest, kind: "real" },
  ]);
  expect(waitingReasons(pod)).toEqual(["Pod p: ErrImagePull: 429"]);
});
