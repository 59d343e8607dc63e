import type { Window } from "../../evidence/window.ts";
import { describeRef, isWorkload, type ObjectRef } from "../../kube/objects.ts";
import { sameQuantity } from "../../kube/quantity.ts";
import type { Expectation, Revision } from "../../plan/plan.ts";
import { isWithin } from "../../util/field-path.ts";
import { type Json, type JsonObject, sameJson } from "../../util/json.ts";
import { counted, listed, shown } from "../../util/words.ts";
import { type Claim, type Finding, pending, satisfied } from "../claim.ts";
import { Fields } from "../objects/fields.ts";
import { mayExpire } from "./deployed-objects.ts";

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

export function objectsAsPlanned(window: Window, cluster: string, { deploys }: Revision): Finding[] {
  return deploys.objects.map((object) => {
    const last = window.versions(cluster, object).findLast(({ seq }) => seq <= window.to);
    if (mayExpire(last)) return satisfied(`${describeRef(object)} completed`, last);
    // `asRendered` judges these, and knows which a controller owns.
    const differing = last?.deployed?.differences ?? [];
    const fields = Object.entries(object.fields).filter(([path]) => !differing.some((one) => isWithin(path, one.path)));
    const finding = objectAsExpected(window, cluster, { ...object, fields: Object.fromEntries(fields) }, asStored);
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
