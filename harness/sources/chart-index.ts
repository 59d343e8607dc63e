import { parseChartYaml } from "../artifacts/chart.ts";
import { isJsonObject, type JsonObject, jsonOf, objectsIn, textOf } from "../util/json.ts";

export interface IndexEntry {
  version: string;
  url: string | undefined;
  /** Bare hex, where the index gives one. */
  sha256: string | undefined;
}

/** The versions of one chart in a Helm repository's index. Undefined if the text is no index. */
export function chartVersionsIn(index: string, chart: string): IndexEntry[] | undefined {
  const entries = entriesOf(jsonOf(index)) ?? entriesOf(yamlOf(excerpt(index, chart))) ?? entriesOf(yamlOf(index));
  if (!entries) return undefined;
  return objectsIn(Object.hasOwn(entries, chart) ? entries[chart] : undefined).map(({ version, urls, digest }) => ({
    version: textOf(version) ?? "",
    url: Array.isArray(urls) ? textOf(urls[0]) : undefined,
    sha256: /^(?:sha256:)?([0-9a-f]{64})$/.exec(textOf(digest) ?? "")?.[1],
  }));
}

/** Public indexes run to tens of megabytes. In the layout that Helm writes, one chart's lines can be parsed alone. */
function excerpt(index: string, chart: string): string {
  const entries = index.search(/^entries:\n {2}[^\s#-]/m);
  const start = entries < 0 ? -1 : index.indexOf(`\n  ${chart}:\n`, entries);
  if (start < 0) return "";
  const body = start + chart.length + 5;
  const length = index.slice(body).search(/^ {0,2}[^\s#-]/m);
  return `entries:${index.slice(start, length < 0 ? undefined : body + length)}`;
}

function yamlOf(text: string): unknown {
  try {
    return parseChartYaml(text);
  } catch {
    return undefined;
  }
}

function entriesOf(index: unknown): JsonObject | undefined {
  return isJsonObject(index) && isJsonObject(index.entries) ? index.entries : undefined;
}
