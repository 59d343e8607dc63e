import { filesUnder, listArchive } from "../../artifacts/source-files.ts";
import { type Profile, prerequisiteNamed, toProfile } from "../../init/profiles.ts";
import type { KubeObject } from "../../kube/objects.ts";
import type { ClusterSpec } from "../../plan/fleet.ts";
import { ADDON_CONTROLLER, isCluster, isProfile } from "../../sveltos/names.ts";
import type { Reference } from "../../sveltos/references.ts";
import { maySelect } from "../../sveltos/selection.ts";
import { isSet, setsOf } from "../../sveltos/sets.ts";
import { confinedReferences, hasAction, liesIn, mayName, resolved } from "../../sveltos/templates.ts";
import { valueAt } from "../../util/field-path.ts";
import { groupBy } from "../../util/group-by.ts";
import { objectsIn } from "../../util/json.ts";
import type { Found } from "../read/objects.ts";
import { withFiles } from "../read/served.ts";
import type { Side } from "../read/snapshot.ts";

export type FoundProfile = Found & Profile;
export type Estates = Record<Side, Estate>;

/** The valid profiles of one side, and all that they may read. */
export class Estate {
  readonly profiles: FoundProfile[];
  readonly others: Found[];
  readonly #byName: Map<string, Found[]>;
  readonly #sets: KubeObject[];
  readonly #narrowed = new Map<string, Found>();
  readonly #needed = new Map<FoundProfile, FoundProfile[]>();
  readonly #candidates = new Map<string, Found[]>();

  constructor(readonly objects: Found[]) {
    this.profiles = objects
      .filter(({ object, problem }) => isProfile(object) && !problem)
      .map((found) => ({ ...found, ...toProfile(found) }));
    this.others = objects.filter(({ object }) => !isProfile(object) && !isCluster(object));
    this.#sets = this.others.map(({ object }) => object).filter(isSet);
    this.#byName = groupBy(this.others, ({ object }) => object.metadata.name);
  }

  without(keys: { has(key: string): boolean }): Estate {
    return new Estate(this.objects.filter(({ key }) => !keys.has(key)));
  }

  profile(key: string): FoundProfile | undefined {
    return this.profiles.find((profile) => profile.key === key);
  }

  /** All that it depends on, directly or not. It is among them itself only if they go in a circle. */
  prerequisitesOf(profile: FoundProfile): FoundProfile[] {
    const known = this.#needed.get(profile);
    if (known) return known;
    const direct = (one: Profile): FoundProfile[] =>
      (one.spec.dependsOn ?? []).flatMap((name) => (prerequisiteNamed(name, one, this.profiles) as FoundProfile) ?? []);
    const needed = new Set(direct(profile));
    for (const one of needed) for (const next of direct(one)) needed.add(next);
    this.#needed.set(profile, [...needed]);
    return [...needed];
  }

  /** Those that select the cluster, or whose sets may pick it, and their prerequisites. */
  heldBy(cluster: ClusterSpec): FoundProfile[] {
    const choosers = this.profiles.filter(({ object }) => maySelect(object, this.#sets, cluster));
    return [...new Set(choosers.flatMap((profile) => [...this.prerequisitesOf(profile), profile]))];
  }

  /** What a reference names on this cluster, or on any. If a template hides which object it is, all that it may be. */
  namedBy(reference: Reference, cluster?: ClusterSpec): Found[] {
    const read = cluster ? resolved(reference, cluster) : reference;
    const { directories } = read;
    const found = this.#named(read);
    return directories ? found.map((source) => this.#within(source, directories)) : found;
  }

  setsOf({ object }: Found): KubeObject[] {
    return setsOf(object, this.#sets);
  }

  /** A Flux source with only the files that are read through these directories. */
  #within(source: Found, directories: string[]): Found {
    if (!source.files) return source;
    const key = JSON.stringify([source.key, directories]);
    const narrowed =
      this.#narrowed.get(key) ??
      withFiles(source, filesUnder(listArchive(source.key, source.files), liesIn(directories)));
    this.#narrowed.set(key, narrowed);
    return narrowed;
  }

  #named(read: Reference): Found[] {
    const fits = ({ object }: Found): boolean => mayName(read, object);
    if (!hasAction(read.name)) return (this.#byName.get(read.name) ?? []).filter(fits);
    const key = `${read.kind}/${read.namespace}/${read.name}`;
    const found = this.#candidates.get(key) ?? this.others.filter(fits);
    this.#candidates.set(key, found);
    return found;
  }

  /** All that its references may name, on any cluster. */
  readBy({ object }: Found): Found[] {
    return confinedReferences(object).flatMap((reference) => this.namedBy(reference));
  }

  /** What lets Sveltos write to the management cluster. */
  grants(): Found[] {
    const rbac = this.others.filter(({ object }) => object.apiVersion.startsWith("rbac.authorization.k8s.io/"));
    const bindings = rbac.filter(({ object }) =>
      objectsIn(object.subjects).some(({ name }) => name === ADDON_CONTROLLER.name),
    );
    const isBound = ({ object: { kind, metadata } }: Found): boolean =>
      metadata.name.startsWith(`${ADDON_CONTROLLER.name}-role`) ||
      bindings.some(
        ({ object }) => valueAt(object, "roleRef.kind") === kind && valueAt(object, "roleRef.name") === metadata.name,
      );
    return [...new Set([...rbac.filter(isBound), ...bindings])];
  }
}
