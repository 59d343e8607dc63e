import { gunzipSync, gzipSync } from "node:zlib";
import { newestRelease } from "../../claims/cluster/helm-release.ts";
import { HELM_STORAGE_TYPE } from "../../kube/secrets.ts";
import type { PlannedRelease } from "../../plan/plan.ts";
import type { FleetContext } from "../../runner/fleet-context.ts";
import { RigError } from "../../util/errors.ts";
import { valueAt } from "../../util/field-path.ts";
import type { JsonObject } from "../../util/json.ts";
import { SABOTEUR } from "./tools.ts";

export const SECRET = { apiVersion: "v1", kind: "Secret" };

/** What `helm upgrade` stores when nothing has changed: the same release under the next number. */
export async function addHelmRevision(
  context: FleetContext,
  cluster: string,
  release: PlannedRelease,
  count = 1,
): Promise<void> {
  const { namespace } = release;
  const { client } = context.fleet.cluster(cluster);
  const newest = newestRelease(context.window, cluster, release);
  const secret = newest && (await client.get({ ...SECRET, namespace, name: newest.name }, context.signal));
  if (!newest || !secret) throw new RigError(`the saboteur found no release ${release.name} on ${cluster}`);
  const packed = Buffer.from(String(valueAt(secret, "data.release")), "base64").toString();
  const stored = JSON.parse(gunzipSync(Buffer.from(packed, "base64")).toString()) as JsonObject;
  for (let version = newest.facts.revision + 1; version <= newest.facts.revision + count; version++) {
    const name = `sh.helm.release.v1.${release.name}.v${version}`;
    await client.apply(
      {
        ...SECRET,
        type: HELM_STORAGE_TYPE,
        metadata: { namespace, name, labels: { ...secret.metadata.labels, version: String(version) } },
        stringData: { release: gzipSync(JSON.stringify({ ...stored, version })).toString("base64") },
      },
      { fieldManager: SABOTEUR, signal: context.signal },
    );
  }
}
