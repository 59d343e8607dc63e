import { groupBy } from "../../util/group-by.ts";
import { clusterNames, sharedBy } from "../cluster-names.ts";
import { joined, type Phrase, say } from "../phrase.ts";
import type { ObjectChange } from "./objects.ts";
import { hasNewChart, type ReleaseChange } from "./releases.ts";
import { type Statement, stated, WEIGHT } from "./statement.ts";
import { fieldChanges } from "./values.ts";

type ChangedObjects = { cluster: string; objects: ObjectChange[] };

/** Whether the line about a release stands for this change to one of its objects. */
export function tellsOf({ change, objects }: ReleaseChange, { object, change: how }: ObjectChange): boolean {
  if (change === "rewritten" || change === "unfinished" || how === "left behind") return false;
  return objects.some(
    ({ kind, name }) => object === `${kind} ${name}` || (object.startsWith(`${kind} `) && object.endsWith(`/${name}`)),
  );
}

export function releaseStatements(releases: ReleaseChange[]): Statement[] {
  return [...groupBy(releases, ({ change }) => change)].flatMap(([change, group]) => {
    const weight = change === "unfinished" ? "trouble" : change === "installed" ? "act" : "change";
    return sharedBy(group).map(({ what, clusters }) => stated(weight, say`${what} on ${clusterNames(clusters)}`));
  });
}

/** What became of releases' objects. Page one has what neither "installed" nor a changed value would lead one to expect. */
export function releaseObjectStatements(releases: ReleaseChange[], clusters: ChangedObjects[]): Statement[] {
  const objectsOn = new Map(clusters.map(({ cluster, objects }) => [cluster, objects]));
  const all = releases.map((release) => ({
    ...release,
    objects: objectsOn.get(release.cluster)?.filter((one) => tellsOf(release, one)) ?? [],
    isNewChart: hasNewChart(release),
  }));
  const summaries = all.flatMap(({ cluster, release, change, objects, isNewChart }) => {
    const isNews = change === "upgraded" && objects.some((one) => isNewChart || one.change !== "changed");
    return isNews ? { cluster, what: say`The upgrade of ${release} ${summaryOf(objects)}` } : [];
  });
  const details = (weight: number, some: ChangedObjects[]): Statement[] =>
    objectStatements(some).map(({ text }) => ({ text, weight }));
  const having = (wanted: boolean): ChangedObjects[] =>
    all.map(({ cluster, objects, isNewChart }) => ({
      cluster,
      objects: objects.filter(({ change }) => wanted === (isNewChart && change === "changed")),
    }));
  return [
    ...sharedBy(summaries).map(({ what, clusters }) => stated("change", say`${what}, on ${clusterNames(clusters)}`)),
    ...details(WEIGHT.act, having(true)),
    ...details(WEIGHT.remark, having(false)),
  ];
}

function summaryOf(objects: ObjectChange[]): Phrase {
  const each = [...groupBy(objects, ({ change }) => change)].map(
    ([change, group]) =>
      say`${change} ${joined(
        group.map(({ object }) => object),
        ", ",
        3,
      )}`,
  );
  return joined(each, "; ");
}

export function objectStatements(clusters: ChangedObjects[]): Statement[] {
  const valued = clusters.flatMap(({ cluster, objects }) =>
    objects.flatMap(({ object, change, fields = [], more }) => {
      if (change !== "changed" || fields.length === 0) return [];
      return { cluster, what: say`${fieldChanges(fields)}${more && `, and ${more} more changes,`} in ${object}` };
    }),
  );
  const others = clusters.flatMap(({ cluster, objects }) => {
    const rest = objects.filter(({ change, fields }) => change !== "changed" || !fields?.length);
    return [...groupBy(rest, ({ change }) => change)].map(([change, group]) => {
      const names = joined(
        group.map(({ object }) => object),
        ", ",
        2,
      );
      return { cluster, change, what: say`${names} ${group.length > 1 ? "were" : "was"} ${change}` };
    });
  });
  const tell = (weight: keyof typeof WEIGHT, found: { cluster: string; what: Phrase }[]): Statement[] =>
    sharedBy(found).map(({ what, clusters }) => stated(weight, say`${what} on ${clusterNames(clusters)}`));
  const having = (...changes: string[]) => others.filter(({ change }) => changes.includes(change));
  return [
    ...tell("change", [...valued, ...having("changed", "deleted", "deleted and made again", "left behind")]),
    ...tell("act", having("created")),
    // As Helm's hooks are.
    ...tell("remark", having("created and deleted")),
  ];
}
