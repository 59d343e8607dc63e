import { readFile } from "node:fs/promises";
import { dirname, join, relative, sep } from "node:path";
import { archiveOfChart } from "../artifacts/chart.ts";
import { parseDocuments, type SourceDocument } from "../files/documents.ts";
import type { ClusterSpec, SourceRequest } from "../plan/fleet.ts";
import type { Plan } from "../plan/plan.ts";
import { makePlan } from "../scenario/make-plan.ts";
import { isAskedFor } from "../scenario/manifests/placeholders.ts";
import { entriesOf } from "../scenario/revisions/embedded-yaml.ts";
import { bareSource } from "../scenario/revisions/supplies.ts";
import type { FetchedSource } from "../sources/fetch.ts";
import { sourcesOf } from "../sources/requests.ts";
import type { LocalSource } from "../steps/fields/common.ts";
import { RANGE_FAULT } from "../sveltos/errors.ts";
import type { VersionName } from "../sveltos/versions.ts";
import { InputError } from "../util/errors.ts";
import { type Json, stringsIn } from "../util/json.ts";
import type { RenderEntry } from "./deployed.ts";
import { fleetFor } from "./fleet.ts";
import { type ChartDirectory, chartDirectories, chartNameOf, directoryFor } from "./local-charts.ts";
import { nodePoolsAskedIn } from "./node-pools.ts";
import { managementClusters, refuseObstacles } from "./obstacles.ts";
import { readPlaceholders } from "./placeholders.ts";
import { type Profile, type ProfileFile, readProfileFile, rootsOf } from "./profiles.ts";
import type { Render, Rendering } from "./render-chart.ts";
import { freshName, type Rollout, rolloutsFor } from "./rollouts.ts";
import { type Outline, scenarioText } from "./scenario-text.ts";
import { survey } from "./survey.ts";

export interface DraftOptions {
  /** Turns the default path of the scenario into the one to use. */
  place(suggested: string): string;
  charts: string[];
  placeholders?: string[];
  sveltosVersion?: VersionName | undefined;
  /** Chooses the sources that serve local files. */
  localSources?(input: ProfileFile, clusters: ClusterSpec[], scenarioFile: string): Promise<LocalSource[]>;
  /** Gets the external charts. It is called once, and only when the rest of the scenario is sound. */
  fetch(requests: SourceRequest[], scenarioFile: string): Promise<FetchedSource[]>;
  render: Render;
}

export type DraftScenario = { file: string; text: string; outline: Outline };

const MAX_EXPECTED = 10;
const REMEDIES = {
  "no-inline-credential": "Move it to a Secret",
  "chart-version-pinned": RANGE_FAULT,
};

/** A scenario for the profiles of a file. It has been planned, but not written. */
export async function draftScenario(profileFile: string, options: DraftOptions): Promise<DraftScenario> {
  const written = readProfileFile(profileFile);
  const standIns = readPlaceholders(options.placeholders ?? [], [...written.profiles, ...written.others]);
  const input = { ...written, others: [...written.others, ...standIns] };
  const fleet = fleetFor(input);
  for (const cluster of managementClusters(input, fleet.clusters)) cluster.management = true;
  const texts = [
    ...input.profiles.flatMap(({ spec }) => stringsIn(spec as Json)),
    ...input.others
      .filter(({ object }) => object.kind === "ConfigMap")
      .flatMap(entriesOf)
      .map(({ text }) => text),
  ];
  const nodePools = nodePoolsAskedIn(texts);
  if (nodePools.length > 0) for (const cluster of fleet.clusters) cluster.nodePools = nodePools;
  const name = freshName((rootsOf(input.profiles)[0] as Profile).name);
  const file = options.place(join("scenarios", `${name}.yaml`));
  const fromScenario = (path: string): string => relative(dirname(file), path).split(sep).join("/") || ".";
  const local = (await options.localSources?.(input, fleet.clusters, file)) ?? [];
  const served = local.flatMap((one) => ("url" in one ? [] : bareSource(one, { file: profileFile })));
  const directories = chartDirectories(profileFile, input.profiles, options.charts);
  refuseObstacles({ ...input, others: [...input.others, ...served] }, fleet.clusters, directories);

  const rollouts = rolloutsFor(input, fleet, fromScenario(profileFile), directories);
  const charts = directories.map(({ directory }) => fromScenario(directory));
  const bare: Outline = {
    ...{
      name,
      sveltosVersion: options.sveltosVersion,
      clusters: fleet.clusters,
      charts,
      rollouts,
      drifts: [],
      notes: [],
    },
    sources: local.map((one) =>
      "url" in one ? { ...one, file: fromScenario(one.file) } : { ...one, directory: fromScenario(one.directory) },
    ),
    placeholders: (options.placeholders ?? []).map((word) => (isAskedFor(word) ? word : fromScenario(word))),
  };
  const plan = await planOf(bare, file);
  const waivers = waiveChecks(rollouts, plan);
  const sources = await options.fetch(sourcesOf(plan), file);
  const { drifts, cautions, templated } = await survey(
    input,
    fleet.clusters,
    entryRenderer(directories, sources, options.render),
  );
  for (const { profile, body } of rollouts) {
    const expected = templated(profile, body.reaches as string[]).slice(0, MAX_EXPECTED);
    if (expected.length > 0) body.expect = expected;
  }
  const outline = { ...bare, drifts, notes: [...waivers, ...fleetNotes(fleet.clusters), ...cautions] };
  await planOf(outline, file);
  return { file, text: scenarioText(outline, file), outline };
}

