import type { KubeClient, Query } from "../../../../clients/kube/client.ts";
import type { KubeObject } from "../../../../kube/objects.ts";
import type { JsonObject } from "../../../../util/json.ts";
import { type Informer, keyOf } from "../runtime/informer.ts";
import { kindOf } from "../runtime/kinds.ts";
import type { Listed } from "./features.ts";

export type Hasher = (object: KubeObject) => string;

/** One listed object, as it last was. */
export class Baseline {
  readonly listed: Listed;
  readonly query: Query;
  /** Kept whole, so that a change of exclusions is no drift. */
  #object: KubeObject | undefined;
  #taken = false;
  #judged: KubeObject | undefined;

  constructor(listed: Listed) {
    this.listed = listed;
    this.query = { ...kindOf(listed), namespace: listed.namespace };
  }

  /** Takes the baseline or compares with it, and adopts what it finds. True if the object has drifted. */
  async check(client: KubeClient, informer: Informer, hash: Hasher): Promise<boolean> {
    if (!informer.synced) return false;
    const { name } = this.listed;
    const watched = informer.objects.get(keyOf(this.listed)) ?? informer.objects.get(keyOf({ name }));
    const before = this.#object;
    const differs = (object: KubeObject | undefined): boolean => (object && hash(object)) !== (before && hash(before));
    // A watch can trail Sveltos's own writes, so only a fresh read sets a baseline or shows drift.
    const suspect = !this.#taken || (watched ? watched !== this.#judged && differs(watched) : before !== undefined);
    if (suspect) this.#object = await client.get({ ...kindOf(this.listed), namespace: this.listed.namespace, name });
    this.#taken = true;
    this.#judged = watched;
    return suspect && before !== undefined && differs(this.#object);
  }

  /** Its entry in the status. An object that is absent, or not yet watched, has none. */
  entry(hash: Hasher): JsonObject[] {
    if (!this.#object) return [];
    const { namespace, ...names } = this.listed;
    return [{ ...names, ...(this.#object.metadata.namespace ? { namespace } : {}), hash: hash(this.#object) }];
  }
}
