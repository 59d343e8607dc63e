import coerce from "semver/functions/coerce.js";
import satisfies from "semver/functions/satisfies.js";
import type { KubeObject } from "../../../../kube/objects.ts";
import { type LabelSelector, type Labels, matchesSelector } from "../../../../kube/selector.ts";
import type { JsonObject } from "../../../../util/json.ts";
import type { GroupVersionKind } from "../runtime/kinds.ts";

export type Classifier = KubeObject & { spec?: ClassifierSpec };

export type ClassifierSpec = {
  classifierLabels?: { key: string; value: string }[];
  kubernetesVersionConstraints?: { version: string; comparison: string }[];
  deployedResourceConstraint?: { resourceSelectors?: ResourceSelector[]; aggregatedClassification?: string };
};

export type ResourceSelector = GroupVersionKind & {
  namespace?: string;
  name?: string;
  labelFilters?: { key: string; operation: string; value?: string }[];
  selector?: LabelSelector;
  evaluate?: string;
  evaluateCEL?: JsonObject[];
};

const COMPARISONS: Labels = {
  Equal: "=",
  NotEqual: "=",
  GreaterThan: ">",
  LessThan: "<",
  GreaterThanOrEqualTo: ">=",
  LessThanOrEqualTo: "<=",
};
const FILTERS: Labels = { Equal: "In", Different: "NotIn", Has: "Exists", DoesNotHave: "DoesNotExist" };

/**
 * Whether every version constraint is met and every selector finds an object; `objectsOf` gives those of its kind and
 * namespace. Throws on what the stand-in cannot judge, even if another constraint fails.
 */
export function classifies(
  spec: ClassifierSpec,
  serverVersion: string,
  objectsOf: (selector: ResourceSelector) => KubeObject[],
): boolean {
  const selectors = selectorsOf(spec);
  if (spec.deployedResourceConstraint?.aggregatedClassification || selectors.some(({ evaluate }) => evaluate))
    throw new Error("Lua is not supported by the stand-in");
  if (selectors.some(({ evaluateCEL }) => evaluateCEL?.length)) throw new Error("CEL is not supported by the stand-in");
  return [
    ...(spec.kubernetesVersionConstraints ?? []).map(({ version, comparison }) =>
      versionSatisfies(serverVersion, comparison, version),
    ),
    ...selectors.map((selector) => objectsOf(selector).some((object) => selects(selector, object))),
  ].every(Boolean);
}

export function selectorsOf(spec: ClassifierSpec): ResourceSelector[] {
  return spec.deployedResourceConstraint?.resourceSelectors ?? [];
}

/** Compares major.minor.patch. A version with no patch stands for its whole series. */
function versionSatisfies(serverVersion: string, comparison: string, version: string): boolean {
  const operator = COMPARISONS[comparison];
  const server = coerce(serverVersion);
  if (!operator || !server || !/^v?\d+(\.\d+){0,2}$/.test(version))
    throw new Error(`the constraint ${comparison} ${JSON.stringify(version)} is not supported by the stand-in`);
  return satisfies(server, `${operator}${version}`) !== (comparison === "NotEqual");
}

function selects({ name, labelFilters = [], selector = {} }: ResourceSelector, { metadata }: KubeObject): boolean {
  const matchExpressions = labelFilters.map(({ key, operation, value = "" }) => ({
    key,
    operator: FILTERS[operation] ?? operation,
    values: [value],
  }));
  return (
    (!name || name === metadata.name) &&
    matchesSelector(metadata.labels, { matchExpressions }) &&
    matchesSelector(metadata.labels, selector)
  );
}
