import type { ReleaseFacts } from "../../evidence/facts.ts";
import type { Window } from "../../evidence/window.ts";
import type { ObjectRef } from "../../kube/objects.ts";
import { releasesWritten } from "../../receipt/release-changes.ts";
import { type Phrase, say } from "../phrase.ts";
import { differences, type FieldChange, fieldChanges } from "./values.ts";

/** What one step did to one Helm release, by Helm's own records on the cluster. */
export interface ReleaseChange {
  cluster: string;
  /** As `<namespace>/<name>`. */
  release: string;
  change: "installed" | "upgraded" | "rewritten" | "unfinished" | "uninstalled";
  what: Phrase;
  /** The chart's version and the values that took effect. */
  fields: FieldChange[];
  objects: ObjectRef[];
}

export const CHART_VERSION = "chart version";
const CHART_NAME = "chart name";

export function hasNewChart({ fields }: ReleaseChange): boolean {
  return fields.some(({ path }) => path === CHART_NAME || path === CHART_VERSION);
}

export function releaseChanges(window: Window, cluster: string): ReleaseChange[] {
  return releasesWritten(window, cluster).map(({ release, before, after }) => {
    const objects = [before, after].flatMap((facts) => facts?.manifest ?? facts?.workloads ?? []);
    return { cluster, release, objects, ...outcome(`Helm release ${release}`, before, after) };
  });
}

function outcome(
  name: string,
  before: ReleaseFacts | undefined,
  after: ReleaseFacts | undefined,
): Pick<ReleaseChange, "change" | "what" | "fields"> {
  if (!after) return { change: "uninstalled", what: say`${name} was uninstalled`, fields: [] };
  if (after.status !== "deployed") {
    const what = say`The ${before ? "upgrade" : "installation"} of ${name} did not succeed (${after.status})`;
    return { change: "unfinished", what, fields: [] };
  }
  if (!before) {
    const values = differences({}, after.values);
    const long = values.length > 0 ? say`; ${fieldChanges(values)}` : [];
    const what = say`${name} (chart ${after.chart} ${after.chartVersion}${{ short: [], long }}) was installed`;
    return { change: "installed", what, fields: [] };
  }
  const chartOf = ({ chart, chartVersion }: ReleaseFacts) => ({ [CHART_NAME]: chart, [CHART_VERSION]: chartVersion });
  const fields = [...differences(chartOf(before), chartOf(after)), ...differences(before.values, after.values)];
  return fields.length > 0
    ? { change: "upgraded", what: say`${fieldChanges(fields)} in ${name}`, fields }
    : { change: "rewritten", what: say`${name} was deployed again, and kept its chart version and values,`, fields };
}
