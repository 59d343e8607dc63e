import { suggest } from "../../../files/validate.ts";
import { isKind } from "../../../kube/kinds.ts";
import { describeRef, kindKey, MANAGEMENT, type ObjectRef, refOf } from "../../../kube/objects.ts";
import { hashSecrets } from "../../../kube/secrets.ts";
import type { Revision } from "../../../plan/plan.ts";
import { isProfile, SVELTOS_CLUSTER } from "../../../sveltos/kinds.ts";
import { formatPath, parsePath } from "../../../util/field-path.ts";
import { type Manifest, readManifests, refuseDuplicates, toManifest } from "../../manifests/manifests.ts";
import type { Deed } from "../../plan-general.ts";
import type { At, Planner } from "../../planner.ts";
import type { GeneralInput } from "../../schema/general.ts";
import { plannedFields } from "../expectations.ts";
import { watchOn } from "./watch.ts";

export function planApply(planner: Planner, input: GeneralInput<"apply">, at: At): Deed {
  const objects = manifestsOf(planner, input, at).map(({ object }) => object);
  const place = [...at, input.file === undefined ? "objects" : "file"];
  const clusters = written(planner, input.clusters, objects.map(refOf), at, place);
  const profile = clusters.includes(MANAGEMENT) && objects.find(isProfile);
  if (profile) planner.refuse(place, `${describeRef(refOf(profile))} needs an approval; use a \`rollout\` step`);
  const sealed = objects.map((object) => hashSecrets(object, object.kind, [], planner.secrets));
  return { kind: "apply", clusters, objects: sealed };
}

export function planPatch(planner: Planner, input: GeneralInput<"patch">, at: At): Deed {
  const { target } = input;
  const set = plannedFields(planner, target.kind, input.set ?? {});
  const remove = (input.remove ?? []).map((path) => formatPath(parsePath(path)));
  const paths = [...Object.keys(set), ...remove];
  if (paths.length === 0) planner.refuse(at, "a patch needs a field to `set` or `remove`");
  const both = remove.find((path) => Object.hasOwn(set, path));
  if (both) planner.refuse([...at, "remove"], `${both} is both set and removed`);
  const clusters = written(planner, input.clusters, [target], at, [...at, "target"]);
  watchOn(planner, clusters, { ...target, fields: paths });
  return { kind: "patch", clusters, target, set, remove };
}

export function planDelete(planner: Planner, { target, ...input }: GeneralInput<"delete">, at: At): Deed {
  const { holdings } = planner;
  if (isProfile(target) && input.clusters.includes(MANAGEMENT)) {
    const current = [...holdings.current.values()];
    const names = current.map(({ profile }) => profile.name);
    const { record } =
      current.find(({ profile }) => isSame(profile, target)) ??
      planner.refuse(
        [...at, "target"],
        `no earlier step leaves ${describeRef(target)} on the management cluster${suggest(target.name, names)}`,
      );
    for (const held of [holdings.current, holdings.selected, holdings.expected]) held.delete(record);
  }
  return { kind: "delete", clusters: written(planner, input.clusters, [target], at, [...at, "target"]), target };
}

export function planAuthority(planner: Planner, input: GeneralInput<"makeAuthority">, at: At): Deed {
  const targets: ObjectRef[] = [
    ...(input.secret ? [{ apiVersion: "v1", kind: "Secret", ...input.secret }] : []),
    ...(input.configMap ? [{ apiVersion: "v1", kind: "ConfigMap", ...input.configMap }] : []),
  ];
  if (targets.length === 0) planner.refuse(at, "an authority needs a `secret` or a `configMap` to go in");
  return { kind: "make-authority", clusters: written(planner, input.clusters, targets, at, at), targets };
}

function manifestsOf(planner: Planner, { file, objects }: GeneralInput<"apply">, at: At): Manifest[] {
  if (file !== undefined && !objects) return planner.read(file, [...at, "file"], readManifests);
  if (file !== undefined || !objects) planner.refuse(at, "give either `file` or `objects`");
  const manifests = objects.map((value, index) =>
    toManifest({ value, placeOf: (path) => planner.placeOf([...at, "objects", index, ...path]) }),
  );
  refuseDuplicates(manifests);
  return manifests;
}

/** Gives the clusters, and has the objects recorded there. Refuses a write that would leave the plan wrong. */
function written(planner: Planner, names: string[], refs: ObjectRef[], at: At, place: At): string[] {
  const clusters = planner.clustersNamed(names, [...at, "clusters"], { management: true });
  for (const ref of refs) {
    watchOn(planner, clusters, { ...ref, fields: [] });
    if (!clusters.includes(MANAGEMENT)) continue;
    const owner = [...planner.holdings.current.values()].find((revision) => isPartOf(revision, ref));
    if (owner) planner.refuse(place, `${describeRef(ref)} is part of ${owner.id}; change it with a \`rollout\` step`);
    if (isKind(ref, SVELTOS_CLUSTER))
      planner.refuse(place, "a SveltosCluster is changed by a `label`, `addCluster` or `removeCluster` step");
  }
  return clusters;
}

function isPartOf({ objects }: Revision, ref: ObjectRef): boolean {
  return objects.some((object) => isSame(refOf(object), ref));
}

function isSame(a: ObjectRef, b: ObjectRef): boolean {
  return kindKey(a) === kindKey(b) && a.name === b.name && (a.namespace ?? "default") === (b.namespace ?? "default");
}
