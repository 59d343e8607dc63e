import { groupBy } from "../util/group-by.ts";
import { clusterRanges } from "./cluster-names.ts";
import { type Phrase, plainText } from "./phrase.ts";
import type { ChangeRecord } from "./record/change-record.ts";
import { fieldChanges } from "./record/values.ts";
import { type Table, tableOf } from "./tables.ts";

export const BY_CLUSTER = "Changes on each cluster";

/** Clusters to which just the same was done share a table. */
export function changesByCluster({ steps }: ChangeRecord): { clusters: string[]; table: Table }[] {
  const sentence = (phrase: Phrase): string => plainText(phrase).replace(/,$/, "");
  const rows = steps.flatMap(({ name: step, clusters }) =>
    clusters.flatMap(({ cluster, releases, objects }) => [
      ...releases.map(({ what }) => ({
        cluster,
        step,
        object: "Helm release",
        change: "",
        fields: sentence(what),
        by: "",
      })),
      ...objects.map(({ object, change, fields = [], more, by }) => {
        const values = sentence(fieldChanges(fields)) + (more ? `, and ${more} more` : "");
        return { cluster, step, object, change, fields: values, by: by.join(", ") };
      }),
    ]),
  );
  const tables = [...groupBy(rows, ({ cluster }) => cluster)].map(([cluster, own]) =>
    tableOf(cluster, own, {
      Step: ({ step }) => step,
      Object: ({ object }) => object,
      Change: ({ change, fields }) => [change, fields].filter(Boolean).join(": "),
      By: ({ by }) => by,
    }),
  );
  return [...groupBy(tables, ({ rows }) => JSON.stringify(rows)).values()].flatMap((group) => {
    const clusters = group.map(({ title }) => title);
    return group[0] ? [{ clusters, table: { ...group[0], title: clusterRanges(clusters).join(", ") } }] : [];
  });
}