async function planOf(outline: Outline, file: string): Promise<Plan> {
  const [document] = parseDocuments(scenarioText(outline, file), file) as [SourceDocument];
  // The scenario is not on disk yet, so what is wrong with it is wrong with the profile.
  const { placeOf } = (outline.rollouts.at(-1) as Rollout).profile;
  const { plan, warnings } = await makePlan({ value: document.value, placeOf: () => placeOf([]) }, file);
  if (warnings.length > 0) throw new InputError(warnings.join("\n"));
  return plan;
}

/** The checks are advice, and a first scenario should pass; the note keeps each waiver in sight. */
function waiveChecks(rollouts: Rollout[], { revisions }: Plan): string[] {
  const notes = rollouts.flatMap(({ body }, index) =>
    (revisions[index]?.checks ?? []).flatMap(({ name, problems }) => {
      if (problems.length === 0 || (name !== "no-inline-credential" && name !== "chart-version-pinned")) return [];
      body.approval.waive = [...(body.approval.waive ?? []), name];
      return problems.map((problem) => `${problem}, so the approvals waive ${name}. ${REMEDIES[name]}`);
    }),
  );
  return [...new Set(notes)];
}

function fleetNotes(clusters: ClusterSpec[]): string[] {
  const isMadeUp = clusters.some((one) => one.annotations ?? one.spec ?? one.infrastructure ?? one.controlPlane);
  return [
    ...(isMadeUp ? ["The values that templates read of the clusters are made up. Put your own in"] : []),
    ...(clusters[0]?.nodePools ? ["The clusters have the nodes that pods ask for, as `nodePools`. Yours may not"] : []),
    ...(clusters.some(({ management }) => management)
      ? ["Sveltos's own objects are deployed, but nothing acts on them. To prove what they do, run init on those"]
      : []),
  ];
}

/** Clusters with the same values share one rendering. */
function entryRenderer(directories: ChartDirectory[], sources: FetchedSource[], render: Render): RenderEntry {
  const renderings = new Map<string, Rendering>();
  return async (entry, values) => {
    const local = directoryFor(entry, directories)?.chart;
    const source = sources.find(
      ({ request }) =>
        request.kind === "chart" &&
        request.name === chartNameOf(entry) &&
        request.version === entry.chartVersion &&
        entry.repositoryURL.startsWith(request.repository),
    );
    const archive = local ? await archiveOfChart(local) : source && (await readFile(source.path));
    if (!archive) return { failure: "the chart was not fetched" };
    const key = JSON.stringify([entry, values]);
    const rendering = renderings.get(key) ?? (await render(entry, archive, values));
    renderings.set(key, rendering);
    return rendering;
  };
}
