import { type ObjectRef, objectKey } from "../kube/objects.ts";
import type { JsonObject } from "../util/json.ts";
import type { Outage } from "./outages.ts";
import type { Expectation, Revision } from "./plan.ts";

/** Which revisions each cluster should hold at one point of a scenario. */
export class Holdings {
  /** By record: the revision on the management cluster. */
  readonly current = new Map<string, Revision>();
  /** By record: the clusters that hold it in their own right, not as another's prerequisite. */
  readonly selected = new Map<string, Set<string>>();
  /** By record, then cluster: what the latest rollout to reach it expected. */
  readonly expected = new Map<string, Map<string, Expectation[]>>();

  outages: Outage[] = [];
  /** By cluster: what it has while an outage keeps it from what is due. */
  readonly kept = new Map<string, Revision[]>();

  of(cluster: string): Revision[] {
    return this.kept.get(cluster) ?? this.dueOn(cluster);
  }

  /** One that keeps Sveltos from the cluster altogether. */
  outageOf(cluster: string): Outage | undefined {
    return this.outages.find((outage) => outage.cluster === cluster);
  }

  isBehind(cluster: string): boolean {
    const ids = (revisions: Revision[]): string => String(revisions.map(({ id }) => id));
    return ids(this.of(cluster)) !== ids(this.dueOn(cluster));
  }

  /** Lets a cluster that is held back have what is due of one record. */
  letThrough(cluster: string, record: string): void {
    const others = this.kept.get(cluster)?.filter((one) => one.record !== record);
    const due = this.dueOn(cluster).filter((one) => one.record === record);
    if (others)
      this.kept.set(
        cluster,
        [...others, ...due].sort((a, b) => (a.record < b.record ? -1 : 1)),
      );
  }

  /** What it has unless it is held back. With prerequisites, which Sveltos deploys wherever a dependent is. */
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
