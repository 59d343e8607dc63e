import { hasStatus } from "../../../../clients/kube/transport.ts";
import { type KubeObject, refOf } from "../../../../kube/objects.ts";
import { valueAt } from "../../../../util/field-path.ts";
import type { JsonObject } from "../../../../util/json.ts";
import { forEach } from "../runtime/reconcile.ts";
import type { Agent } from "../runtime/site.ts";

const DRIVER = "node-agent.fleetproof.dev";

/** Stands in for the provisioner of every storage class. The real volume binder does the binding. */
export function provisionVolumes(agent: Agent): void {
  forEach(agent, { apiVersion: "v1", kind: "PersistentVolumeClaim" }, async (claim) => {
    if (!wantsNewVolume(claim)) return;
    await agent.client.create(volumeFor(claim)).catch((error: unknown) => {
      if (!hasStatus(error, 409)) throw error;
    });
  });
  forEach(agent, { apiVersion: "v1", kind: "PersistentVolume", labelSelector: DRIVER }, async (volume) => {
    const isReleased = valueAt(volume, "status.phase") === "Released" && !volume.metadata.deletionTimestamp;
    if (isReleased && valueAt(volume, "spec.persistentVolumeReclaimPolicy") === "Delete")
      await agent.client.delete(refOf(volume));
  });
}

/** A claim that names a volume, selects one or refuses every class can only have a volume that somebody else made. */
function wantsNewVolume({ metadata, spec }: KubeObject): boolean {
  const { volumeName, selector, storageClassName } = spec as JsonObject;
  return !metadata.deletionTimestamp && !volumeName && !selector && storageClassName !== "";
}

function volumeFor(claim: KubeObject): KubeObject {
  const { uid = "" } = claim.metadata;
  const copied = ["accessModes", "storageClassName", "volumeMode", "volumeAttributesClassName"];
  return {
    apiVersion: "v1",
    kind: "PersistentVolume",
    metadata: {
      name: `pvc-${uid}`,
      labels: { [DRIVER]: "" },
      annotations: { "pv.kubernetes.io/provisioned-by": DRIVER },
    },
    spec: {
      ...Object.fromEntries(
        Object.entries(claim.spec as JsonObject).filter(([field, value]) => value && copied.includes(field)),
      ),
      capacity: { storage: valueAt(claim, "spec.resources.requests.storage") ?? null },
      claimRef: { ...refOf(claim), uid },
      persistentVolumeReclaimPolicy: "Delete",
      csi: { driver: DRIVER, volumeHandle: uid },
    },
  };
}
