import { caClaims } from "../../claims/ca/index.ts";
import type { Claim, Finding } from "../../claims/claim.ts";
import type { Actions } from "../../evidence/actions.ts";
import { describeRef, refOf, WORKLOADS } from "../../kube/objects.ts";
import { type NodeSpec, TRUST_DIRECTORIES } from "../../plan/fleet.ts";
import { type Condition, type KeyCondition, type PlannedStep, type TrustCondition, watchMs } from "../../plan/step.ts";
import type { Cluster } from "../../providers/provider.ts";
import { digestOf } from "../../util/digest.ts";
import { RigError } from "../../util/errors.ts";
import type { FleetContext } from "../fleet-context.ts";
import { holdsKey } from "./find-key.ts";
import { handshake } from "./handshake.ts";
import { caNamed } from "./make-ca.ts";

/** A node's files cannot be watched. */
const LOOK_AGAIN_MS = 3000;
const SEARCHED = [{ apiVersion: "v1", kind: "ConfigMap" }, { apiVersion: "v1", kind: "Secret" }, ...WORKLOADS];

/** Looks at the nodes that exist already, for the CAs of earlier steps or, once it is made, for the step's own. */
export async function inspectBefore(step: PlannedStep, context: FleetContext, ownCa?: string): Promise<void> {
  for (const one of step.conditions ?? []) {
    const isDue = one.about === "trust" && (one.authority === step.name) === (ownCa !== undefined);
    if (isDue && context.window.history.cluster(one.cluster).about) await testTrust(one, "before", context);
  }
}

/** Looks once all that is watched has settled and the quiet window has passed, and again while a claim is unmet. */
export async function inspectAfter(
  step: PlannedStep,
  claims: Claim[],
  deadline: number,
  context: FleetContext,
): Promise<void> {
  const { window, until, now } = context;
  const inspected = caClaims(step);
  if (inspected.length === 0) return;
  const watched = claims.filter((claim) => !inspected.some(({ name }) => name === claim.name));
  const any = (among: Claim[], state: Finding["state"]): boolean =>
    among.some((claim) => claim.check(window).state === state);
  const quiet = until(() => false, watchMs(step));
  await Promise.all([quiet, until(() => !any(watched, "pending") || any(watched, "broken"))]);
  for (;;) {
    for (const one of step.conditions ?? []) {
      if (one.about === "trust") await testTrust(one, "after", context);
      if (one.about === "key") await seekKey(one, context);
    }
    const timeLeft = deadline - now() > LOOK_AGAIN_MS;
    if (!timeLeft || !any(inspected, "pending") || any([...inspected, ...watched], "broken")) return;
    await until(() => false, LOOK_AGAIN_MS);
  }
}

async function testTrust(
  { cluster, authority, nodes }: Condition & TrustCondition,
  when: Actions["trust-tested"]["when"],
  context: FleetContext,
): Promise<void> {
  const { server } = caNamed(authority, context);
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
  context.record("trust-tested", { authority, when, nodes: await Promise.all(looks) }, cluster);
}

async function seekKey(
  { cluster: name, authority, nodes }: Condition & KeyCondition,
  context: FleetContext,
): Promise<void> {
  const { key } = caNamed(authority, context);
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
  const sought = { authority, objects: objects.length, files: files.length, foundIn };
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
