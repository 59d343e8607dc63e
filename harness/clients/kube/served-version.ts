import { CRD, groupOf } from "../../kube/objects.ts";
import { valueAt } from "../../util/field-path.ts";
import { objectsIn } from "../../util/json.ts";
import type { KubeClient, Query } from "./client.ts";

/**
 * For a kind that was served and now gives 404, which says nothing of its objects. `removed`: it has no CRD, and the
 * server deletes a kind's objects before that. `hidden`: the objects may be there, but no version shows them as they
 * were. Otherwise the query in a version that does.
 */
export async function servedVersion(
  client: KubeClient,
  query: Query,
  signal: AbortSignal,
): Promise<Query | "removed" | "hidden"> {
  const group = groupOf(query.apiVersion);
  const { apiVersion, kind } = CRD;
  const fieldSelector = `metadata.name=${client.knownResource(query)?.plural}.${group}`;
  const [definition] = (await client.list({ apiVersion, kind, fieldSelector }, signal)).items;
  if (!definition) return "removed";
  const served = objectsIn(valueAt(definition, "spec.versions")).filter((version) => version.served);
  if (served.some(({ name }) => `${group}/${name}` === query.apiVersion)) return query;
  const other = served.find(({ storage }) => storage) ?? served[0];
  // A webhook may move any field.
  if (!other || valueAt(definition, "spec.conversion.strategy") === "Webhook") return "hidden";
  return { ...query, apiVersion: `${group}/${other.name}` };
}
