import type { Window } from "../../evidence/window.ts";
import { describeRef, isWorkload, type ObjectRef, objectKey } from "../../kube/objects.ts";
import { sameQuantity } from "../../kube/quantity.ts";
import type { Expectation, Revision } from "../../plan/plan.ts";
import { type Json, type JsonObject, sameJson } from "../../util/json.ts";
import { counted, listed, shown } from "../../util/words.ts";
import { allOf, type Claim, type Finding, pending, satisfied } from "../claim.ts";
import { Fields } from "../objects/fields.ts";

type Comparison = (expected: Json | undefined, recorded: Json | undefined) => boolean;

/** A rollout's `expect`: one claim for each entry, numbered from the second. */
export function expectClaims(cluster: string, expectations: Expectation[]): Claim[] {
  return expectations.map((expectation, index) => ({
    name: index === 0 ? "expect" : `expect-${index + 1}`,
    cluster,
    says: `${describeRef(expectation)} on ${cluster} is as the scenario expects.`,
    expected: describeFields(expectation.fields, expectation.fields) || "it exists",
    standIns: isWorkload(expectation) || expectation.kind === "Pod" ? ["node-agent"] : [],
    reads: [cluster],
    check: (window) => objectAsExpected(window, cluster, expectation),
  }));
}

export function resourcesClaim(cluster: string, revision: Revision, replaced: Revision | undefined): Claim {
  const { objects } = revision.deploys;
  const dropped = revision.deploys.unlisted
    ? []
    : (replaced?.deploys.objects ?? []).filter((old) => !objects.some((kept) => objectKey(kept) === objectKey(old)));
  return {
    name: "resources",
    cluster,
    says: `${cluster} has the objects of ${revision.id}.`,
    expected: listed([
      ...objects.map(describeRef),
      ...dropped.filter(isWithdrawn).map((ref) => `no ${describeRef(ref)}`),
    ]),
    reads: [cluster],
    check: (window) =>
      allOf([
        ...objectsAsPlanned(window, cluster, revision),
        ...dropped.filter(isWithdrawn).map((ref) => objectAbsent(window, cluster, ref)),
      ]),
  };
}

export function objectsAsPlanned(window: Window, cluster: string, { deploys }: Revision): Finding[] {
  return deploys.objects.map((object) => {
    const finding = objectAsExpected(window, cluster, object, asStored);
    const compared = counted(Object.keys(object.fields).length, "field");
    return finding.state === "satisfied"
      ? { ...finding, observed: `${describeRef(object)} (${compared} compared)` }
      : finding;
  });
}

export function objectAsExpected(window: Window, cluster: string, expected: Expectation, same?: Comparison): Finding {
  const fields = new Fields(window, expected);
  const checked = (finding: Finding): Finding => (same ? finding : fields.checked(finding));
  const object = window.latest(cluster, expected);
  if (!object || object.deleting)
    return checked(pending(`${describeRef(expected)} is ${object ? "being deleted" : "absent"}`, object));
  const differing = Object.entries(expected.fields).filter(([path, value]) =>
    same ? !same(value, object.fields[path]) : !fields.has(object, path, value),
  );
  const values = fields.valuesOf(object, Object.keys(expected.fields));
  if (differing.length > 0)
    return checked(
      pending(`${describeRef(expected)} has ${describeFields(Object.fromEntries(differing), values)}`, object),
    );
  if (!same && fields.awaitStatus(object))
    return checked(pending(`${describeRef(expected)} has no status yet`, object));
  return checked(satisfied(describeFields(expected.fields, values) || "it exists", object));
}

export function objectAbsent(window: Window, cluster: string, ref: ObjectRef): Finding {
  const watch = window.watching(cluster, ref);
  const object = window.latest(cluster, ref);
  if (!watch) return pending(`${ref.kind} is not being watched`);
  return object
    ? pending(`${describeRef(ref)} is still there`, object)
    : satisfied(`no ${describeRef(ref)}`, window.changes(cluster, ref).at(-1) ?? watch);
}

/** Sveltos leaves a namespace behind, since others may have put things in it. */
export function isWithdrawn({ kind }: ObjectRef): boolean {
  return kind !== "Namespace";
}

/** The values that `values` has at the paths of `paths`. */
export function describeFields(paths: object, values: Partial<JsonObject>): string {
  const fields = Object.keys(paths)
    .sort()
    .map((path) => `${path}=${shown(values[path])}`);
  return fields.length > 0 ? listed(fields) : "";
}

/** The server drops zero values from a manifest, and spells quantities its own way. */
export function asStored(written: Json | undefined, stored: Json | undefined): boolean {
  if (stored === undefined) return !written;
  return sameJson(written, stored) || sameQuantity(written, stored);
}
