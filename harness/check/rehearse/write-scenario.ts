import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, parse } from "node:path";
import { stringify } from "yaml";
import { writing } from "../../runner/run-directory.ts";
import { mapStrings, stringsIn } from "../../util/json.ts";
import type { Batch } from "./batches.ts";
import { SERVED } from "./served.ts";

/** One file for each batch. The base's files are in no checkout, so all charts and sources are copied beside it. */
export function writeScenarios(batches: Batch[], file: string, scratch: string): string[] {
  const { dir, name, ext } = parse(file);
  return batches.map(({ scenario: { value }, plan }, index) => {
    const path = index === 0 ? file : join(dir, `${name}-${index + 1}${ext}`);
    const copies = plan.charts.map((chart) => `${name}-charts/${chart.name}-${chart.version}`);
    writing(path, () => {
      mkdirSync(dirname(path), { recursive: true });
      for (const [at, directory] of stringsIn(value.charts).entries())
        cpSync(directory, join(dir, copies[at] ?? ""), { recursive: true, dereference: true });
      const served = join(scratch, SERVED);
      if (plan.trees) cpSync(served, join(dir, `${name}-${SERVED}`), { recursive: true });
      const steps = mapStrings(value.steps ?? [], (text) =>
        text.startsWith(served) ? `${name}-${SERVED}${text.slice(served.length)}` : text,
      );
      const scenario = { ...value, ...(copies.length > 0 && { charts: copies }), steps };
      // It holds the repository's Secrets, as they are.
      writeFileSync(path, stringify(scenario, { compat: "yaml-1.1", aliasDuplicateObjects: false, lineWidth: 0 }), {
        mode: 0o600,
      });
    });
    return path;
  });
}
