import { readFile } from "node:fs/promises";
import { dirname, join, relative, sep } from "node:path";
import { archiveOfChart } from "../artifacts/chart.ts";
import { parseDocuments, type SourceDocument } from "../files/documents.ts";
import type { SourceRequest } from "../plan/fleet.ts";
import type { Plan } from "../plan/plan.ts";
import { makePlan } from "../scenario/make-plan.ts";
import type { FetchedSource } from "../sources/fetch.ts";
import { sourcesOf } from "../sources/requests.ts";
import { InputError } from "../util/errors.ts";
import type { RenderEntry } from "./deployed.ts";
import { fleetFor } from "./fleet.ts";
import { type ChartDirectory, chartDirectories, chartNameOf, directoryFor } from "./local-charts.ts";
import { refuseObstacles } from "./obstacles.ts";
import { type Profile, readProfileFile, rootsOf } from "./profiles.ts";
import type { Render, Rendering } from "./render-chart.ts";
import { freshName, type Rollout, rolloutsFor } from "./rollouts.ts";
import { type Outline, scenarioText } from "./scenario-text.ts";
import { survey } from "./survey.ts";

export interface DraftOptions {
  /** Turns the default path of the scenario into the one to use. */
  place(suggested: string): string;
  charts: string[];
  /** Gets the external charts. It is called once, and only when the rest of the scenario is sound. */
  fetch(requests: SourceRequest[], scenarioFile: string): Promise<FetchedSource[]>;
  render: Render;
}

export type DraftScenario = { file: string; text: string; outline: Outline };

const MAX_EXPECTED = 10;

/** A scenario for the profiles of a file. It has been planned, but not written. */
export async function draftScenario(profileFile: string, options: DraftOptions): Promise<DraftScenario> {
  const input = readProfileFile(profileFile);
  const fleet = fleetFor(input);
  refuseObstacles(input, fleet.clusters);
  const directories = chartDirectories(profileFile, input.profiles, options.charts);
  const name = freshName((rootsOf(input.profiles)[0] as Profile).name);
  const file = options.place(join("scenarios", `${name}.yaml`));
  const fromScenario = (path: string): string => relative(dirname(file), path).split(sep).join("/") || ".";

  const rollouts = rolloutsFor(input.profiles, fleet, fromScenario(profileFile), directories);
  const charts = directories.map(({ directory }) => fromScenario(directory));
  const bare: Outline = { name, clusters: fleet.clusters, charts, rollouts, drifts: [], notes: [] };
  const plan = await planOf(bare, file);
  const waivers = waiveCredentialCheck(rollouts, plan);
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
  const outline = { ...bare, drifts, notes: [...waivers, ...cautions] };
  await planOf(outline, file);
  return { file, text: scenarioText(outline, file), outline };
}

async function planOf(outline: Outline, file: string): Promise<Plan> {
  const [document] = parseDocuments(scenarioText(outline, file), file) as [SourceDocument];
  // The scenario is not on disk yet, so what is wrong with it is wrong with the profile.
  const { placeOf } = (outline.rollouts.at(-1) as Rollout).profile;
  const { plan, warnings } = await makePlan({ value: document.value, placeOf: () => placeOf([]) }, file);
  if (warnings.length > 0) throw new InputError(warnings.join("\n"));
  for (const [index, { checks }] of plan.revisions.entries()) {
    const [problem] = checks.find(({ name }) => name === "chart-version-pinned")?.problems ?? [];
    const place = outline.rollouts[index]?.profile.placeOf(["spec", "helmCharts"]);
    if (problem) throw new InputError(`${problem}; write the version to prove, such as 1.2.3`, place);
  }
  return plan;
}

/** The check is advice, and a first scenario should pass; the note keeps the waiver in sight. */
function waiveCredentialCheck(rollouts: Rollout[], { revisions }: Plan): string[] {
  const notes = rollouts.flatMap(({ body }, index) => {
    const problems = revisions[index]?.checks.find(({ name }) => name === "no-inline-credential")?.problems ?? [];
    if (problems.length > 0) body.approval.waive = ["no-inline-credential"];
    return problems.map((problem) => `${problem}, so the approvals waive no-inline-credential. Move it to a Secret`);
  });
  return [...new Set(notes)];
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
