import { suggest } from "../../files/suggest.ts";
import type { KubeObject } from "../../kube/objects.ts";
import type { Edit } from "../../steps/fields/revision.ts";
import type { At, Planner } from "../../steps/model/planner.ts";
import { isProfile } from "../../sveltos/names.ts";
import { messageOf } from "../../util/errors.ts";
import { lastFirst, type PathSegment, parsePath, valueAt, withValueAt } from "../../util/field-path.ts";
import { type JsonObject, objectsIn, sameJson, textOf } from "../../util/json.ts";
import { type Manifest, toManifest } from "../manifests/manifests.ts";
import { embeddedDocuments } from "./embedded-yaml.ts";
import { valuesEditor } from "./values-editor.ts";
import { asSveltosReads } from "./values-yaml.ts";

/** The profile with an edit made, checked again. What the edit breaks is blamed on the edit. */
export function editProfile(planner: Planner, profile: Manifest, edit: Edit, at: At): Manifest {
  if (edit.release !== undefined && !edit.values)
    planner.refuse([...at, "release"], "`release` says whose `values` to set, and there are none");
  if (!edit.set && !edit.remove && !edit.values) return profile;
  let object = withRemovals(planner, profile.object, edit.remove ?? [], [...at, "remove"]);
  for (const [path, value] of Object.entries(edit.set ?? {})) {
    try {
      object = withValueAt(object, path, value);
    } catch (error) {
      const hint = /^spec\.helmCharts\[\d+\]\.values[.[]/.test(path) ? "; set a Helm value with `values`" : "";
      planner.refuse([...at, "set", path], `cannot set ${path}: ${messageOf(error)}${hint}`);
    }
  }
  if (!isProfile(object)) planner.refuse(at, "after this edit it would be no ClusterProfile or Profile");
  if (edit.values) object = withHelmValues(planner, { ...profile, object }, edit.values, edit.release, at);
  const edited = toManifest({ value: object, placeOf: () => planner.placeOf(at) });
  return { object: edited.object, placeOf: profile.placeOf };
}

/** Plans that users have pinned remove in turn. Where that would run off a list, the paths name the items as they were. */
function withRemovals(planner: Planner, profile: KubeObject, remove: string[], at: At): KubeObject {
  const without = (paths: PathSegment[][]): KubeObject | undefined =>
    paths.reduce<KubeObject | undefined>(
      (rest, path) => (rest && valueAt(rest, path) !== undefined ? withValueAt(rest, path, undefined) : undefined),
      profile,
    );
  const paths = remove.map(parsePath);
  const [inTurn, atOnce] = [without(paths), without(paths.toSorted(lastFirst))];
  if (inTurn && atOnce && !sameJson(inTurn, atOnce))
    planner.warn(at, "each removal moves the items after it, so a later path names another item; list the last first");
  const missing = paths.findIndex((_, index) => !without(paths.slice(0, index + 1)));
  return inTurn ?? atOnce ?? planner.refuse([...at, missing], `the profile has no ${remove[missing]} to remove`);
}

function withHelmValues(
  planner: Planner,
  { object: profile, placeOf }: Manifest,
  values: JsonObject,
  release: string | undefined,
  at: At,
): KubeObject {
  const releases = objectsIn(valueAt(profile, "spec.helmCharts")).map(({ releaseName }) => String(releaseName));
  if (release === undefined && releases.length !== 1) {
    const fix =
      releases.length === 0 ? "no chart" : `several charts; add \`release\` with one of ${releases.join(", ")}`;
    planner.refuse([...at, "values"], `cannot set Helm values: the profile has ${fix}`);
  }
  const index = release === undefined ? 0 : releases.indexOf(release);
  if (index < 0)
    planner.refuse([...at, "release"], `the profile has no release "${release}"${suggest(release ?? "", releases)}`);
  const path = ["spec", "helmCharts", index, "values"];
  const text = textOf(valueAt(profile, path)) ?? "";
  if (text.includes("{{"))
    planner.refuse([...at, "values"], "the chart's values are a template; replace them whole with `set`");
  try {
    embeddedDocuments(asSveltosReads(text), { object: profile, placeOf }, path, { lenient: true });
  } catch (error) {
    planner.refuse([...at, "values"], `cannot set Helm values: ${messageOf(error)}`);
  }
  const editor = valuesEditor(text);
  for (const [valuePath, value] of Object.entries(values)) {
    try {
      editor.set(parsePath(valuePath), value);
    } catch (error) {
      planner.refuse([...at, "values", valuePath], `cannot set the value ${valuePath}: ${messageOf(error)}`);
    }
  }
  return withValueAt(profile, path, editor.text());
}
