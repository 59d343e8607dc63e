import type { KubeClient } from "../../clients/kube/client.ts";
import { setFields } from "../../clients/kube/set-fields.ts";
import { waitForObject } from "../../clients/kube/wait.ts";
import { describeRef, type KubeObject, MANAGEMENT, type ObjectRef } from "../../kube/objects.ts";
import { isStep } from "../../plan/step-kinds.ts";
import type { Cluster } from "../../providers/provider.ts";
import type { FleetContext } from "../../runner/fleet-context.ts";
import { awaitBaselines } from "../../steps/drift.ts";
import { RESOURCE_SUMMARY } from "../../sveltos/names.ts";
import { RigError } from "../../util/errors.ts";
import { valueAt } from "../../util/field-path.ts";
import { isJsonObject, type Json, objectsIn } from "../../util/json.ts";
import { type Fault, named } from "../fault.ts";
import { asWritten, overriding, SABOTEUR } from "./tools.ts";

const BASELINES = ["resourceHashes", "helmResourceHashes", "kustomizeResourceHashes"];
const AGENT_TIMEOUT_MS = 15_000;

export const driftNeverLands: Fault = {
  name: "drift-never-lands",
  does: "The API server accepts the drift, and stores nothing.",
  aim: ({ step, claims }) =>
    isStep(step, "drift")
      ? {
          caughtBy: named(claims, ["landed", "reported", "restored", "recovered"]),
          timesOut: true,
          swap: ({ fleet }) => ({ fleet: overriding(fleet, { cluster: (name) => dryRunning(fleet.cluster(name)) }) }),
        }
      : undefined,
};

export const driftAgentSilent: Fault = {
  name: "drift-agent-silent",
  does: "The drift agent is told to ignore every object, so it reports nothing.",
  aim: ({ step, claims }) =>
    isStep(step, "drift")
      ? {
          caughtBy: named(claims, ["reported", "restored", "recovered"]),
          timesOut: true,
          async before(context) {
            await awaitBaselines(step, context);
            const reports = [MANAGEMENT, ...step.clusters].flatMap((name) =>
              context.window.all(name, RESOURCE_SUMMARY),
            );
            await Promise.all(reports.map((report) => ignoreAll(context, report.cluster, report)));
          },
        }
      : undefined,
};

export const repairedByHand: Fault = {
  name: "repaired-by-hand",
  does: "Somebody else repairs the drift, before Sveltos can.",
  aim({ step, claims }) {
    if (!isStep(step, "drift")) return undefined;
    const { target, set } = step;
    const originals = new Map<Cluster, KubeObject>();
    return {
      caughtBy: named(claims, ["restored"]),
      async before({ fleet, signal }) {
        for (const cluster of step.clusters.map((name) => fleet.cluster(name))) {
          const original = await cluster.client.get(target, signal);
          if (!original) throw new RigError(`the saboteur found no ${describeRef(target)} on ${cluster.name}`);
          originals.set(cluster, original);
        }
      },
      async after({ signal }) {
        const options = { fieldManager: SABOTEUR, signal };
        for (const [{ client }, original] of originals) {
          const fields = Object.keys(set ?? {}).map((path) => [path, valueAt(original, path)]);
          if (set) await setFields(client, target, Object.fromEntries(fields), options);
          else await client.apply(asWritten(original), options);
        }
      },
    };
  },
};

function dryRunning(cluster: Cluster): Cluster {
  const { client } = cluster;
  const dry: Partial<KubeClient> = {
    patch: (ref, patch, options) => client.patch(ref, patch, { ...options, dryRun: true }),
    // The server reads a delete's options from its body alone.
    delete: (ref, options) => client.delete(ref, { ...options, dryRun: true }, { dryRun: ["All"] }),
  };
  return overriding(cluster, { client: overriding(client, dry) });
}

/** Resolves when the agent has dropped its baselines; one that keeps them has had time to see the change. */
async function ignoreAll({ fleet, signal }: FleetContext, cluster: string, ref: ObjectRef): Promise<void> {
  const { client } = fleet.cluster(cluster);
  const spec = ignoring((await client.get(ref, signal))?.spec ?? {});
  await client.patch(ref, { spec }, { fieldManager: SABOTEUR, signal });
  const isBlind = (report: KubeObject | undefined): boolean =>
    BASELINES.every((list) => objectsIn(valueAt(report, ["status", list])).length === 0);
  const patience = AbortSignal.timeout(AGENT_TIMEOUT_MS);
  await waitForObject(client, ref, isBlind, AbortSignal.any([signal, patience])).catch((error: unknown) => {
    if (!patience.aborted) throw error;
  });
}

/** Marks each object that a ResourceSummary's spec lists. */
function ignoring(node: Json): Json {
  if (Array.isArray(node)) return node.map(ignoring);
  if (!isJsonObject(node)) return node;
  if ("kind" in node && "name" in node) return { ...node, ignoreForConfigurationDrift: true };
  return Object.fromEntries(
    Object.entries(node).map(([key, item]) => [key, key === "patches" ? item : ignoring(item)]),
  );
}
