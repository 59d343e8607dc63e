import { readChart } from "../artifacts/read-chart.ts";
import type { SourceDocument } from "../files/documents.ts";
import { hashSecret, hashSecrets, type Secrets } from "../kube/secrets.ts";
import { DELIVERIES } from "../plan/delivery.ts";
import { type ProviderName, traitsOf } from "../plan/fleet.ts";
import type { Plan } from "../plan/plan.ts";
import type { OfferedApprovals } from "../plan/step-kinds.ts";
import { declareClusters } from "../steps/model/clusters.ts";
import { DEFAULT_VERSION, type VersionName } from "../sveltos/versions.ts";
import { type JsonObject, mapStrings } from "../util/json.ts";
import { Redactor } from "../util/redactor.ts";
import { readApprovals } from "./approval-files.ts";
import { resizeFleet } from "./fleet-size.ts";
import { ScenarioPlanner } from "./planner.ts";
import { profileNamespace } from "./revisions/drafts.ts";
import { excusePrerequisites } from "./revisions/policy-checks.ts";
import { learnSecrets } from "./secrets/learn.ts";
import { sealPlan } from "./secrets/seal-plan.ts";
import { refuseUnverifiable } from "./size.ts";
import { planSteps } from "./steps.ts";

/** What the command line may vary. */
export interface PlanOptions {
  /** As `--fleet-size`. */
  fleetSize?: number;
  /** As `--kubernetes-version`. */
  kubernetesVersion?: string;
  /** As `--sveltos-version`. */
  sveltosVersion?: VersionName;
  /** As `--provider`. Existing clusters have a Sveltos of their own, whose version the plan cannot know. */
  provider?: ProviderName;
  /** As `--delivery`. */
  delivery?: Plan["delivery"];
}

export interface Planned {
  plan: Plan;
  /** The values that the plan has only as hashes. */
  secrets: Secrets;
  approvals: OfferedApprovals;
  /** Signs that the run will fail, each with its place. */
  warnings: string[];
}

/** Reads every file that a scenario names, and works out all that its run must show. */
export async function makePlan(document: SourceDocument, file: string, options: PlanOptions = {}): Promise<Planned> {
  let planner: ScenarioPlanner | undefined;
  try {
    planner = new ScenarioPlanner(document, file);
    return await planWith(planner, file, options);
  } catch (error) {
    const drafts = [...(planner?.drafts.values() ?? [])].flatMap(({ profile, others }) => [profile, ...others]);
    const read = [document.value, ...drafts.map(({ object }) => object)];
    throw new Redactor(learnSecrets(read, new Map()).credentials).redactError(error);
  }
}

async function planWith(planner: ScenarioPlanner, file: string, options: PlanOptions): Promise<Planned> {
  const { scenario } = planner;
  const {
    fleetSize,
    kubernetesVersion = scenario.kubernetesVersion,
    sveltosVersion = scenario.sveltosVersion,
    delivery = scenario.delivery ?? "direct",
  } = options;
  planner.sveltosVersion =
    sveltosVersion ?? (traitsOf(options.provider)?.usesExistingClusters ? undefined : DEFAULT_VERSION);
  for (const capability of scenario.requires ?? []) planner.requires.add(capability);
  planner.delivery = delivery;
  for (const capability of DELIVERIES[delivery].requires) planner.requires.add(capability);
  if (kubernetesVersion) planner.requires.add("kubernetes-versions");
  if (scenario.runPods) planner.requires.add("node-files");
  readCharts(planner);
  planner.supplies.serve(scenario.sources, []);
  planner.readPlaceholders();
  const declared = fleetSize === undefined ? scenario.clusters : resizeFleet(scenario.clusters, fleetSize, file);
  planner.namespace = profileNamespace(planner) ?? planner.namespace;
  const clusters = declared.flatMap((cluster, index) => declareClusters(planner, cluster, ["clusters", index]));
  await planSteps(planner);
  excusePrerequisites(planner.revisions);
  planner.supplies.refuseUnused();
  const { trees, placeholdersUsed } = planner.supplies;

  const plan: Plan = {
    apiVersion: "fleetproof/v1",
    kind: "Plan",
    name: scenario.name,
    description: scenario.description,
    delivery,
    kubernetesVersion,
    sveltosVersion,
    fleetSize,
    clusters,
    laterClusters: planner.laterClusters,
    requires: [...planner.requires].sort(),
    runPods: scenario.runPods ?? [],
    charts: planner.charts,
    sources: planner.sources,
    trees: trees.length > 0 ? trees : undefined,
    placeholders: placeholdersUsed.size > 0 ? [...placeholdersUsed] : undefined,
    records: recordsOf(planner),
    revisions: planner.revisions,
    watches: planner.watches,
    steps: planner.steps,
  };
  // The run must judge the very plan that is stored, which has no undefined fields.
  const { plan: stored, exposed } = sealPlan(JSON.parse(JSON.stringify(plan)) as Plan, planner.secrets);
  if (exposed)
    planner.warn([], "a secret value is also a name, a label or part of a chart, so the receipt will show it");
  refuseUnverifiable(planner, stored);
  const approvals = readApprovals(planner, stored, file);
  return { plan: stored, secrets: planner.secrets, approvals, warnings: planner.warnings };
}

function readCharts(planner: ScenarioPlanner): void {
  for (const [index, directory] of (planner.scenario.charts ?? []).entries()) {
    const at = ["charts", index];
    const chart = planner.read(directory, at, (path) => readChart(path, (concern) => planner.warn(at, concern)));
    if (planner.charts.some(({ name, version }) => name === chart.name && version === chart.version)) {
      planner.refuse(at, `${chart.name} ${chart.version} is listed twice`);
    }
    planner.charts.push(chart);
    planner.requires.add("local-charts");
  }
}

function recordsOf(planner: ScenarioPlanner): Plan["records"] {
  const declared = planner.scenario.records ?? [];
  for (const [index, { name }] of declared.entries()) {
    if (declared.findIndex((other) => other.name === name) < index)
      planner.refuse(["records", index, "name"], `two records are named "${name}"`);
  }
  return [...new Set(planner.revisions.map(({ record }) => record))].map((name) => {
    const { base, variant } = declared.find((record) => record.name === name) ?? {};
    return { name, base, variant: variant && hashedVariant(variant as JsonObject, planner.secrets) };
  });
}

/** A variant's keys are paths, so some values are known to be secret only from the profile that they went into. */
function hashedVariant(variant: JsonObject, secrets: Secrets): JsonObject {
  const isSecret = (text: string): boolean => [...secrets.values()].some((secret) => secret.includes(text));
  return mapStrings(hashSecrets(variant, "variant"), (text) => (isSecret(text) ? hashSecret(text) : text));
}
