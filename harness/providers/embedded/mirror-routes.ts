import { readFile } from "node:fs/promises";
import { type Artifact, artifactOfBundle, chartTag, packagedChartArtifact } from "../../artifacts/artifact.ts";
import { readChartArchive } from "../../artifacts/chart.ts";
import { parseRegistryAddress } from "../../clients/oci/address.ts";
import type { SourceRequest } from "../../plan/fleet.ts";
import type { FetchedSource } from "../../sources/fetch.ts";
import { isOci, repositoryOf } from "../../sources/identity.ts";
import { ociReference } from "../../sources/oci-chart.ts";
import { digestOf } from "../../util/digest.ts";
import { RigError } from "../../util/errors.ts";
import type { JsonObject } from "../../util/json.ts";

export interface Page {
  type: string;
  bytes: Buffer;
}

const JSON_TYPE = "application/json";
const BYTES_TYPE = "application/octet-stream";

/** All that the sources' origins would serve Sveltos, by URL. A registry's pages are there in both schemes. */
export async function pagesOf(sources: FetchedSource[]): Promise<Map<string, Page>> {
  const pages = new Map<string, Page>();
  const put = (url: string, type: string, bytes: Buffer): void => void pages.set(new URL(url).href, { type, bytes });
  const putJson = (url: string, value: JsonObject): void => put(url, JSON_TYPE, Buffer.from(JSON.stringify(value)));
  const indexes = new Map<string, Map<string, JsonObject[]>>();
  const tags = new Map<string, string[]>();

  const putArtifact = (request: SourceRequest, name: string, tag: string, artifact: Artifact): void => {
    for (const origin of originsOf(request)) {
      const base = `${origin}/v2/${name}`;
      tags.set(base, [...new Set([...(tags.get(base) ?? []), tag])]);
      putJson(`${origin}/v2/`, {});
      putJson(`${base}/tags/list`, { name, tags: tags.get(base) ?? [] });
      for (const reference of [tag, artifact.digest])
        put(`${base}/manifests/${reference}`, artifact.mediaType, artifact.manifest);
      for (const blob of artifact.blobs) put(`${base}/blobs/${digestOf(blob)}`, BYTES_TYPE, blob);
    }
  };

  for (const source of sources) {
    const { request } = source;
    const archive = await checkedBytes(source);
    if (request.kind === "file") {
      const url = new URL(request.url.replace(/#.*/, ""));
      const oci = url.protocol === "oci:" && ociReference(url);
      if (oci) putArtifact(request, oci.path, oci.reference ?? "latest", await artifactOfBundle(archive));
      else put(url.href, BYTES_TYPE, archive);
      continue;
    }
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
    const name = parseRegistryAddress(repositoryOf(request)).prefix + request.chart;
    putArtifact(request, name, chartTag(source.resolved ?? request.version), await packagedChartArtifact(archive));
  }
  return pages;
}

/** Where Sveltos looks for a source. The profile's `plainHTTP` picks a registry's scheme. */
export function originsOf(request: SourceRequest): string[] {
  const repository = request.kind === "chart" ? repositoryOf(request) : request.url.replace(/(?<=\/\/[^/]*)\/.*/s, "");
  if (!repository.startsWith("oci:")) return [new URL(repository).origin];
  const host = parseRegistryAddress(repository.replace(/^oci:/, "https:")).origin.slice("https://".length);
  return [`https://${host}`, `http://${host}`];
}

async function checkedBytes({ path, digest, name }: FetchedSource): Promise<Buffer> {
  const bytes = await readFile(path);
  if (digestOf(bytes) !== digest) throw new RigError(`The copy of ${name} at ${path} changed after it was checked.`);
  return bytes;
}
