import { gunzipSync } from "node:zlib";
import { parse } from "yaml";
import { chartFingerprint } from "../../artifacts/chart.ts";
import type { ReleaseFacts } from "../../evidence/facts.ts";
import { isWorkload, type KubeObject, type ObjectRef } from "../../kube/objects.ts";
import { hashSecret } from "../../kube/secrets.ts";
import { leavesOf, valueAt } from "../../util/field-path.ts";
import { isJsonObject, type Json, type JsonObject, mapStrings, objectsIn, textOf } from "../../util/json.ts";

/** Decodes one of Helm's release Secrets. Its values may be secret, so only strings that the plan holds are kept. */
export function releaseFacts(secret: KubeObject, plannedStrings: ReadonlySet<string>): ReleaseFacts {
  const release = decode(textOf(valueAt(secret, "data.release")));
  const text = (path: string): string => textOf(valueAt(release, path)) ?? "unreadable";
  const map = (path: string): JsonObject => objectsIn([valueAt(release, path) ?? null])[0] ?? {};
  const templates = objectsIn(valueAt(release, "chart.templates"));
  const documents = (textOf(valueAt(release, "manifest")) ?? "")
    .split(/^---.*$/m)
    .filter((document) => /^\s*[^#\s]/m.test(document));
  return {
    release: secret.metadata.labels?.name ?? "",
    revision: Number(secret.metadata.labels?.version ?? 0),
    status: text("info.status"),
    chart: text("chart.metadata.name"),
    chartVersion: text("chart.metadata.version"),
    values: mapStrings(leavesOf(map("config")), (value) => (plannedStrings.has(value) ? value : hashSecret(value))),
    fingerprint: chartFingerprint(
      templates.map(({ name, data }) => [String(name), Buffer.from(textOf(data) ?? "", "base64")]),
      map("chart.values"),
    ),
    objects: documents.length,
    workloads: documents.flatMap((document) => workloadsIn(document, secret.metadata.namespace)),
  };
}

function decode(data: string | undefined): Json | undefined {
  try {
    const compressed = Buffer.from(Buffer.from(data ?? "", "base64").toString(), "base64");
    return JSON.parse(gunzipSync(compressed).toString()) as Json;
  } catch {
    return undefined;
  }
}

function workloadsIn(document: string, releaseNamespace: string | undefined): ObjectRef[] {
  // A chart's CRDs can be megabytes, and are not worth parsing.
  if (!/Deployment|DaemonSet|StatefulSet/.test(document) || /^kind: CustomResourceDefinition\s*$/m.test(document))
    return [];
  const root = parse(document, { uniqueKeys: false, merge: true, logLevel: "silent", maxAliasCount: -1 }) as Json;
  const objects = isJsonObject(root) && Array.isArray(root.items) ? objectsIn(root.items) : objectsIn([root]);
  return objects
    .map((object) => ({
      apiVersion: String(object.apiVersion),
      kind: String(object.kind),
      namespace: textOf(valueAt(object, "metadata.namespace")) || releaseNamespace,
      name: String(valueAt(object, "metadata.name")),
    }))
    .filter(isWorkload);
}
