import { posix } from "node:path";
import { isWithin, pathFrom } from "../../artifacts/kustomization.ts";
import { isBuiltIn } from "../../kube/definitions.ts";
import { matchesSelector, requirementsOf } from "../../kube/selector.ts";
import type { ClusterSpec } from "../../plan/fleet.ts";
import { isFluxObject } from "../../sveltos/flux.ts";
import { isCluster, isProfile } from "../../sveltos/names.ts";
import type { Reference } from "../../sveltos/references.ts";
import { selects } from "../../sveltos/selection.ts";
import { confinedReferences } from "../../sveltos/templates.ts";
import { VERSION_LABEL } from "../../sveltos/version-label.ts";
import { isJsonObject, sameJson } from "../../util/json.ts";
import { type Change, changedObjects } from "../read/change.ts";
import { type Found, isConfiguration } from "../read/objects.ts";
import { servedPaths } from "../read/served.ts";
import { NAMES_SVELTOS_API } from "../read/side.ts";
import { isMarkdown, SIDES, type Side } from "../read/snapshot.ts";
import { isDataEdited } from "./classes.ts";
import type { Estates } from "./estate.ts";
import { changedLabels, type Member } from "./members.ts";
import { mentions, readsOf, textOfObject } from "./reads.ts";

/** Tells whether the change may bear on an object that is not rehearsed. In doubt, it does. */
export class Touches {
  readonly #moved: Member[];
  readonly #changedSources: Found[];
  /** The text of what has changed and is no ConfigMap or Secret as it stands, but may give one: decrypted, rendered or by an operator. */
  readonly #otherTexts: string[];

  constructor(
    private readonly change: Change,
    private readonly estates: Estates,
    members: Member[],
  ) {
    this.#moved = members.filter(({ before, after }) => !sameJson(before, after));
    const changed = changedObjects(change);
    this.#changedSources = changed.filter(({ object }) => isConfiguration(object) || isFluxObject(object));
    const served = servedPaths(SIDES.flatMap((side) => estates[side].objects));
    const mayMake = ({ object, problem }: Found): boolean =>
      isConfiguration(object)
        ? problem !== undefined
        : !isProfile(object) && !isCluster(object) && (!isBuiltIn(object) || object.kind.endsWith("Job"));
    const unparsed = SIDES.flatMap((side) =>
      change[side].units
        .filter(
          ({ objects, inputs }) =>
            objects.length === 0 && inputs.some((file) => change.files.has(file) && !served.has(file)),
        )
        .flatMap(({ inputs }) => inputs.map((file) => change[side].snapshot.textOf(file) ?? "")),
    );
    this.#otherTexts = [...unparsed, ...changed.filter(mayMake).map(({ object }) => JSON.stringify(object))];
  }

  of(key: string): boolean {
    return this.change.objects.has(key) || SIDES.some((side) => this.#onSide(key, side));
  }

  /** Whether a changed file may be the source of an object that the repository lacks. */
  mayHold(name: string): boolean {
    return this.#otherTexts.some((text) => mentions(text, name));
  }

  #onSide(key: string, side: Side): boolean {
    const found = this.change[side].objects.get(key);
    if (!found) return false;
    const estate = this.estates[side];
    const read = estate.readBy(found);
    const references = confinedReferences(found.object);
    if (references.some((reference) => this.#changesWhatIsNamed(reference))) return true;
    const absent = references.filter((reference) => estate.namedBy(reference).length === 0);
    if (absent.some(({ name }) => this.mayHold(name))) return true;

    // Only a profile's own references are known; any other mention of a name may be one.
    const nested = read.map(textOfObject).filter((text) => NAMES_SVELTOS_API.test(text));
    const text = [...nested, ...(isProfile(found.object) ? [] : [textOfObject(found)])].join("\n");
    if (this.#changedSources.some(({ object }) => mentions(text, object.metadata.name))) return true;
    // A Flux source whose files are not known may be this repository.
    const unseen = references
      .filter((reference) => !estate.namedBy(reference).some((one) => one.files))
      .flatMap(({ directories = [] }) => directories.map((path) => pathFrom(".", path.replace(/[^/]*\{\{.*/s, ""))));
    if (unseen.some((path) => this.#changesUnder(path, side))) return true;
    const files = nested.length > 0 ? [...this.change.files] : [];
    if (files.some((file) => mentions(text, posix.dirname(file)))) return true;

    const profile = estate.profile(key);
    const choosers = [
      found,
      ...estate.profiles.filter((one) => profile && estate.prerequisitesOf(one).includes(profile)),
    ];
    if (choosers.some((one) => this.change.objects.has(one.key))) return true;
    const isWhole = unseen.length > 0 || [found, ...read].some((one) => readsOf(one).isOpaque);
    const code = [text, ...[found, ...read].map((one) => readsOf(one).code)].join("\n");
    return this.#moved.some((member) => {
      const [was, now] = SIDES.map((one) => choosers.some((chooser) => mayChoose(chooser, member[one])));
      const isRead =
        changedLabels(member).some((label) => mentions(code, label)) ||
        isDataEdited(member, [found, ...read].map(readsOf));
      return (
        was !== now ||
        (was && ((isWhole && changedLabels(member).length > 0) || isRead)) ||
        (nested.length > 0 && (isRead || !member.before || !member.after))
      );
    });
  }

  #changesWhatIsNamed(reference: Reference): boolean {
    const [was, now] = SIDES.map((side) => this.estates[side].namedBy(reference));
    const isEdited = (one: Found): boolean => !one.files && this.change.objects.has(one.key);
    return (
      [was, now].some((all) => all?.some(isEdited)) ||
      !sameJson(
        was?.map(({ digest }) => digest),
        now?.map(({ digest }) => digest),
      )
    );
  }

  #changesUnder(path: string, side: Side): boolean {
    const { kustomizations } = this.change[side];
    const inputs = [...kustomizations.files.keys()]
      .filter((directory) => isWithin(directory, path))
      .flatMap((directory) => [...kustomizations.inputsOf(directory)]);
    return [...this.change.files].some((file) => !isMarkdown(file) && (isWithin(file, path) || inputs.includes(file)));
  }
}

/** Kinds differ in what they call their selector. A cluster's version is unknown, so it may be any. */
function mayChoose({ object }: Found, cluster: ClusterSpec | undefined): boolean {
  if (!cluster) return false;
  const spec = isJsonObject(object.spec) ? object.spec : {};
  const selectors = Object.entries(spec).filter(([field]) => /clusterSelector$/i.test(field));
  return (
    selects(object, cluster) ||
    (Array.isArray(spec.setRefs) && spec.setRefs.length > 0) ||
    selectors.some(([, selector]) => {
      // v1alpha1 writes a selector as text.
      if (typeof selector === "string")
        return Object.keys(cluster.labels).some(
          (key) => mentions(selector, key) && mentions(selector, cluster.labels[key] ?? ""),
        );
      const all = requirementsOf(selector);
      const matchExpressions = all.filter(({ key }) => key !== VERSION_LABEL);
      return all.length > 0 && matchesSelector(cluster.labels, { matchExpressions });
    })
  );
}
