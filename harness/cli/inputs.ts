import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { isDirectory } from "../files/text.ts";
import { InputError } from "../util/errors.ts";

const SCENARIO_ENDING = /(?<!\.d|\.test|\.spec)\.(ya?ml|json|[cm]?[jt]s)$/i;
/** `init` puts a lock beside the scenario that it writes. */
const NO_SCENARIO = /^(\.|source-lock\.ya?ml$|package(-lock)?\.json$|tsconfig.*\.json$)/;

/** The files that the arguments name, each once. A directory stands for the scenarios directly in it. */
export function scenarioFiles(paths: string[]): string[] {
  if (paths.length === 0 && !isDirectory("scenarios")) {
    throw new InputError(
      "There is no scenarios/ directory here. Name a scenario, or write one with `fleetproof init PROFILE`.",
    );
  }
  const files = (paths.length > 0 ? paths : ["scenarios"]).flatMap((path) =>
    isDirectory(path) ? filesIn(path) : [path],
  );
  return [...new Map(files.map((file) => [resolve(file), file])).values()];
}

/** Deals items out in turn, so that every machine that is given the same list takes a different part of it. */
export function shardOf<Item>(items: Item[], shard: string | undefined): Item[] {
  if (shard === undefined) return items;
  const [index = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(shard)?.slice(1).map(Number) ?? [];
  if (index < 1 || index > count) throw new InputError(`--shard takes i/n, with i from 1 to n, not "${shard}"`);
  if (index > items.length)
    throw new InputError(`--shard ${shard} has nothing to run: there are only ${items.length} runs to share out`);
  return items.filter((_, position) => position % count === index - 1);
}

function filesIn(directory: string): string[] {
  const names = readdirSync(directory).filter((name) => SCENARIO_ENDING.test(name) && !NO_SCENARIO.test(name));
  const files = names
    .sort()
    .map((name) => join(directory, name))
    .filter((file) => !isDirectory(file));
  if (files.length === 0) throw new InputError("the directory holds no scenario", { file: directory });
  return files;
}
