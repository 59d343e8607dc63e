import { join } from "node:path";
import { isAllowedBy, isChartVersion } from "../../artifacts/chart-version.ts";
import { isWithin } from "../../artifacts/kustomization.ts";
import { chartNameOf } from "../../init/local-charts.ts";
import { LOCAL_REPOSITORY } from "../../scenario/revisions/helm-releases.ts";
import { hasAction } from "../../sveltos/templates.ts";
import { InputError } from "../../util/errors.ts";
import { valueAt } from "../../util/field-path.ts";
import type { Estates, FoundProfile } from "../reach/estate.ts";
import type { Exclusions } from "../reach/unchecked.ts";
import type { Change } from "../read/change.ts";
import { directoriesWith, isMarkdown, type Side } from "../read/snapshot.ts";

/** A chart of the repository, which a profile takes from the fleet's own registry. */
export interface RepositoryChart {
  name: string;
  version: string;
  path: string;
  /** Its files differ between the sides. */
  isChanged: boolean;
}

export function chartsOf(profile: FoundProfile, side: Side, change: Change): RepositoryChart[] {
  const entries = (profile.spec.helmCharts ?? []).filter(({ repositoryURL }) =>
    repositoryURL.startsWith(LOCAL_REPOSITORY),
  );
  if (entries.length === 0) return [];
  const { snapshot } = change[side];
  return [...directoriesWith(["Chart.yaml"], snapshot.files)].flatMap(([directory, file]) => {
    const read = snapshot.documentsOf(file);
    const [name = "", version = ""] = ["name", "version"].map((field) =>
      String(read instanceof InputError ? "" : valueAt(read[0]?.value, field)),
    );
    const isUsed = entries.some(
      (entry) =>
        chartNameOf(entry) === name &&
        (hasAction(entry.chartVersion ?? "") || isVersionOf(entry.chartVersion ?? "", version)),
    );
    if (!isUsed) return [];
    const outside = [...snapshot.files].find((one) => isWithin(one, directory) && snapshot.leadsOutside(one));
    if (outside) throw new InputError("it links to a file outside the repository", { file: snapshot.nameOf(outside) });
    const isChanged = [...change.files].some((one) => isWithin(one, directory) && !isMarkdown(one));
    return { name, version, path: join(snapshot.root, directory), isChanged };
  });
}

/**
 * Why each profile whose chart was edited, and kept its version, cannot be rehearsed. A registry has one chart for each
 * version, and Sveltos does not fetch a version again.
 */
export function rewrittenCharts(change: Change, estates: Estates): Exclusions {
  const before = estates.before.profiles.flatMap((profile) => chartsOf(profile, "before", change));
  const wasUsed = ({ name, version }: RepositoryChart): boolean =>
    before.some((was) => was.name === name && was.version === version);
  return new Map(
    estates.after.profiles.flatMap((profile) => {
      const isInRange = ({ name, version }: RepositoryChart): boolean =>
        (estates.before.profile(profile.key)?.spec.helmCharts ?? []).some(
          (entry) =>
            chartNameOf(entry) === name &&
            entry.chartVersion !== version &&
            isVersionOf(entry.chartVersion ?? "", version),
        );
      const chart = chartsOf(profile, "after", change).find((one) => one.isChanged && (wasUsed(one) || isInRange(one)));
      if (!chart) return [];
      const cause = wasUsed(chart)
        ? `the chart ${chart.name} has changed, but is still ${chart.version}; give it a new version`
        : `the chart ${chart.name} is now ${chart.version}, which Sveltos takes from a range only when it next deploys`;
      return [[profile.key, new InputError(cause, profile.placeOf(["spec", "helmCharts"]))]];
    }),
  );
}

function isVersionOf(wanted: string, version: string): boolean {
  return isChartVersion(wanted) ? wanted === version : isAllowedBy(wanted, version);
}
