import { dirname, relative, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { Document, isCollection, isScalar, visit } from "yaml";
import type { LocalSource } from "../steps/fields/common.ts";
import { packagePath } from "../util/package-root.ts";
import { type Cluster, DEFAULT_NAMESPACE } from "./fleet.ts";
import type { Rollout } from "./rollouts.ts";
import type { Drift } from "./survey.ts";

export interface Outline {
  name: string;
  sveltosVersion?: string | undefined;
  clusters: Cluster[];
  /** Directories, relative to the scenario. */
  charts: string[];
  sources: LocalSource[];
  placeholders: string[];
  rollouts: Rollout[];
  drifts: Drift[];
  notes: string[];
}

const WIDTH = 110;
const INLINE = ["labels", "approval", "reaches", "changesOnly", "remove", "target", "clusters"];

/** The scenario as commented YAML. */
export function scenarioText(outline: Outline, file: string): string {
  const { name, clusters, charts, sources, placeholders, rollouts, drifts, notes } = outline;
  const usesDefault = rollouts.every(({ profile }) => profile.object.kind !== "Profile");
  const clusterItem = ({ role, name, namespace, labels, ...registration }: Cluster): string[] =>
    item(role, {
      name,
      ...(usesDefault && namespace === DEFAULT_NAMESPACE ? {} : { namespace }),
      ...(Object.keys(labels).length > 0 ? { labels } : {}),
      ...registration,
    });
  const steps = [
    ...rollouts.map(({ comment, body }) => item(comment, { rollout: body })),
    ...drifts.map(({ comment, body, active }) => item(comment, { drift: body }, active)),
  ];
  const lines = [
    `# yaml-language-server: $schema=${schemaFrom(file)}`,
    ...commentOf("Written by `fleetproof init`, and yours to edit. `fleetproof plan` shows what it proves."),
    ...notes.flatMap((note) => commentOf(`Note: ${note}.`)),
    ...yamlOf({ apiVersion: "fleetproof/v1", kind: "Scenario", name }),
    "",
    ...(outline.sveltosVersion ? [`sveltosVersion: ${outline.sveltosVersion}`, ""] : []),
    "# The workload clusters, made afresh for each run. The management cluster is implied.",
    "clusters:",
    ...clusters.flatMap(clusterItem),
    ...(charts.length > 0 ? ["", "# Served from the fleet's own registry.", ...yamlOf({ charts })] : []),
    ...(sources.length > 0
      ? ["", "# These serve local files, and not what their URLs do.", ...yamlOf({ sources })]
      : []),
    ...(placeholders.length > 0 ? ["", "# These stand in for what is not in Git.", ...yamlOf({ placeholders })] : []),
    "",
    "# `reaches` lists the clusters whose content must change. Put your own team in `approval`.",
    "steps:",
    ...steps.flatMap((step, index) => (index === 0 ? step : ["", ...step])),
  ];
  return `${lines.join("\n")}\n`;
}

/** A relative path where the project holds the package, so that the line also works in a colleague's checkout. */
function schemaFrom(scenarioFile: string): string {
  const schema = packagePath("schemas/scenario.schema.json");
  const path = relative(dirname(scenarioFile), schema).split(sep).join("/");
  return /^(\.\.\/)*(node_modules|schemas)\/\S+$/.test(path) ? path : pathToFileURL(schema).href;
}

function item(comment: string, value: object, active = true): string[] {
  const body = yamlOf([value]).map((line) => (active ? line : `# ${line}`));
  return [...commentOf(comment), ...body].map((line) => `  ${line}`);
}

/** Splitting at all white space keeps a line break in a user's text from ending the comment. */
function commentOf(text: string): string[] {
  const lines: string[] = [];
  for (const word of text.split(/[\s\p{Cc}]+/u)) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + word.length < WIDTH) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(`# ${word}`);
  }
  return lines;
}

function yamlOf(value: object): string[] {
  const document = new Document(value, { compat: "yaml-1.1", aliasDuplicateObjects: false });
  visit(document, {
    Pair(_, { key, value }) {
      if (isScalar(key) && isCollection(value) && INLINE.includes(String(key.value))) value.flow = true;
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false }).trimEnd().split("\n");
}
