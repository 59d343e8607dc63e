import { posix } from "node:path";
import type { ArchiveFile } from "../../artifacts/archive.ts";
import { chartFingerprint, parseChartYaml } from "../../artifacts/chart.ts";
import { parseHelmignore } from "../../artifacts/helmignore.ts";
import { isWithin, pathFrom } from "../../artifacts/kustomization.ts";
import type { PlannedRelease } from "../../plan/plan.ts";
import { isJsonObject, textOf } from "../../util/json.ts";

type Chart = Pick<PlannedRelease, "chart" | "version" | "fingerprint" | "fromFlux">;

const UNKNOWN: Chart = { chart: "", version: "", fromFlux: true };
const BOM = Buffer.from("\ufeff");

/** The chart that Helm loads from a directory of a Flux source, if the plan has its files. Sveltos ignores `chartVersion`. */
export function fluxChart(files: ArchiveFile[], written: string): Chart {
  const directory = pathFrom(".", written);
  const own = new Map(
    files
      .filter(({ path }) => isWithin(path, directory))
      .map(({ path, bytes }) => [
        posix.relative(directory, path),
        bytes.subarray(bytes.indexOf(BOM) === 0 ? BOM.length : 0),
      ]),
  );
  try {
    const metadata = parseChartYaml(own.get("Chart.yaml")?.toString() ?? "");
    const [chart, version] = isJsonObject(metadata) ? [textOf(metadata.name), textOf(metadata.version)] : [];
    if (!chart || !version) return UNKNOWN;
    const isIgnored = parseHelmignore(own.get(".helmignore")?.toString() ?? "", ".helmignore");
    const isLoaded = (path: string, isDirectory = false): boolean =>
      path === "." || (!isIgnored(path, isDirectory) && isLoaded(posix.dirname(path), true));
    const templates = [...own].filter(([path]) => path.startsWith("templates/") && isLoaded(path));
    return { chart, version, fingerprint: chartFingerprint(templates), fromFlux: true };
  } catch {
    // The run then shows what Helm says of it.
    return UNKNOWN;
  }
}
