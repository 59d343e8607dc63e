import { dataDigest, type Version } from "../../evidence/facts.ts";
import type { Window } from "../../evidence/window.ts";
import { describeRef, objectKey } from "../../kube/objects.ts";
import type { ObjectCondition } from "../../plan/step.ts";
import { listed } from "../../util/words.ts";
import { type Finding, pending, satisfied } from "../claim.ts";
import { describeFields } from "../cluster/objects.ts";
import type { Fields } from "./fields.ts";

/** Empty when a named object need only exist. */
export function describeExpected(condition: ObjectCondition): string {
  const { name, count, fields, changed, replaced, unchanged, certificate } = condition;
  const howMany = count === undefined ? "at least one" : `exactly ${count}`;
  return [
    name === undefined && howMany,
    describeFields(fields, fields),
    changed && `a new value of ${listed(changed)}`,
    replaced && "none of them from before the step",
    unchanged && `the same UIDs, and the same ${unchanged === true ? "content" : listed(unchanged)}`,
    certificate && `no data but the certificate of ${certificate.of}, as ${certificate.key}`,
  ]
    .filter(Boolean)
    .join("; ");
}

/** Whether one object is as a condition asks. `start` are the selected objects when the step began. */
export function asConditionAsks(
  window: Window,
  reader: Fields,
  condition: ObjectCondition,
  object: Version,
  start: Version[],
): Finding {
  const { fields, show = [], changed = [], unchanged, certificate } = condition;
  const not = (what: string): Finding => pending(`${describeRef(object)} ${what}`, object);
  const valuesAt = (paths: string[]): string =>
    describeFields(Object.fromEntries(paths.map((path) => [path, 0])), reader.valuesOf(object, paths));
  if (object.deleting) return not("is being deleted");
  const wrong = Object.keys(fields).filter((path) => !reader.has(object, path, fields[path] ?? null));
  // A field that is not there, perhaps by a slip in its path, could never be seen to change.
  const unset = [...changed, ...(Array.isArray(unchanged) ? unchanged : [])].filter(
    (path) => reader.valueOf(object, path) === undefined,
  );
  if (wrong.length + unset.length > 0) return not(`has ${valuesAt([...wrong, ...unset])}`);

  const earlier = start.find((one) => objectKey(one) === objectKey(object));
  if (changed.length > 0 && !earlier) return not("was not there when the step began");
  const same = changed.filter((path) => earlier && reader.isSameIn(earlier, object, path));
  if (same.length > 0) return not(`still has ${valuesAt(same)}`);
  if (condition.replaced && start.length === 0) return not("replaced nothing: there was none when the step began");
  if (condition.replaced && start.some(({ uid }) => uid === object.uid)) return not("is from before the step");
  if (certificate && !hasCertificate(window, object, certificate))
    return not(`has other data than the certificate of ${certificate.of}`);

  const values = [
    valuesAt([...Object.keys(fields), ...show, ...changed]),
    certificate && `the certificate of ${certificate.of} alone`,
  ].filter(Boolean);
  return satisfied([describeRef(object), ...values].join(": "), changed.length > 0 ? earlier : undefined, object);
}

/** How the selected objects differ from those at the start, if they do. */
export function differenceFrom(
  reader: Fields,
  start: Version[],
  now: Version[],
  what: true | string[],
): string | undefined {
  const added = now.find(({ uid }) => !start.some((one) => one.uid === uid));
  if (added) return `${describeRef(added)} was created`;
  for (const first of start) {
    const last = now.find(({ uid }) => uid === first.uid);
    if (!last || last.deleting) return `${describeRef(first)} was deleted, or lost its labels`;
    const differs =
      what === true ? last.content !== first.content : what.some((path) => !reader.isSameIn(first, last, path));
    if (differs) return `${describeRef(first)} was changed`;
  }
  return undefined;
}

/** By digest, so that the evidence need not hold data that might turn out to be the key. */
function hasCertificate(window: Window, object: Version, { of, key }: { of: string; key: string }): boolean {
  const { apiVersion, kind, name } = object;
  const pem = window.ca(of)?.certificate;
  if (pem === undefined) return false;
  const data = { [key]: kind === "Secret" ? Buffer.from(pem).toString("base64") : pem };
  return object.facts?.data === dataDigest({ apiVersion, kind, metadata: { name }, data });
}
