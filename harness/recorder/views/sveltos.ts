import {
  type ApplicationFacts,
  type DriftReportFacts,
  driftKey,
  type FeatureFacts,
  type ProfileFacts,
  type SummaryFacts,
} from "../../evidence/facts.ts";
import type { KubeObject } from "../../kube/objects.ts";
import type { Feature } from "../../sveltos/profile.ts";
import { specDigest } from "../../sveltos/spec-digest.ts";
import { valueAt } from "../../util/field-path.ts";
import { type Json, type JsonObject, objectsIn, textOf } from "../../util/json.ts";

/** Makes a server's message fit for the evidence. */
export type Quote = (message: string) => string;

const DRIFT_FIELDS: Record<Feature, { flag: string; hashes: string }> = {
  Helm: { flag: "helmResourcesChanged", hashes: "helmResourceHashes" },
  Resources: { flag: "resourcesChanged", hashes: "resourceHashes" },
  Kustomize: { flag: "kustomizeResourcesChanged", hashes: "kustomizeResourceHashes" },
};

export function profileFacts(profile: KubeObject, quote: Quote): ProfileFacts {
  return {
    spec: specDigest(profile.spec, profile.kind),
    selects: listAt(profile, "status.matchingClusters")
      .map(({ namespace, name }) => `${namespace}/${name}`)
      .sort(),
    messages: quoted(
      listAt(profile, "status.failedClusters").map(({ failureMessage }) => failureMessage),
      quote,
    ),
  };
}

export function summaryFacts(summary: KubeObject, quote: Quote): SummaryFacts {
  const features = listAt(summary, "status.featureSummaries").map(({ featureID, status, hash, failureMessage }) => {
    const [failure] = quoted([failureMessage], quote);
    const facts: FeatureFacts = { status: String(status), hash: shortHash(textOf(hash)), failure };
    return [String(featureID), facts];
  });
  const dependencies = textOf(valueAt(summary, "status.dependencies")) ?? "";
  const ofProfile = summary.metadata.labels?.["projectsveltos.io/profile-name"] !== undefined;
  return {
    spec: specDigest(valueAt(summary, "spec.clusterProfileSpec"), ofProfile ? "Profile" : "ClusterProfile"),
    cluster: `${valueAt(summary, "spec.clusterNamespace")}/${valueAt(summary, "spec.clusterName")}`,
    suspended: valueAt(summary, "status.reconciliationSuspended") === true,
    features: Object.fromEntries(features),
    messages: quoted(
      [
        valueAt(summary, "status.failureMessage"),
        ...listAt(summary, "status.helmReleaseSummaries").flatMap(({ failureMessage, conflictMessage }) => [
          failureMessage,
          conflictMessage,
        ]),
        /^(no dependencies|all dependencies deployed)/i.test(dependencies) ? undefined : dependencies,
      ],
      quote,
    ),
  };
}

export function driftReportFacts(report: KubeObject): DriftReportFacts {
  const annotation = (name: string): string | undefined =>
    report.metadata.annotations?.[`projectsveltos.io/cluster-summary-${name}`];
  const keyOf = ({ group, version, kind, name }: JsonObject): string =>
    driftKey({ apiVersion: group ? `${group}/${version}` : String(version), kind: String(kind), name: String(name) });
  const listed = [
    ...listAt(report, "spec.resources"),
    ...listAt(report, "spec.kustomizeResources"),
    ...listAt(report, "spec.chartResources").flatMap(({ group }) => objectsIn(group)),
  ];
  const watched = new Set(
    Object.values(DRIFT_FIELDS).flatMap(({ hashes }) => listAt(report, `status.${hashes}`).map(keyOf)),
  );
  return {
    summary: `${annotation("namespace")}/${annotation("name")}`,
    listed: listed.length,
    unwatched: listed
      .filter((entry) => !entry.ignoreForConfigurationDrift)
      .map(keyOf)
      .filter((key) => !watched.has(key)),
    changed: (Object.keys(DRIFT_FIELDS) as Feature[]).filter(
      (feature) => valueAt(report, ["status", DRIFT_FIELDS[feature].flag]) === true,
    ),
  };
}

export function applicationFacts(application: KubeObject, quote: Quote): ApplicationFacts {
  const status = (path: string): string | undefined => textOf(valueAt(application, `status.${path}`));
  const phase = status("operationState.phase");
  const conditions = listAt(application, "status.conditions").map(({ message }) => message);
  // No delivery removes an object that only an earlier revision had, which Argo CD counts as out of sync.
  const unsynced = listAt(application, "status.resources").filter((resource) => resource.status !== "Synced");
  const onlyLeftovers =
    status("sync.status") === "OutOfSync" && unsynced.length > 0 && unsynced.every((it) => it.requiresPruning === true);
  return {
    sync: onlyLeftovers ? "Synced" : status("sync.status"),
    revision: status("sync.revision"),
    phase,
    applied: status("operationState.syncResult.revision"),
    messages: quoted([...conditions, phase === "Succeeded" ? undefined : status("operationState.message")], quote),
  };
}

function listAt(object: KubeObject, path: string): JsonObject[] {
  return objectsIn(valueAt(object, path));
}

function quoted(messages: (Json | undefined)[], quote: Quote): string[] {
  return [...new Set(messages.flatMap((message) => (message ? [quote(String(message))] : [])))];
}

function shortHash(base64: string | undefined): string | undefined {
  return base64 ? Buffer.from(base64, "base64").toString("hex").slice(0, 16) : undefined;
}
