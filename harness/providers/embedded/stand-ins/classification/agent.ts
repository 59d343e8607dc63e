import type { Query } from "../../../../clients/kube/client.ts";
import { type KubeObject, refOf } from "../../../../kube/objects.ts";
import { messageOf } from "../../../../util/errors.ts";
import { sameJson } from "../../../../util/json.ts";
import { type Informer, Informers, keyOf } from "../runtime/informer.ts";
import { kindOf } from "../runtime/kinds.ts";
import { reconciler } from "../runtime/reconcile.ts";
import { type Site, serverVersion } from "../runtime/site.ts";
import { type Classifier, classifies, type ResourceSelector, selectorsOf } from "./constraints.ts";
import { CLASSIFIER_LABEL, type Classified, isReportOn, reportOf, UNSUPPORTED_ANNOTATION } from "./reports.ts";

export interface Placement {
  /** Where the Classifiers and reports are. */
  home: Site;
  classifiers: Informer;
  reports: Informer;
  active(): boolean;
  announce: (() => Promise<void>) | undefined;
  /** The agent deletes the reports that it would no longer write. */
  tidies: boolean;
}

/** Keeps a report on `site` for each Classifier. Call the result when anything in `placement` changes. */
export function classifyingAgent(site: Site, placement: Placement): () => void {
  const { home, classifiers, reports } = placement;
  const agent = site.as("classification");
  const { client } = home.as("classification");
  const informers = new Informers(agent, () => kick(site.spec.name));
  let version: string | undefined;

  const kick = reconciler(agent, "reports on", async () => {
    if (!classifiers.synced || !reports.synced) return;
    version ??= await serverVersion(agent);
    if (placement.active()) await placement.announce?.();
    const current = (placement.active() ? (classifiers.all() as Classifier[]) : []).filter(
      ({ metadata }) => !metadata.deletionTimestamp,
    );
    informers.keepOnly(current.flatMap(({ spec = {} }) => selectorsOf(spec).map(queryOf)));
    const problems: string[] = [];
    const writes = current.map((classifier) => {
      const outcome = judge(classifier, String(version));
      if (outcome?.unsupported) problems.push(`Classifier ${classifier.metadata.name}: ${outcome.unsupported}`);
      return outcome && write(reportOf(classifier.metadata.name, site.spec, home !== site, outcome));
    });
    if (problems.length > 0) agent.faults.raise(agent.label, problems.join("; "));
    else agent.faults.clear(agent.label);
    await Promise.all(writes);

    const names = new Set(current.map(({ metadata }) => metadata.name));
    for (const report of placement.tidies ? reports.all() : [])
      if (
        (home === site || isReportOn(site.spec, report)) &&
        !names.has(report.metadata.labels?.[CLASSIFIER_LABEL] ?? "")
      )
        await client.delete(refOf(report));
  });

  /** Undefined until the objects that it asks about have been listed: a failed query is not absence. */
  function judge({ spec = {} }: Classifier, serverIs: string): Classified | undefined {
    if (!selectorsOf(spec).every((selector) => informers.of(queryOf(selector)).synced)) return undefined;
    try {
      return { match: classifies(spec, serverIs, (selector) => informers.of(queryOf(selector)).all()) };
    } catch (error) {
      return { match: false, unsupported: messageOf(error) };
    }
  }

  async function write(report: KubeObject): Promise<void> {
    const stored = reports.objects.get(keyOf(report.metadata));
    const gist = ({ spec, metadata }: KubeObject): unknown => [spec, metadata.annotations?.[UNSUPPORTED_ANNOTATION]];
    if (stored && sameJson(gist(stored), gist(report))) return;
    await client.apply(report);
    await client.patch(refOf(report), { status: { phase: "WaitingForDelivery" } }, { subresource: "status" });
  }

  return () => kick(site.spec.name);
}

function queryOf(selector: ResourceSelector): Query {
  return { ...kindOf(selector), namespace: selector.namespace || undefined, metadataOnly: true };
}
