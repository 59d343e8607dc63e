import type { Query } from "../clients/kube/client.ts";
import { HELM_RELEASE, type KindRef, type KubeObject, kindKey, MANAGEMENT, WORKLOADS } from "../kube/objects.ts";
import { DELIVERIES } from "../plan/delivery.ts";
import type { Plan, Watch } from "../plan/plan.ts";
import {
  CLUSTER_CONFIGURATION,
  CLUSTER_PROFILE,
  CLUSTER_SUMMARY,
  PROFILE,
  RESOURCE_SUMMARY,
} from "../sveltos/names.ts";

/** One watch on one cluster. */
export interface Subject {
  /** As the evidence names it. */
  kind: KindRef;
  query: Query;
  /** For a kind that Sveltos turned out to deploy: a resource version from before it did. */
  since?: string | undefined;
  /** The field paths to keep of an object, or undefined if it is none of the plan's business. */
  pathsOf(object: KubeObject): string[] | undefined;
}

/** What every proof needs recorded, and what this plan adds. */
export function subjectsOf(plan: Plan, cluster: string): Subject[] {
  const on = cluster === MANAGEMENT ? "management" : "workload";
  const always: KindRef[] = [
    ...(on === "workload"
      ? [HELM_RELEASE, ...WORKLOADS]
      : [CLUSTER_PROFILE, PROFILE, CLUSTER_SUMMARY, CLUSTER_CONFIGURATION]),
    ...(on === "management" ? DELIVERIES[plan.delivery].watches : []),
    ...(plan.revisions.some(({ deploys }) => deploys.detectsDrift) ? [RESOURCE_SUMMARY] : []),
  ];
  const watches = [
    ...always.map((kind): Watch => ({ ...kind, on, fields: [] })),
    ...plan.watches.filter((watch) => watch.on === on),
  ];
  return [...new Set(watches.map(kindKey))].map((key) => subjectOf(watches.filter((watch) => kindKey(watch) === key)));
}

function subjectOf(watches: Watch[]): Subject {
  const [{ apiVersion, kind }] = watches as [Watch];
  const served =
    kindKey({ apiVersion, kind }) === kindKey(HELM_RELEASE)
      ? { apiVersion: "v1", kind: "Secret", labelSelector: "owner=helm" }
      : { apiVersion, kind };
  return {
    kind: { apiVersion, kind },
    // In every namespace, since Sveltos may deploy the kind anywhere.
    query: served,
    pathsOf(object) {
      const matching = watches.filter((watch) => matches(watch, object));
      return matching.length === 0 ? undefined : [...new Set(matching.flatMap(({ fields }) => fields))];
    },
  };
}

function matches({ namespace, name, labels = {} }: Watch, { metadata }: KubeObject): boolean {
  return (
    (name === undefined || name === metadata.name) &&
    (namespace === undefined || metadata.namespace === undefined || namespace === metadata.namespace) &&
    Object.entries(labels).every(([key, value]) => metadata.labels?.[key] === value)
  );
}

/** Only what Sveltos deploys of it is recorded. */
export function discoveredSubject({ apiVersion, kind }: KindRef, since: string | undefined): Subject {
  return { kind: { apiVersion, kind }, query: { apiVersion, kind }, since, pathsOf: () => undefined };
}
