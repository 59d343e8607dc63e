import { belongsToSveltos } from "../../claims/cluster/authorship.ts";
import type { ReleaseFacts, Version } from "../../evidence/facts.ts";
import type { Window } from "../../evidence/window.ts";
import { HELM_RELEASE, type ObjectRef } from "../../kube/objects.ts";
import { groupBy } from "../../util/group-by.ts";
import { type Phrase, say } from "../phrase.ts";
import { differences, type FieldChange, fieldChanges } from "./values.ts";

type Release = Version<ReleaseFacts>;

/** What one step did to one Helm release, by Helm's own records on the cluster. */
export interface ReleaseChange {
  cluster: string;
  /** As `<namespace>/<name>`. */
  release: string;
  change: "installed" | "upgraded" | "rewritten" | "unfinished" | "uninstalled";
  wasReinstalled: boolean;
  what: Phrase;
  /** The chart's version and the values that took effect. */
  fields: FieldChange[];
  objects: ObjectRef[];
}

export const CHART_VERSION = "chart version";

export function releaseChanges(window: Window, cluster: string): ReleaseChange[] {
  const nameOf = ({ namespace, facts }: Release): string => `${namespace}/${facts.release}`;
  const written = window
    .lives<ReleaseFacts>(cluster, HELM_RELEASE)
    .flat()
    .filter((one) => window.contains(one) && one.change !== "listed")
    .filter((one) => window.audited(cluster) || belongsToSveltos(window, one));
  return [...groupBy(written, nameOf)].map(([release, versions]) => {
    const keptAt = (seq: number): Release[] =>
      window
        .all<ReleaseFacts>(cluster, HELM_RELEASE, seq)
        .filter((one) => nameOf(one) === release)
        .sort((a, b) => a.facts.revision - b.facts.revision);
    const before = keptAt(window.from).findLast(({ facts }) => facts.status === "deployed")?.facts;
    const newest = keptAt(window.to).at(-1)?.facts;
    const after = newest?.status === "uninstalled" ? undefined : newest;
    const beganAnew = versions.some(({ change, facts }) => change === "added" && facts.revision === 1);
    const objects = [before, after].flatMap((facts) => facts?.manifest ?? facts?.workloads ?? []);
    const wasReinstalled = Boolean(before && after && beganAnew);
    return { cluster, release, objects, wasReinstalled, ...outcome(`Helm release ${release}`, before, after) };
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
  const chartOf = ({ chart, chartVersion }: ReleaseFacts) => ({ "chart name": chart, [CHART_VERSION]: chartVersion });
  const fields = [...differences(chartOf(before), chartOf(after)), ...differences(before.values, after.values)];
  return fields.length > 0
    ? { change: "upgraded", what: say`${fieldChanges(fields)} in ${name}`, fields }
    : { change: "rewritten", what: say`${name} was deployed again, and kept its chart version and values,`, fields };
}
