import type { ObjectEntry } from "../../evidence/entries.ts";
import { dataDigest } from "../../evidence/facts.ts";
import { APPLICATION } from "../../kube/argocd.ts";
import type { FieldManager } from "../../kube/managed-fields.ts";
import { HELM_RELEASE, isKind, isWorkload, type KubeObject, refOf } from "../../kube/objects.ts";
import { hashSecret, hashSecrets } from "../../kube/secrets.ts";
import type { Sealer } from "../../scenario/secrets/sealer.ts";
import { CLUSTER_CONFIGURATION, CLUSTER_SUMMARY, isProfile, RESOURCE_SUMMARY } from "../../sveltos/names.ts";
import { distinctManagersOf } from "../../sveltos/ownership.ts";
import { configurationFacts, driftReportFacts, profileFacts, summaryFacts } from "../../sveltos/status.ts";
import { digestOfJson, shortDigest } from "../../util/digest.ts";
import { parsePath, valueAt } from "../../util/field-path.ts";
import { type Json, type JsonObject, mapStrings } from "../../util/json.ts";
import type { Quote } from "../../util/quote.ts";
import { notRealFacts } from "../not-real.ts";
import { applicationFacts } from "./argocd.ts";
import type { Show } from "./deployed.ts";
import { releaseFacts } from "./helm.ts";
import { omissionsOf } from "./omitted.ts";
import { workloadFacts } from "./workload.ts";

export interface ViewSettings {
  quote: Quote;
  /** The strings among the plan's Helm values. */
  plannedStrings: ReadonlySet<string>;
  withManagers: boolean;
  show: Show;
  sealer?: Pick<Sealer, "isSealed">;
}

/** All that the evidence keeps of an object. */
export function viewOf(
  object: KubeObject,
  paths: string[],
  settings: ViewSettings,
): Omit<ObjectEntry, "type" | "cluster" | "change"> {
  const { metadata, status: _status, ...body } = object;
  const fields = paths.flatMap((path) => {
    const segments = parsePath(path);
    const value = valueAt(object, segments);
    return value === undefined ? [] : [[path, hashSecrets(value, object.kind, segments)] as const];
  });
  return {
    ...refOf(object),
    uid: metadata.uid ?? "",
    rv: metadata.resourceVersion ?? "",
    generation: metadata.generation,
    deleting: metadata.deletionTimestamp ? true : undefined,
    content: shortDigest(digestOfJson([metadata.uid ?? "", metadata.labels ?? {}, body])),
    managers: settings.withManagers ? managersOf(object) : undefined,
    fields: Object.fromEntries(fields),
    ...omissionsOf(object, paths),
    facts: factsOf(object, settings),
  };
}

function factsOf(object: KubeObject, { quote, plannedStrings, sealer }: ViewSettings): JsonObject | undefined {
  if (isWorkload(object)) return workloadFacts(object, quote);
  if (isKind(object, HELM_RELEASE)) return releaseFacts(object, plannedStrings);
  if (isKind(object, CLUSTER_SUMMARY)) return summaryFacts(object, quote);
  if (isKind(object, CLUSTER_CONFIGURATION)) return configurationFacts(object);
  if (isProfile(object)) return profileFacts(object, quote);
  if (isKind(object, RESOURCE_SUMMARY)) return driftReportFacts(object);
  if (isKind(object, APPLICATION)) return applicationFacts(object, quote);
  if (object.apiVersion !== "v1" || !["ConfigMap", "Secret"].includes(object.kind)) return notRealFacts(object);
  // The digest is compared with that of the plan's copy.
  const asPlanned = (data: Json = {}): Json =>
    mapStrings(data, (text) => (sealer?.isSealed(text) ? hashSecret(text) : text));
  return { data: dataDigest({ ...object, data: asPlanned(object.data), binaryData: asPlanned(object.binaryData) }) };
}

function managersOf(object: KubeObject): ObjectEntry["managers"] {
  const managers = distinctManagersOf(object);
  const newest = managers
    .map(({ time }) => time)
    .sort()
    .at(-1);
  const names = (some: FieldManager[]): string[] => [...new Set(some.map(({ name }) => name))].sort();
  return { all: names(managers), last: names(managers.filter(({ time }) => time === newest)) };
}
