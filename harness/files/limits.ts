import { MIB } from "../util/words.ts";

/** Of one file, or one text inside a file. docs/format.md states them. */
export const INPUT_LIMITS = {
  bytes: 16 * MIB,
  /** One scalar is one token, however many lines it has, and each line takes memory. */
  lines: 1_000_000,
  yamlTokens: 1_000_000,
  /** Keys and values, with aliases expanded. */
  values: 1_000_000,
  depth: 100,
} as const;

export const TOO_DEEP = `this is nested deeper than the limit of ${INPUT_LIMITS.depth} levels`;

/** Level by level, so that it needs no stack. */
export function isTooDeep(value: unknown): boolean {
  const isCollection = (one: unknown): one is object => typeof one === "object" && one !== null;
  let level = [value].filter(isCollection);
  for (let depth = 0; depth < INPUT_LIMITS.depth; depth++) level = level.flatMap(Object.values).filter(isCollection);
  return level.length > 0;
}
