import { type ObjectRef, objectKey } from "../kube/objects.ts";
import type { JsonObject } from "../util/json.ts";
import type { Expectation, Revision } from "./plan.ts";

/** Which revisions each cluster should hold at one point of a scenario. */
export class Holdings {
  /** By record: the revision on the management cluster. */
  readonly current = new Map<string, Revision>();
  /** By record: the clusters that hold it in their own right, not as another's prerequisite. */
  readonly selected = new Map<string, Set<string>>();
  /** By record, then cluster: what the latest rollout to reach it expected. */
  readonly expected = new Map<string, Map<string, Expectation[]>>();

  /** By cluster: what it had when it was paused. */
  readonly paused = new Map<string, Revision[]>();

  of(cluster: string): Revision[] {
    return this.paused.get(cluster) ?? this.dueOn(cluster);
  }

  /** What it has unless it is paused. With prerequisites, which Sveltos deploys wherever a dependent is. */
  dueOn(cluster: string): Revision[] {
    const records = new Set(
      [...this.selected].filter(([, clusters]) => clusters.has(cluster)).map(([record]) => record),
    );
    for (const record of records)
      for (const needed of this.current.get(record)?.deploys.dependsOn ?? []) records.add(needed);
    return [...records].sort().flatMap((record) => this.current.get(record) ?? []);
  }

  revisionOn(cluster: string, record: string): Revision | undefined {
    return this.of(cluster).find((revision) => revision.record === record);
  }

  /** The planned values of an object's fields on a cluster, by path. */
  fieldsOf(cluster: string, target: ObjectRef): JsonObject {
    const expectations = this.of(cluster).flatMap(({ record, deploys }) => [
      ...deploys.objects,
      ...(this.expected.get(record)?.get(cluster) ?? []),
    ]);
    const about = expectations.filter((expectation) => objectKey(expectation) === objectKey(target));
    return Object.fromEntries(about.flatMap(({ fields }) => Object.entries(fields)));
  }
}
