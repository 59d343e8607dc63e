import { readFile } from "node:fs/promises";
import { chartTag, packagedChartArtifact } from "../../artifacts/artifact.ts";
import { readChartArchive } from "../../artifacts/chart.ts";
import { parseRegistryAddress } from "../../clients/oci/address.ts";
import type { FetchedSource } from "../../sources/fetch.ts";
import { type ChartRequest, isOci, repositoryOf } from "../../sources/identity.ts";
import { digestOf } from "../../util/digest.ts";
import { RigError } from "../../util/errors.ts";
import type { JsonObject } from "../../util/json.ts";

export type ChartSource = FetchedSource & { request: ChartRequest };

export interface Page {
  type: string;
  bytes: Buffer;
}

const JSON_TYPE = "application/json";

export function chartsAmong(sources: FetchedSource[]): ChartSource[] {
  return sources.filter((source): source is ChartSource => source.request.kind === "chart");
}

/** All that the charts' repositories would serve Helm, by URL. A registry's pages are there in both schemes. */
export async function pagesOf(sources: ChartSource[]): Promise<Map<string, Page>> {
  const pages = new Map<string, Page>();
  const put = (url: string, type: string, bytes: Buffer): void => void pages.set(new URL(url).href, { type, bytes });
  const putJson = (url: string, value: JsonObject): void => put(url, JSON_TYPE, Buffer.from(JSON.stringify(value)));
  const indexes = new Map<string, Map<string, JsonObject[]>>();
  const tags = new Map<string, string[]>();

  for (const source of sources) {
    const { request } = source;
    const archive = await checkedBytes(source);
    if (!isOci(request)) {
      const repository = repositoryOf(request);
      const hex = source.digest.slice("sha256:".length);
      const file = `${hex}.tgz`;
      const index = indexes.get(repository) ?? new Map<string, JsonObject[]>();
      const entry = { ...(await readChartArchive(archive)), digest: hex, urls: [file] };
      indexes.set(repository, index.set(request.chart, [...(index.get(request.chart) ?? []), entry]));
      put(`${repository}/${file}`, "application/gzip", archive);
      // Helm reads JSON as YAML.
      putJson(`${repository}/index.yaml`, { apiVersion: "v1", entries: Object.fromEntries(index) });
      continue;
    }
    const { digest, manifest, mediaType, blobs } = await packagedChartArtifact(archive);
    const name = parseRegistryAddress(repositoryOf(request)).prefix + request.chart;
    for (const origin of originsOf(request)) {
      const base = `${origin}/v2/${name}`;
      tags.set(base, [...(tags.get(base) ?? []), chartTag(request.version)]);
      putJson(`${origin}/v2/`, {});
      putJson(`${base}/tags/list`, { name, tags: tags.get(base) ?? [] });
      for (const reference of [chartTag(request.version), digest])
        put(`${base}/manifests/${reference}`, mediaType, manifest);
      for (const blob of blobs) put(`${base}/blobs/${digestOf(blob)}`, "application/octet-stream", blob);
    }
  }
  return pages;
}

/** Where Helm looks for a chart. The profile's `plainHTTP` picks a registry's scheme. */
export function originsOf(request: ChartRequest): string[] {
  const repository = repositoryOf(request);
  if (!isOci(request)) return [new URL(repository).origin];
  const host = parseRegistryAddress(repository.replace(/^oci:/, "https:")).origin.slice("https://".length);
  return [`https://${host}`, `http://${host}`];
}

async function checkedBytes({ path, digest, name }: FetchedSource): Promise<Buffer> {
  const bytes = await readFile(path);
  if (digestOf(bytes) !== digest) throw new RigError(`The copy of ${name} at ${path} changed after it was checked.`);
  return bytes;
}
