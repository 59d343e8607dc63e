import { waitForObject } from "../clients/kube/wait.ts";
import { applyObjects } from "../delivery/apply.ts";
import { describeRef, isSameObject, type KubeObject, MANAGEMENT, refOf } from "../kube/objects.ts";
import { revisionOf } from "../plan/plan.ts";
import type { Publication } from "../plan/step-kinds.ts";
import { RigError } from "../util/errors.ts";
import { valueAt } from "../util/field-path.ts";
import { type JsonObject, objectsIn } from "../util/json.ts";
import { withTimeout } from "../util/timeout.ts";
import type { FleetContext } from "./fleet-context.ts";

const SEEDING_MS = 120_000;

/** Gives each new set the clusters that the plan has it pick, before any profile goes by it. Sveltos keeps to them. */
export async function seedSets({ revision, picks = [] }: Publication, context: FleetContext): Promise<void> {
  const management = context.fleet.cluster(MANAGEMENT);
  for (const { set, clusters } of picks) {
    const objects = revisionOf(context.plan, revision).objects.filter((one) => isSameObject(refOf(one), set));
    const names = clusters.map((cluster) => context.window.registration(cluster));
    const among = (object: KubeObject | undefined, field: string): JsonObject[] =>
      objectsIn(valueAt(object, ["status", field])).filter((ref) =>
        names.some(({ namespace, name }) => ref.namespace === namespace && ref.name === name),
      );
    await withTimeout(
      SEEDING_MS,
      context.signal,
      async (signal) => {
        const matched = (): Promise<KubeObject | undefined> =>
          waitForObject(
            management.client,
            set,
            (one) => among(one, "matchingClusterRefs").length >= names.length,
            signal,
          );
        await applyObjects(management, objects, signal);
        for (
          let seen = await matched();
          among(seen, "selectedClusterRefs").length < names.length;
          seen = await matched()
        ) {
          // When Sveltos fills the matching clusters in again, it has seen the choice.
          const status = { selectedClusterRefs: among(seen, "matchingClusterRefs"), matchingClusterRefs: null };
          await management.client.patch(set, { status }, { subresource: "status", signal });
        }
      },
      () => new RigError(`${describeRef(set)} did not come to match ${clusters.join(", ")}.`),
    );
    context.record("set-seeded", { revision, set: describeRef(set), clusters });
  }
}
