import type { Claim } from "../../claims/claim.ts";
import { isMade } from "../../claims/claims-of.ts";
import type { KeySought, TrustTested } from "../../claims/general/authority.ts";
import { inspectedClaims, watchedClaims } from "../../claims/general/index.ts";
import { excusedByWaves } from "../../claims/waves/index.ts";
import { WORKLOADS } from "../../kube/kinds.ts";
import { describeRef, refOf } from "../../kube/objects.ts";
import { type NodeSpec, TRUST_DIRECTORIES } from "../../plan/fleet.ts";
import type { Cluster } from "../../providers/provider.ts";
import type { Condition, GeneralStep, KeyCondition, TrustCondition } from "../../scenario/plan-general.ts";
import { digestOf } from "../../util/digest.ts";
import { RigError } from "../../util/errors.ts";
import type { StepContext } from "../context.ts";
import { holdsKey } from "./find-key.ts";
import { handshake } from "./handshake.ts";
import { authorityNamed } from "./make-ca.ts";

/** A node's files cannot be watched. */
const LOOK_AGAIN_MS = 3000;
const SEARCHED = [{ apiVersion: "v1", kind: "ConfigMap" }, { apiVersion: "v1", kind: "Secret" }, ...WORKLOADS];

export async function inspectBefore(step: GeneralStep, context: StepContext): Promise<void> {
  const exists = (cluster: string): boolean => step.kind !== "add-cluster" || !step.clusters.includes(cluster);
  for (const one of step.conditions)
    if (one.about === "trust" && exists(one.cluster)) await testTrust(one, "before", context);
}

/** Looks once all that is watched has settled and the quiet window has passed, and again while a claim is unmet. */
export async function inspectAfter(step: GeneralStep, deadline: number, context: StepContext): Promise<void> {
  const { plan, window, until } = context;
  const inspected = inspectedClaims(step);
  if (inspected.length === 0) return;
  const watched = excusedByWaves(plan, step, watchedClaims(plan, step)).filter((claim) =>
    isMade(claim, window.history),
  );
  const any = (claims: Claim[], state: string): boolean => claims.some((claim) => claim.check(window).state === state);
  const quiet = until(() => false, step.quietMs);
  await Promise.all([quiet, until(() => !any(watched, "pending") || any(watched, "broken"))]);
  for (;;) {
    for (const one of step.conditions) {
      if (one.about === "trust") await testTrust(one, "after", context);
      if (one.about === "key") await seekKey(one, context);
    }
    const timeLeft = deadline - performance.now() > LOOK_AGAIN_MS;
    if (!timeLeft || !any(inspected, "pending") || any([...inspected, ...watched], "broken")) return;
    await until(() => false, LOOK_AGAIN_MS);
  }
}

async function testTrust(
  { cluster, authority, nodes }: Condition & TrustCondition,
  when: TrustTested["when"],
  context: StepContext,
): Promise<void> {
  const { server } = authorityNamed(authority, context);
  const looks = nodes.map(async (node) => {
    // Ubuntu's update-ca-certificates passes over any other file.
    const files = (await trustStore(context.fleet.cluster(cluster), node)).filter(
      ({ name }) => node.system !== "ubuntu" || name.endsWith(".crt"),
    );
    return {
      node: node.name,
      files: Object.fromEntries(files.map(({ name, bytes }) => [name, digestOf(bytes.toString().trim())])),
      handshake: await handshake(
        server,
        files.map(({ bytes }) => bytes),
        context.signal,
      ),
    };
  });
  context.record("trust-tested", { authority, when, nodes: await Promise.all(looks) } satisfies TrustTested, cluster);
}

async function seekKey(
  { cluster: name, authority, nodes }: Condition & KeyCondition,
  context: StepContext,
): Promise<void> {
  const { key } = authorityNamed(authority, context);
  const cluster = context.fleet.cluster(name);
  const lists = await Promise.all(SEARCHED.map((kind) => cluster.client.list(kind, context.signal)));
  const objects = lists
    .flatMap(({ items }) => items)
    .map((object) => ({ name: describeRef(refOf(object)), bytes: Buffer.from(JSON.stringify(object)) }));
  const stores = nodes.map(async (node) =>
    (await trustStore(cluster, node)).map((file) => ({ ...file, name: `the file ${file.name} on ${node.name}` })),
  );
  const files = (await Promise.all(stores)).flat();
  const foundIn = [...objects, ...files].filter(({ bytes }) => holdsKey(bytes, key)).map((place) => place.name);
  const sought: KeySought = { authority, objects: objects.length, files: files.length, foundIn };
  context.record("key-sought", sought, name);
}

async function trustStore(cluster: Cluster, node: NodeSpec): Promise<{ name: string; bytes: Buffer }[]> {
  if (!cluster.listNodeDirectory || !cluster.readNodeFile)
    throw new RigError(`The provider cannot read the files of ${cluster.name}'s nodes.`);
  const folder = TRUST_DIRECTORIES[node.system];
  const files = [];
  for (const name of await cluster.listNodeDirectory(node.name, folder)) {
    const bytes = await cluster.readNodeFile(node.name, `${folder}/${name}`);
    if (bytes) files.push({ name, bytes });
  }
  return files;
}
