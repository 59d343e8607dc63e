import { readFileSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "../../harness/util/package-root.ts";

/** Small rollouts. Each has a `scenario.yaml` whose first comments say what is right, and the `evidence/` of a real run. */
export const CASES = packagePath("test/fixtures/verdicts");

export function caseNamed(name: string) {
  const directory = join(CASES, name);
  const file = join(directory, "scenario.yaml");
  const head = Object.fromEntries(
    [...readFileSync(file, "utf8").matchAll(/^# (\w+): (.*)$/gm)].map((match) => match.slice(1)),
  );
  return {
    directory,
    file,
    statuses: head.run.split(".")[0].split("|").map(Number),
    prints: head.prints && new RegExp(head.prints),
    secret: head.secret && new RegExp(head.secret),
    lasts: Number(head.lasts ?? 0),
  };
}

/** The claims that fail in each case that must. */
export const FAILING = {};
