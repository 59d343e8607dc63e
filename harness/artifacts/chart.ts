import { parse } from "yaml";
import { composeDocuments } from "../files/syntax.ts";
import { digestOf, digestOfJson } from "../util/digest.ts";
import { isJsonObject, type JsonObject } from "../util/json.ts";
import { packArchive, unpackArchive } from "./archive.ts";
import type { ChartFingerprint, LocalChart } from "./local-chart.ts";

/** Tells a chart's content from the parts that Helm keeps in a release, so that other bytes at one version show. */
export function chartFingerprint(
  templates: [path: string, bytes: Uint8Array][],
  defaults?: JsonObject,
): ChartFingerprint {
  return {
    templates: digestOfJson(Object.fromEntries(templates.map(([path, bytes]) => [path, digestOf(bytes)]))),
    ...(defaults ? { defaults: digestOfJson(defaults) } : {}),
  };
}

/** What a repository says of a chart. */
export type ChartMetadata = { apiVersion: string; name: string; version: string; appVersion?: string };

/** As `helm package` lays it out: one directory, with Chart.yaml first. */
export function archiveOfChart({ name, files }: LocalChart): Promise<Buffer> {
  const order = (path: string): string => (path === "Chart.yaml" ? "" : path);
  return packArchive(
    Object.entries(files)
      .sort(([a], [b]) => (order(a) < order(b) ? -1 : 1))
      .map(([path, content]) => ({
        path: `${name}/${path}`,
        bytes: bytesOf(content),
      })),
  );
}

export function bytesOf(content: LocalChart["files"][string]): Buffer {
  return typeof content === "string" ? Buffer.from(content) : Buffer.from(content.base64, "base64");
}

/** Throws if the bytes are no packaged chart. */
export async function readChartArchive(archive: Buffer): Promise<ChartMetadata> {
  const file = (await unpackArchive(archive)).findLast(({ path }) => /^[^/]+\/Chart\.yaml$/.test(path));
  if (!file) throw new TypeError("it holds no Chart.yaml");
  const [document] = composeDocuments(file.bytes.toString("utf8"), { schema: "failsafe" });
  if (document.errors[0]) throw document.errors[0];
  const chart: unknown = document.toJS({ maxAliasCount: 10_000 });
  if (!isJsonObject(chart) || typeof chart.name !== "string" || typeof chart.version !== "string") {
    throw new TypeError("its Chart.yaml lacks a name or a version");
  }
  const { apiVersion, name, version, appVersion } = chart;
  return {
    apiVersion: typeof apiVersion === "string" ? apiVersion : "v1",
    name,
    version,
    ...(typeof appVersion === "string" ? { appVersion } : {}),
  };
}

/** Chart.yaml, or an index of them. With the failsafe schema every scalar is text, so version 1.10 stays 1.10. */
export function parseChartYaml(text: string): unknown {
  return parse(text, { schema: "failsafe", uniqueKeys: false, maxAliasCount: 10_000, logLevel: "error" });
}
