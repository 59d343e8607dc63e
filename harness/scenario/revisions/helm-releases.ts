import { bytesOf, chartFingerprint } from "../../artifacts/chart.ts";
import { isChartVersion, newestAllowedBy } from "../../artifacts/chart-version.ts";
import type { ChartFingerprint, LocalChart } from "../../artifacts/local-chart.ts";
import { REGISTRY_HOST } from "../../kube/objects.ts";
import { hashSecret, hashSecrets } from "../../kube/secrets.ts";
import type { PlannedRelease } from "../../plan/plan.ts";
import { fluxChartOf } from "../../sveltos/flux.ts";
import { isTemplate } from "../../sveltos/references.ts";
import { hasAction } from "../../sveltos/templates.ts";
import { InputError, UnplannableError } from "../../util/errors.ts";
import { leavesOf, type PathSegment, valueAt } from "../../util/field-path.ts";
import { isJsonObject, type Json, type JsonObject, mapStrings, objectsIn, textOf } from "../../util/json.ts";
import type { Manifest } from "../manifests/manifests.ts";
import { embeddedDocuments, entriesOf, referenced } from "./embedded-yaml.ts";
import { fluxChart } from "./flux-chart.ts";
import type { RevisionPlanner } from "./revision-planner.ts";
import { asSveltosReads } from "./values-yaml.ts";

export const LOCAL_REPOSITORY = `oci://${REGISTRY_HOST}/charts`;
const SOURCE_FIELDS = ["repositoryURL", "chartName"] as const;
/** These may be templates. */
export const CLUSTER_FIELDS = ["chartVersion", "releaseName", "releaseNamespace"] as const;
const UNKNOWN = "fleetproof-template-value";

type ReleasePlanner = Pick<RevisionPlanner, "charts" | "sources" | "revisions" | "supplies">;

/** The releases that a profile installs, and the local charts among them. External charts go to the planner's sources. */
export function planReleases(
  planner: ReleasePlanner,
  profile: Manifest,
  others: Manifest[],
): { releases: PlannedRelease[]; charts: LocalChart[] } {
  const charts: LocalChart[] = [];
  const releases = objectsIn(valueAt(profile.object, "spec.helmCharts")).flatMap((entry, index): PlannedRelease[] => {
    const at = ["spec", "helmCharts", index];
    if (entry.helmChartAction === "Uninstall") return [];
    const inFlux = fluxChartOf(String(entry.repositoryURL));
    const source = inFlux && referenced(others, inFlux)?.object;
    const chart = inFlux
      ? fluxChart((source && planner.supplies.filesOf(source)) ?? [], inFlux.path)
      : packagedChart(planner, entry, charts, profile, at);
    const release = { name: String(entry.releaseName), namespace: String(entry.releaseNamespace) };
    const { values, valuesComplete } = plannedValues(entry, profile, others, at);
    return [
      {
        ...release,
        ...chart,
        values,
        valuesComplete: valuesComplete && !keepsEarlierValues(planner, entry, { ...release, values }),
      },
    ];
  });
  return { releases, charts };
}

/** One from a repository or a registry. The local charts that it may be are added to `charts`. */
function packagedChart(
  planner: ReleasePlanner,
  entry: JsonObject,
  charts: LocalChart[],
  profile: Manifest,
  at: PathSegment[],
): Pick<PlannedRelease, "chart" | "version" | "fingerprint"> {
  const templated = SOURCE_FIELDS.find((field) => hasAction(String(entry[field])));
  if (templated)
    throw new UnplannableError(
      `${templated} is a template, so no plan can say what to expect; write the value itself`,
      profile.placeOf([...at, templated]),
    );
  const repository = String(entry.repositoryURL).replace(/\/+$/, "");
  const path = chartPathOf(entry);
  const chart = path.slice(path.lastIndexOf("/") + 1);
  const version = String(entry.chartVersion ?? "");
  const isLocal = repository === LOCAL_REPOSITORY;
  const local = isLocal && !hasAction(version) ? localChart(planner, chart, version, profile, at) : undefined;
  if (isLocal) charts.push(...(local ? [local] : planner.charts.filter(({ name }) => name === chart)));
  else if (!hasAction(version)) needSource(planner, { name: chart, repository, chart: path, version }, profile, at);
  return { chart, version: local?.version ?? version, ...(local && { fingerprint: fingerprintOf(local) }) };
}

/** Sveltos cuts the repository's name from the start of chartName, and nowhere else. */
function chartPathOf({ chartName, repositoryName }: JsonObject): string {
  const [name, prefix] = [String(chartName ?? ""), `${repositoryName ?? ""}/`];
  return name.startsWith(prefix) ? name.slice(prefix.length) : name;
}

/** Whether the profile asks Helm to carry over values that an earlier revision set and this one does not. */
function keepsEarlierValues(
  { revisions }: ReleasePlanner,
  entry: JsonObject,
  { name, namespace, values }: Pick<PlannedRelease, "name" | "namespace" | "values">,
): boolean {
  const asks = (option: string): boolean => valueAt(entry, ["options", "upgradeOptions", option]) === true;
  if (asks("resetValues") || !(asks("reuseValues") || asks("resetThenReuseValues"))) return false;
  return revisions
    .flatMap(({ deploys }) => deploys.releases)
    .filter((earlier) => earlier.name === name && earlier.namespace === namespace)
    .some((earlier) => Object.keys(earlier.values).some((path) => !Object.hasOwn(values, path)));
}

