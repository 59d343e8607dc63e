import { basename } from "node:path";
import { scenarioFiles } from "../harness/cli/inputs.ts";
import { packagePath } from "../harness/util/package-root.ts";
import { fleetproof } from "./command.ts";
import { printTable, seconds, timed } from "./figures.ts";

const KNOWN_FAULTS = packagePath("scenarios/known-faults");

/** Every shipped scenario but the large one, less those that need something from outside. */
export async function measureSideBySide(out: string): Promise<void> {
  const files = scenarioFiles([packagePath("scenarios"), KNOWN_FAULTS]).filter(
    (file) => !basename(file).startsWith("kyverno"),
  );
  for (const [title, extra] of Object.entries({ "Side by side": [], "One after another": ["--jobs", "1"] })) {
    const args = ["run", ...files, "--skip-unavailable", "--out", out, "--json", ...extra];
    const { ms, result } = await timed(() => fleetproof(args));
    const summaries = JSON.parse(result.stdout) as {
      file: string;
      scenario: string;
      outcome: string;
      durationMs: number;
    }[];
    const runs = summaries.filter(({ outcome }) => outcome !== "skipped");
    const rows = runs.map(({ scenario, outcome, durationMs }) => [scenario, outcome, seconds(durationMs)]);
    printTable(title, ["Scenario", "Verdict", "Time"], [...rows, ["Whole process", "", seconds(ms)]]);
    if (runs.some(({ file, outcome }) => outcome !== (file.startsWith(KNOWN_FAULTS) ? "fail" : "pass")))
      throw new Error(`A scenario had another verdict than it should:\n${result.stderr}`);
  }
}
