import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { isAllowedBy, isChartVersion } from "../artifacts/chart-version.ts";
import type { LocalChart } from "../artifacts/local-chart.ts";
import { readChart } from "../artifacts/read-chart.ts";
import { LOCAL_REPOSITORY } from "../scenario/revisions/helm-releases.ts";
import { fluxChartOf } from "../sveltos/flux.ts";
import type { ProfileSpec } from "../sveltos/profile-schema.ts";
import { InputError } from "../util/errors.ts";
import type { JsonObject } from "../util/json.ts";
import type { Profile } from "./profiles.ts";

export type HelmEntry = NonNullable<ProfileSpec["helmCharts"]>[number];
export type ChartDirectory = { directory: string; chart: LocalChart };

export const SIGNATURE_FIELDS = ["signatureVerification", "provenanceVerification"] as const;

/** The directories given, and those near the profile for the charts that only a directory can supply. */
export function chartDirectories(profileFile: string, profiles: Profile[], given: string[]): ChartDirectory[] {
  const directories = [...new Set(given)].map((directory) => ({ directory, chart: readChart(directory) }));
  const entries = profiles.flatMap(({ spec }) => spec.helmCharts ?? []);
  for (const { directory, chart } of directories) {
    if (entries.some((entry) => isChartOf(entry, chart))) continue;
    const installed = entries.map((entry) => `${chartNameOf(entry)} ${entry.chartVersion}`).join(", ") || "no chart";
    throw new InputError(`this is ${chart.name} ${chart.version}, but the profile installs ${installed}`, {
      file: directory,
    });
  }
  for (const profile of profiles) {
    for (const [index, entry] of (profile.spec.helmCharts ?? []).entries()) {
      if (!isLocal(entry) || directoryFor(entry, directories)) continue;
      const near = directoryFor(entry, directoriesNear(profileFile, chartNameOf(entry)));
      if (!near) {
        const cause = `the chart ${chartNameOf(entry)} ${entry.chartVersion} is missing; give its directory with --chart`;
        throw new InputError(cause, profile.placeOf(["spec", "helmCharts", index, "chartName"]));
      }
      directories.push(near);
    }
  }
  return directories;
}

export function directoryFor(entry: HelmEntry, directories: ChartDirectory[]): ChartDirectory | undefined {
  return directories.find(({ chart }) => isChartOf(entry, chart));
}

/** The fields to set so that a profile takes the given charts from the fleet's registry, not from their own. */
export function redirectsOf({ spec }: Profile, directories: ChartDirectory[]): JsonObject {
  const fields = (spec.helmCharts ?? []).flatMap((entry, index) => {
    const chart = directoryFor(entry, directories)?.chart;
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

/** The fields that ask for a signature, which a directory does not have. */
export function signaturesOf({ spec }: Profile, directories: ChartDirectory[]): string[] {
  return (spec.helmCharts ?? []).flatMap((entry, index) =>
    SIGNATURE_FIELDS.filter((field) => entry[field] && directoryFor(entry, directories)).map(
      (field) => `spec.helmCharts[${index}].${field}`,
    ),
  );
}

export function chartNameOf({ chartName = "" }: HelmEntry): string {
  return chartName.slice(chartName.lastIndexOf("/") + 1);
}

function directoriesNear(profileFile: string, name: string): ChartDirectory[] {
  return [".", "charts", "..", "../charts"]
    .map((place) => join(dirname(profileFile), place, name))
    .filter((directory) => existsSync(join(directory, "Chart.yaml")))
    .map((directory) => ({ directory, chart: readChart(directory) }));
}

function isChartOf(entry: HelmEntry, { name, version }: LocalChart): boolean {
  const wanted = entry.chartVersion ?? "";
  const fits = isChartVersion(wanted)
    ? wanted.replace(/^v/, "") === version.replace(/^v/, "")
    : isAllowedBy(wanted, version);
  return chartNameOf(entry) === name && fits && !fluxChartOf(entry.repositoryURL);
}

function isLocal({ repositoryURL }: HelmEntry): boolean {
  return repositoryURL.replace(/\/+$/, "") === LOCAL_REPOSITORY;
}
