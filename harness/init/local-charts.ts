import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import type { LocalChart } from "../artifacts/chart.ts";
import { readChart } from "../artifacts/read-chart.ts";
import { LOCAL_REPOSITORY } from "../scenario/revisions/helm-releases.ts";
import type { ProfileSpec } from "../sveltos/profile-schema.ts";
import { InputError } from "../util/errors.ts";
import type { JsonObject } from "../util/json.ts";
import type { Profile } from "./profiles.ts";

export type HelmEntry = NonNullable<ProfileSpec["helmCharts"]>[number];
export type ChartFolder = { folder: string; chart: LocalChart };

/** The folders given, and those near the profile for the charts that only a folder can supply. */
export function chartFolders(profileFile: string, profiles: Profile[], given: string[]): ChartFolder[] {
  const folders = [...new Set(given)].map((folder) => ({ folder, chart: readChart(folder) }));
  const entries = profiles.flatMap(({ spec }) => spec.helmCharts ?? []);
  for (const { folder, chart } of folders) {
    if (entries.some((entry) => isChartOf(entry, chart))) continue;
    const installed = entries.map((entry) => `${chartNameOf(entry)} ${entry.chartVersion}`).join(", ") || "no chart";
    throw new InputError(`this is ${chart.name} ${chart.version}, but the profile installs ${installed}`, {
      file: folder,
    });
  }
  for (const profile of profiles) {
    for (const [index, entry] of (profile.spec.helmCharts ?? []).entries()) {
      if (!isLocal(entry) || folderFor(entry, folders)) continue;
      const near = folderFor(entry, foldersNear(profileFile, chartNameOf(entry)));
      if (!near) {
        const cause = `the chart ${chartNameOf(entry)} ${entry.chartVersion} is missing; give its folder with --chart`;
        throw new InputError(cause, profile.placeOf(["spec", "helmCharts", index, "chartName"]));
      }
      folders.push(near);
    }
  }
  return folders;
}

export function folderFor(entry: HelmEntry, folders: ChartFolder[]): ChartFolder | undefined {
  return folders.find(({ chart }) => isChartOf(entry, chart));
}

/** The fields to set so that a profile takes the given charts from the fleet's registry, not from their own. */
export function redirectsOf({ spec }: Profile, folders: ChartFolder[]): JsonObject {
  const fields = (spec.helmCharts ?? []).flatMap((entry, index) => {
    const chart = folderFor(entry, folders)?.chart;
    if (!chart || isLocal(entry)) return [];
    const local = {
      repositoryURL: LOCAL_REPOSITORY,
      chartName: chart.name,
      chartVersion: chart.version,
      registryCredentialsConfig: { plainHTTP: true },
    };
    return Object.entries(local).map(([field, value]) => [`spec.helmCharts[${index}].${field}`, value]);
  });
  return Object.fromEntries(fields);
}

export function chartNameOf({ chartName = "" }: HelmEntry): string {
  return chartName.slice(chartName.lastIndexOf("/") + 1);
}

function foldersNear(profileFile: string, name: string): ChartFolder[] {
  return [".", "charts", "..", "../charts"]
    .map((place) => join(dirname(profileFile), place, name))
    .filter((folder) => existsSync(join(folder, "Chart.yaml")))
    .map((folder) => ({ folder, chart: readChart(folder) }));
}

function isChartOf(entry: HelmEntry, { name, version }: LocalChart): boolean {
  return chartNameOf(entry) === name && entry.chartVersion?.replace(/^v/, "") === version.replace(/^v/, "");
}

function isLocal({ repositoryURL }: HelmEntry): boolean {
  return repositoryURL.replace(/\/+$/, "") === LOCAL_REPOSITORY;
}