function localChart(
  planner: ReleasePlanner,
  name: string,
  version: string,
  profile: Manifest,
  at: PathSegment[],
): LocalChart {
  const named = planner.charts.filter((chart) => chart.name === name);
  const versions = named.map((candidate) => candidate.version);
  // A range that allows none is left to the policy check, which refuses it.
  const wanted = isChartVersion(version) ? version : (newestAllowedBy(version, versions) ?? versions[0]);
  const chart = named.find((candidate) => candidate.version === wanted);
  if (chart) return chart;
  const known = planner.charts.map((candidate) => `${candidate.name} ${candidate.version}`).join(", ") || "none";
  throw new InputError(
    `the scenario's \`charts\` have no ${name} ${version}; they have ${known}`,
    profile.placeOf([...at, "chartName"]),
  );
}

function needSource(
  planner: ReleasePlanner,
  source: { name: string; repository: string; chart: string; version: string },
  profile: Manifest,
  at: PathSegment[],
): void {
  if (!/^(https?|oci):\/\//.test(source.repository)) {
    throw new InputError(
      "write an http, https or oci URL, or a Flux source as gitrepository://NAMESPACE/NAME/PATH",
      profile.placeOf([...at, "repositoryURL"]),
    );
  }
  if (/:\/\/[^/]*@/.test(source.repository)) {
    throw new InputError(
      "the URL holds a login; move it to registryCredentialsConfig",
      profile.placeOf([...at, "repositoryURL"]),
    );
  }
  const request = { kind: "chart", ...source } as const;
  if (!planner.sources.some((other) => JSON.stringify(other) === JSON.stringify(request)))
    planner.sources.push(request);
}

function fingerprintOf({ files, defaults }: LocalChart): ChartFingerprint {
  const templates = Object.entries(files).filter(([path]) => path.startsWith("templates/"));
  return chartFingerprint(
    templates.map(([path, file]) => [path, bytesOf(file)]),
    defaults,
  );
}

/**
 * Sveltos merges each `valuesFrom` over `values`: templates last, and an object's keys in order.
 * Leaves that a template fills in are left out.
 */
function plannedValues(
  entry: JsonObject,
  profile: Manifest,
  others: Manifest[],
  at: PathSegment[],
): Pick<PlannedRelease, "values" | "valuesComplete"> {
  let values: Json = {};
  let valuesComplete = true;
  const add = (text: string, holder: Manifest, path: PathSegment[], templated: boolean): void => {
    if (templated && text.includes("{{")) {
      valuesComplete = false;
      values = merged(values, literalPart(text, holder, path));
      return;
    }
    const document = valuesIn(text, holder, path);
    if (!isJsonObject(document)) throw new InputError("Helm values must be a map", holder.placeOf(path));
    values = merged(values, holder.object.kind === "Secret" ? mapStrings(document, hashSecret) : document);
  };
  add(textOf(entry.values) ?? "", profile, [...at, "values"], true);
  const holders = objectsIn(entry.valuesFrom).map((ref) => referenced(others, ref));
  // An object that the revision lacks may override any value.
  if (!holders.every((holder) => holder !== undefined)) return { values: {}, valuesComplete: false };
  for (const holder of holders.toSorted((a, b) => Number(isTemplate(a.object)) - Number(isTemplate(b.object)))) {
    const entries = entriesOf(holder).toSorted((a, b) => (String(a.path) < String(b.path) ? -1 : 1));
    for (const { path, text } of entries) add(text, holder, path, isTemplate(holder.object));
  }
  const leaves = Object.entries(leavesOf(values)).filter(([path, value]) => !`${path} ${value}`.includes(UNKNOWN));
  const hashed = leavesOf(hashSecrets(values, "values"));
  return { values: Object.fromEntries(leaves.map(([path]) => [path, hashed[path] ?? null])), valuesComplete };
}

/** Sveltos hands the values to Helm as Go reads them, `yes` and `010` too, and the release shows what that was. */
function valuesIn(text: string, holder: Manifest, path: PathSegment[]): Json {
  return embeddedDocuments(asSveltosReads(text), holder, path, { lenient: true })[0] ?? {};
}

function literalPart(template: string, holder: Manifest, path: PathSegment[]): Json {
  if (/\{\{-?\s*(if|range|with)\b/.test(template) || holder.object.kind === "Secret") return {};
  try {
    const document = valuesIn(template.replaceAll(/\{\{.*?\}\}/gs, UNKNOWN), holder, path);
    return isJsonObject(document) ? document : {};
  } catch {
    return {};
  }
}

function merged(base: Json | undefined, over: Json): Json {
  if (!isJsonObject(base) || !isJsonObject(over)) return over;
  return {
    ...base,
    ...Object.fromEntries(Object.entries(over).map(([key, value]) => [key, merged(base[key], value)])),
  };
}
