import { type KubeObject, kindKey, type ObjectRef } from "../kube/objects.ts";
import { valueAt } from "../util/field-path.ts";
import { type JsonObject, objectsIn, stringsIn, textOf } from "../util/json.ts";
import { type Quote, quoteAll } from "../util/quote.ts";
import type { Feature } from "./profile.ts";
import { specDigest, type TemplateResources, templateResourcesOf } from "./spec-digest.ts";

export type ProfileFacts = {
  /** A digest that a profile shares with each ClusterSummary that has taken its spec. */
  spec: string;
  /** SveltosClusters, as `<namespace>/<name>`. */
  selects: string[];
  messages: string[];
};

export type FeatureFacts = { status: string; hash?: string; failure?: string };

export type SummaryFacts = {
  spec: string;
  templateResources?: TemplateResources;
  /** As `<namespace>/<name>`. */
  cluster: string;
  suspended: boolean;
  features: Partial<Record<Feature, FeatureFacts>>;
  /** Its Helm releases, as `<namespace>/<name>`. Older evidence lacks them. */
  releases?: string[];
  messages: string[];
};

/** Of a ResourceSummary. Objects are named by `driftKey`. */
export type DriftReportFacts = {
  /** Its ClusterSummary, as `<namespace>/<name>`. */
  summary: string;
  listed: number;
  /** Listed objects whose baseline the agent has not taken yet. */
  unwatched: string[];
  /** The agent has published a baseline or, with nothing to watch, has shown that it is there. Older evidence lacks it. */
  answered?: boolean;
  changed: Feature[];
};

/** Of a ClusterConfiguration: what each profile deployed with no chart, by `<kind>/<name>`. `local`: on the management cluster. */
export type ConfigurationFacts = { profiles: Record<string, (ObjectRef & { local?: true })[]> };

export const AGENT_FINALIZER = "resourcesummaryfinalizer.projectsveltos.io";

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
    messages: quoteAll(
      listAt(profile, "status.failedClusters").map(({ failureMessage }) => failureMessage),
      quote,
    ),
  };
}

export function summaryFacts(summary: KubeObject, quote: Quote): SummaryFacts {
  const features = listAt(summary, "status.featureSummaries").map(({ featureID, status, hash, failureMessage }) => {
    const [failure] = quoteAll([failureMessage], quote);
    const facts: FeatureFacts = { status: String(status), hash: shortHash(textOf(hash)), failure };
    return [String(featureID), facts];
  });
  const dependencies = textOf(valueAt(summary, "status.dependencies")) ?? "";
  // The status has the names that templates give.
  const releases = ["spec.clusterProfileSpec.helmCharts", "status.helmReleaseSummaries"]
    .flatMap((path) => listAt(summary, path))
    .map(({ releaseNamespace, releaseName }) => `${releaseNamespace}/${releaseName}`);
  const kind = summary.metadata.labels?.["projectsveltos.io/profile-name"] === undefined ? "ClusterProfile" : "Profile";
  const spec = valueAt(summary, "spec.clusterProfileSpec");
  return {
    spec: specDigest(spec, kind),
    templateResources: templateResourcesOf(spec, kind),
    cluster: `${valueAt(summary, "spec.clusterNamespace")}/${valueAt(summary, "spec.clusterName")}`,
    suspended: valueAt(summary, "status.reconciliationSuspended") === true,
    features: Object.fromEntries(features),
    releases: [...new Set(releases)],
    messages: quoteAll(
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

export function configurationFacts(configuration: KubeObject): ConfigurationFacts {
  const sections = [
    ...listAt(configuration, "status.clusterProfileResources"),
    ...listAt(configuration, "status.profileResources"),
  ];
  const profiles = sections.map(({ clusterProfileName, profileName, Features }) => [
    clusterProfileName ? `ClusterProfile/${clusterProfileName}` : `Profile/${profileName}`,
    objectsIn(Features)
      .flatMap(({ resources }) => objectsIn(resources))
      .map(({ group, version, kind, namespace, name, deploymentType }) => ({
        apiVersion: group ? `${group}/${version}` : version,
        ...{ kind, namespace: namespace || undefined, name },
        local: deploymentType === "Local" || undefined,
      })),
  ]);
  return { profiles: Object.fromEntries(profiles) };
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
  const unwatched = listed
    .filter((entry) => !entry.ignoreForConfigurationDrift)
    .map(keyOf)
    .filter((key) => !watched.has(key));
  // Only the agent adds the finalizer, or begins a status.
  const isSeen = report.status !== undefined || stringsIn(report.metadata.finalizers).includes(AGENT_FINALIZER);
  return {
    summary: `${annotation("namespace")}/${annotation("name")}`,
    listed: listed.length,
    unwatched,
    answered: watched.size > 0 || (isSeen && unwatched.length === 0),
    changed: (Object.keys(DRIFT_FIELDS) as Feature[]).filter(
      (feature) => valueAt(report, ["status", DRIFT_FIELDS[feature].flag]) === true,
    ),
  };
}

/** Without the namespace, which Sveltos's lists may leave out. */
export function driftKey(ref: ObjectRef): string {
  return `${kindKey(ref)}/${ref.name}`;
}

function listAt(object: KubeObject, path: string): JsonObject[] {
  return objectsIn(valueAt(object, path));
}

function shortHash(base64: string | undefined): string | undefined {
  return base64 ? Buffer.from(base64, "base64").toString("hex").slice(0, 16) : undefined;
}
