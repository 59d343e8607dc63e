import pRetry from "p-retry";
import type { KubeClient } from "../../clients/kube/client.ts";
import { hasStatus, unlessStatus } from "../../clients/kube/transport.ts";
import { waitForObject } from "../../clients/kube/wait.ts";
import { APPLICATION } from "../../kube/argocd.ts";
import { describeRef, groupOf, isKind, type KubeObject } from "../../kube/objects.ts";
import { SVELTOS_CLUSTER, SVELTOS_DOMAIN } from "../../sveltos/names.ts";
import { PAUSED_ANNOTATION } from "../../sveltos/profile.ts";
import { messageOf, RigError } from "../../util/errors.ts";
import { valueAt } from "../../util/field-path.ts";
import type { JsonObject } from "../../util/json.ts";
import { contentOf, isForeign, reversePatch } from "./reverse-patch.ts";
import type { Change } from "./undo-log.ts";

/** `startedAt` is the cluster's own clock when the run began, in milliseconds. */
export type Reached = { client: KubeClient; startedAt: number };

/**
 * Puts back what the run changed and removes what it made. It may be run again after a failure.
 * Labels come last: while one of the run's profiles lives, the old labels could send it to another cluster.
 */
export async function restore(
  changes: Change[],
  reach: (cluster: string) => Promise<Reached>,
  signal: AbortSignal,
): Promise<void> {
  const faults: string[] = [];
  const each = async (some: Change[], act: (change: Change, at: Reached) => Promise<void>): Promise<void> => {
    for (const change of some)
      await reach(change.cluster)
        .then((at) => act(change, at))
        .catch((error: unknown) => faults.push(`${describeRef(change.ref)} on ${change.cluster}: ${messageOf(error)}`));
  };
  const changed = changes.filter(({ before }) => before !== null);
  const made = changes.filter(({ before }) => before === null).reverse();
  const isRegistration = ({ ref }: Change): boolean => isKind(ref, SVELTOS_CLUSTER);

  // First, or Argo CD could write again what is put back. An Application with no finalizer takes nothing with it.
  await each(
    made.filter(({ ref }) => isKind(ref, APPLICATION)),
    remove,
  );
  // This also resumes a cluster that the run paused, without which nothing would be withdrawn from it.
  await each(changed, (change, at) => putBack(change, at, !isRegistration(change)));
  const deploying = made.filter(deploys);
  await each(deploying, remove);
  await each(deploying, (change, at) => awaitRemoval(change, at, signal));
  // What a profile refers to must outlast it too.
  if (faults.length > 0) throw new RigError([...faults, "Labels and other objects were left as they are."].join("\n"));

  await each(changed.filter(isRegistration), (change, at) => putBack(change, at, true));
  const rest = made.filter((change) => !deploys(change));
  await each(rest, remove);
  await each(rest, (change, at) => awaitRemoval(change, at, signal));
  if (faults.length > 0) throw new RigError(faults.join("\n"));
}

/** Sveltos acts on these until their finalizers are gone. */
function deploys({ ref }: Change): boolean {
  return groupOf(ref.apiVersion).endsWith(`.${SVELTOS_DOMAIN}`) && !isKind(ref, SVELTOS_CLUSTER);
}

async function putBack({ ref, before }: Change, { client, startedAt }: Reached, labels: boolean): Promise<void> {
  if (!before) return;
  const attempt = async (): Promise<void> => {
    const now = await client.get(ref);
    if (!now) {
      // One that is younger than the run came from the run's own profile, and goes with it.
      if (Date.parse(String(before.metadata.creationTimestamp)) <= startedAt) await client.create(remade(before));
      return;
    }
    const { metadata, ...patch } = reversePatch(before, now);
    const { labels: oldLabels, ...meta } = (metadata ?? {}) as JsonObject;
    if (labels && oldLabels !== undefined) meta.labels = oldLabels;
    if (Object.keys({ ...patch, ...meta }).length === 0) return;
    await client.patch(ref, { ...patch, metadata: { ...meta, resourceVersion: now.metadata.resourceVersion ?? null } });
  };
  await pRetry(attempt, { retries: 8, minTimeout: 20, shouldRetry: ({ error }) => hasStatus(error, 409) });
}

function remade(before: KubeObject): KubeObject {
  const { uid: _, resourceVersion: __, managedFields: ___, ...metadata } = before.metadata;
  return { ...contentOf(before), metadata } as KubeObject;
}

async function remove({ ref }: Change, { client }: Reached): Promise<void> {
  const now = await client.get(ref);
  if (!now || isForeign(now)) return;
  const preconditions = { uid: now.metadata.uid ?? null };
  await client.delete(ref, {}, { propagationPolicy: "Background", preconditions });
  // A paused profile is frozen, its deletion included. It is resumed only now, so that it deploys nothing more.
  if (valueAt(now, ["metadata", "annotations", PAUSED_ANNOTATION]) !== undefined)
    await unlessStatus(404, client.patch(ref, { metadata: { annotations: { [PAUSED_ANNOTATION]: null } } }));
}

async function awaitRemoval({ ref }: Change, { client }: Reached, signal: AbortSignal): Promise<void> {
  const settled = (object: KubeObject | undefined): boolean => object?.metadata.deletionTimestamp === undefined;
  if (settled(await client.get(ref))) return;
  await waitForObject(client, ref, settled, signal).catch(() => {
    throw new RigError("it was deleted, but its finalizers still keep it");
  });
}
