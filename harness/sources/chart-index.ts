import { parseChartYaml } from "../artifacts/chart.ts";
import { isJsonObject, type JsonObject, jsonOf, objectsIn, textOf } from "../util/json.ts";

export interface IndexEntry {
  version: string;
  url: string | undefined;
  /** Bare hex, where the index gives one. */
  sha256: string | undefined;
}

/** A key that means what it spells, in quotes or not. */
const NAME = /^ *(["']?)(\w[\w./+-]*)\1:(?:\s|$)/;

/** The versions of one chart in a Helm repository's index. Undefined if the text is no index. */
export function chartVersionsIn(index: string, chart: string): IndexEntry[] | undefined {
  const entries =
    entriesOf(jsonOf(index)) ?? entriesOf(yamlOf(excerpt(index, chart) ?? "")) ?? entriesOf(yamlOf(index));
  if (!entries) return undefined;
  return objectsIn(Object.hasOwn(entries, chart) ? entries[chart] : undefined).map(({ version, urls, digest }) => ({
    version: textOf(version) ?? "",
    url: Array.isArray(urls) ? textOf(urls[0]) : undefined,
    sha256: /^(?:sha256:)?([0-9a-f]{64})$/.exec(textOf(digest) ?? "")?.[1],
  }));
}

/**
 * Public indexes run to tens of megabytes, which take a YAML parser many seconds. In block style, one chart's lines can
 * be parsed alone, and its absence seen from the names. Undefined for any other layout.
 */
function excerpt(index: string, chart: string): string | undefined {
  const head = /^entries:[ \t]*(?:#.*)?\r?\n(?:[ \t]*(?:#.*)?\r?\n)*(?=( +)[^\s#])/m.exec(index);
  const indent = head?.[1];
  if (!head || !indent) return undefined;
  // Each line that starts a chart, or ends the entries.
  const boundaries = new RegExp(`(?<=\\n) {0,${indent.length}}(?![\\s#]|-\\s).+`, "g");
  boundaries.lastIndex = head.index + head[0].length;
  let start: number | undefined;
  let allNamed = true;
  for (const { 0: line, index: at } of index.matchAll(boundaries)) {
    if (start !== undefined) return `entries:\n${index.slice(start, at)}`;
    if (!line.startsWith(indent)) continue;
    const name = NAME.exec(line)?.[2];
    if (name === chart) start = at;
    allNamed &&= name !== undefined;
  }
  if (start !== undefined) return `entries:\n${index.slice(start)}`;
  return allNamed ? "entries: {}" : undefined;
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
