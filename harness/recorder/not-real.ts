import { isKind, type KubeObject } from "../kube/objects.ts";
import { AGGREGATED, API_SERVICE, ASSUMPTION, ASSUMPTION_LABEL, WEBHOOK_PLUGINS } from "../kube/switched-off.ts";
import { valueAt } from "../util/field-path.ts";
import { type JsonObject, objectsIn } from "../util/json.ts";
import type { Subject } from "./subjects.ts";

const WEBHOOK_KINDS = Object.values(WEBHOOK_PLUGINS);
const WATCHES: Omit<Subject, "pathsOf">[] = [
  ...WEBHOOK_KINDS.map((kind) => ({ kind, query: kind })),
  { kind: API_SERVICE, query: { ...API_SERVICE, labelSelector: AGGREGATED } },
  { kind: ASSUMPTION, query: { apiVersion: "v1", kind: "Event", labelSelector: ASSUMPTION_LABEL } },
];

/** Adds what the receipt must name of a cluster in which no pod serves anything, whoever put it there. */
export function withNotReal(subjects: Subject[]): Subject[] {
  const added = WATCHES.map((watch): Subject => {
    const planned = subjects.find(({ kind }) => isKind(kind, watch.kind));
    return { ...(planned ?? watch), pathsOf: (object) => planned?.pathsOf(object) ?? [] };
  });
  return [...subjects.filter(({ kind }) => !isKind(kind, ...added.map((one) => one.kind))), ...added];
}

export function notRealFacts(object: KubeObject): JsonObject | undefined {
  if (isKind(object, ...WEBHOOK_KINDS)) return { webhooks: objectsIn(object.webhooks).map(({ name }) => String(name)) };
  if (isKind(object, ASSUMPTION))
    return { secret: String(valueAt(object, "related.name")), maker: String(object.message) };
  const [service] = isKind(object, API_SERVICE) ? objectsIn([valueAt(object, "spec.service") ?? null]) : [];
  return service && { service: `${service.namespace}/${service.name}` };
}
