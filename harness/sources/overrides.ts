import { packArchive } from "../artifacts/archive.ts";
import { blobArtifact, bundleOf } from "../artifacts/artifact.ts";
import { archiveOfChart, readChartArchive } from "../artifacts/chart.ts";
import { isAllowedBy } from "../artifacts/chart-version.ts";
import { readChart } from "../artifacts/read-chart.ts";
import { allFilesOf, listDirectory } from "../artifacts/source-files.ts";
import { isDirectory, readBytes } from "../files/text.ts";
import type { SourceRequest } from "../plan/fleet.ts";
import { InputError, messageOf } from "../util/errors.ts";
import { addressOf, type ChartRequest, isFluxOrigin, isRange, isVersion } from "./identity.ts";

/** A misspelt `--source` must not leave the user believing that their copy was tested. */
export function refuseUnusedOverrides(requests: SourceRequest[], overrides: Record<string, string>): void {
  const unused = Object.keys(overrides).find((name) => !requests.some((request) => answersTo(request, name)));
  if (unused === undefined) return;
  const names = [...new Set(requests.map(({ name }) => name))];
  const known = names.length > 0 ? `The run's sources are: ${names.join(", ")}.` : "The run has no external source.";
  throw new InputError(`--source ${unused}: nothing needs a source of that name. ${known}`);
}

/** The bytes that `--source` supplies. A chart stands in for the requests of its own version only. */
export async function readOverrides(
  requests: SourceRequest[],
  overrides: Record<string, string>,
): Promise<Map<SourceRequest, Buffer>> {
  const copies = new Map<SourceRequest, Buffer>();
  for (const [name, path] of Object.entries(overrides)) {
    const named = requests.filter((request) => answersTo(request, name));
    const charts = named.filter((request) => request.kind === "chart");
    if (named.length === 0) continue;
    // A chart and a provider's file may share a name, as argocd does; the chart is the user's own choice.
    const { bytes, serves } = charts.length > 0 ? await readCopy(path, charts) : await readFiles(path, named);
    for (const request of serves) {
      if (copies.has(request)) throw new InputError(`Two --source options supply ${request.name}. Remove one.`);
      copies.set(request, bytes);
    }
  }
  return copies;
}

/** `NAME@VERSION` tells apart the copies of a chart that a scenario upgrades, and its URL a file from its namesakes. */
export function answersTo(request: SourceRequest, name: string): boolean {
  return (
    name === request.name || name === (request.kind === "chart" ? `${request.name}@${request.version}` : request.url)
  );
}

/** A directory for a Flux source, and a file for anything else. */
async function readFiles(path: string, serves: SourceRequest[]): Promise<{ bytes: Buffer; serves: SourceRequest[] }> {
  if (serves.every(isFluxOrigin)) return { bytes: await packArchive(allFilesOf(listDirectory(path))), serves };
  const addresses = [...new Set(serves.map(addressOf))];
  if (addresses.length > 1)
    throw new InputError(`--source fits ${addresses.join(" and ")}; name one by its URL`, { file: path });
  const bytes = readBytes(path);
  return { bytes: addresses[0]?.startsWith("oci:") ? await bundleOf(blobArtifact(bytes)) : bytes, serves };
}

async function readCopy(file: string, charts: ChartRequest[]): Promise<{ bytes: Buffer; serves: ChartRequest[] }> {
  const bytes = isDirectory(file) ? await archiveOfChart(readChart(file)) : readBytes(file);
  const { name, version } = await readChartArchive(bytes).catch((error: unknown) => {
    const fix = "give a .tgz from `helm package`, or the chart's directory";
    throw new InputError(`this is not a packaged chart (${messageOf(error)}); ${fix}`, { file });
  });
  const serves = charts.filter(
    (chart) =>
      chart.chart.split("/").at(-1) === name &&
      (isVersion(version, chart.version) || (isRange(chart) && isAllowedBy(chart.version, version))),
  );
  if (serves.length > 0) return { bytes, serves };
  const wanted = charts.map((chart) => `${chart.chart} ${chart.version}`).join(" or ");
  throw new InputError(`this is the chart ${name} ${version}, but the scenario needs ${wanted}`, { file });
}
