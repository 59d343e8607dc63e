import { groupBy } from "../../util/group-by.ts";
import { clusterNames, sharedBy } from "../cluster-names.ts";
import { joined, type Phrase, say } from "../phrase.ts";
import type { ObjectChange } from "./objects.ts";
import type { ReleaseChange } from "./releases.ts";
import { type Statement, stated, type WEIGHT } from "./statement.ts";
import { fieldChanges } from "./values.ts";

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

export function objectStatements(clusters: { cluster: string; objects: ObjectChange[] }[]): Statement[] {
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
