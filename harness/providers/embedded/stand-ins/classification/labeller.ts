import { type KubeObject, refOf } from "../../../../kube/objects.ts";
import { valueAt } from "../../../../util/field-path.ts";
import { type JsonObject, sameJson } from "../../../../util/json.ts";
import type { Informer } from "../runtime/informer.ts";
import { reconciler } from "../runtime/reconcile.ts";
import type { Agent } from "../runtime/site.ts";
import type { Classifier } from "./constraints.ts";
import { isReportOn } from "./reports.ts";

/** For each label key, the Classifier that owns it and its value. */
export type Owners = Map<string, { classifier: string; value: string }>;

/** Labels SveltosClusters from ClassifierReports alone. Call the result when any of the informers changes. */
export function labeller(
  agent: Agent,
  informers: Record<"classifiers" | "reports" | "clusters", Informer>,
): () => void {
  const { classifiers, reports, clusters } = informers;
  const ownersByUid = new Map<string | undefined, Owners>();
  const kick = reconciler(agent, "labels of", async (key) => {
    const cluster = clusters.objects.get(key);
    if (!cluster || !classifiers.synced || !reports.synced) return;
    const own = reports.all().filter((report) => isReportOn(cluster.metadata, report));
    const matching = own
      .filter((report) => valueAt(report, "spec.match") === true)
      .flatMap((report) => classifiers.objects.get(`/${valueAt(report, "spec.classifierName")}`) ?? []) as Classifier[];
    const before: Owners = ownersByUid.get(cluster.metadata.uid) ?? new Map();
    const owners = assignLabels(before, matching);

    const labels: JsonObject = {};
    for (const label of before.keys()) if (!owners.has(label)) labels[label] = null;
    for (const [label, { value }] of owners) if (cluster.metadata.labels?.[label] !== value) labels[label] = value;
    if (Object.keys(labels).length > 0) await agent.client.patch(refOf(cluster), { metadata: { labels } });
    ownersByUid.set(cluster.metadata.uid, owners);
    for (const report of own) await account(agent, report, matching, owners);
  });
  return () => {
    for (const key of clusters.objects.keys()) kick(key);
  };
}

/** A Classifier keeps a key for as long as it matches and names it. A free key goes to the oldest that wants it. */
export function assignLabels(before: Owners, matching: Classifier[]): Owners {
  const age = ({ metadata }: Classifier): string => `${metadata.creationTimestamp} ${metadata.name}`;
  const owners: Owners = new Map();
  for (const { metadata, spec } of matching.toSorted((a, b) => (age(a) < age(b) ? -1 : 1)))
    for (const { key, value } of spec?.classifierLabels ?? [])
      if (!owners.has(key) || before.get(key)?.classifier === metadata.name)
        owners.set(key, { classifier: metadata.name, value });
  return owners;
}

/** Says in a report's status which keys its Classifier won and lost. */
async function account(agent: Agent, report: KubeObject, matching: Classifier[], owners: Owners): Promise<void> {
  const name = valueAt(report, "spec.classifierName");
  const wanted = matching.find(({ metadata }) => metadata.name === name)?.spec?.classifierLabels ?? [];
  const owner = (key: string): string | undefined => owners.get(key)?.classifier;
  const status = {
    managedLabels: wanted.filter(({ key }) => owner(key) === name).map(({ key }) => key),
    unmanagedLabels: wanted
      .filter(({ key }) => owner(key) !== name)
      .map(({ key }) => ({ key, failureMessage: `Classifier ${owner(key)} manages this label` })),
  };
  if (Object.entries(status).every(([field, list]) => sameJson(valueAt(report, ["status", field]) ?? [], list))) return;
  await agent.client.patch(refOf(report), { status }, { subresource: "status" });
}
