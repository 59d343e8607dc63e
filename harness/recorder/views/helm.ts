import { gunzipSync } from "node:zlib";
import { chartFingerprint } from "../../artifacts/chart.ts";
import type { ReleaseFacts } from "../../evidence/facts.ts";
import { isWorkload, type KubeObject } from "../../kube/objects.ts";
import { hashSecret } from "../../kube/secrets.ts";
import { leavesOf, valueAt } from "../../util/field-path.ts";
import { type Json, type JsonObject, mapStrings, objectsIn, textOf } from "../../util/json.ts";
import { chartObjects } from "./manifest.ts";

/** Decodes one of Helm's release Secrets. Its values may be secret, so only strings that the plan holds are kept. */
export function releaseFacts(secret: KubeObject, plannedStrings: ReadonlySet<string>): ReleaseFacts {
  const release = decode(textOf(valueAt(secret, "data.release")));
  const text = (path: string): string => textOf(valueAt(release, path)) ?? "unreadable";
  const map = (path: string): JsonObject => objectsIn([valueAt(release, path) ?? null])[0] ?? {};
  const templates = objectsIn(valueAt(release, "chart.templates"));
  const manifest = chartObjects(release, secret.metadata.namespace);
  const installed = manifest.filter(({ role }) => role !== "hook" && role !== "crd");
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
    objects: installed.length,
    workloads: installed.filter(isWorkload).map(({ role: _, ...ref }) => ref),
    manifest,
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
