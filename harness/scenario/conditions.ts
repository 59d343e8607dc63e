import { suggest } from "../files/validate.ts";
import type { PlannedStep } from "../plan/plan.ts";
import type { ConditionInput } from "../steps/fields/conditions.ts";
import { formatPath, labelPath, parsePath } from "../util/field-path.ts";
import type { Condition, ObjectCondition, Tense } from "./plan-general.ts";
import type { At, Planner } from "./planner.ts";
import { plannedFields } from "./planning/expectations.ts";
import { watchOn } from "./planning/general/watch.ts";
import type { OutcomeInput } from "./schema/general.ts";

type ObjectInput = Omit<ObjectCondition, "about" | "labels" | "fields"> &
  Partial<Pick<ObjectCondition, "labels" | "fields">>;

const TENSES: Tense[] = ["eventually", "throughout", "never"];
const OF_PRESENT_OBJECTS = ["fields", "count", "show", "changed", "replaced", "unchanged", "certificate"] as const;

export function planConditions(
  planner: Planner,
  outcome: OutcomeInput,
  step: Pick<PlannedStep, "name" | "kind">,
  at: At,
  earlier: PlannedStep[],
): Condition[] {
  const authorities = [...earlier, step].flatMap(({ kind, name }) => (kind === "make-authority" ? [name] : []));
  const begins = outcome.since === undefined ? earlier.length : earlier.findIndex(({ name }) => name === outcome.since);
  const isLate = (cluster: string): boolean =>
    planner.laterClusters.some(({ name }) => name === cluster) && !earlier[begins - 1]?.holds[cluster];
  const conditions: Condition[] = [];
  for (const tense of TENSES) {
    for (const [index, input] of (outcome[tense] ?? []).entries()) {
      const place = [...at, tense, index];
      for (const condition of planCondition(planner, input, tense, index, authorities, place)) {
        const { id, cluster } = condition;
        if (conditions.some((other) => other.id === id && other.cluster === cluster))
          planner.refuse(place, `two claims about "${cluster}" would be named ${id}`);
        if (tense === "throughout" && isLate(cluster))
          planner.refuse([...place, "clusters"], `"${cluster}" does not exist when this window begins`);
        conditions.push(condition);
      }
    }
  }
  return conditions;
}

function planCondition(
  planner: Planner,
  input: ConditionInput,
  tense: Tense,
  index: number,
  authorities: string[],
  at: At,
): Condition[] {
  const clusters = planner.clustersNamed(input.clusters, [...at, "clusters"], { management: "kind" in input });
  const known = (authority: string): string =>
    authorities.includes(authority)
      ? authority
      : planner.refuse(
          at,
          `no \`makeAuthority\` step so far is named "${authority}"${suggest(authority, authorities)}`,
        );
  if ("kind" in input) {
    const { id = index + 1, clusters: _, ...rest } = input;
    const condition = planObjects(planner, rest, clusters, at);
    if (condition.certificate) known(condition.certificate.of);
    return clusters.map((cluster) => ({ id: `${tense}-${id}`, tense, cluster, ...condition }));
  }
  return clusters.map((cluster): Condition => {
    const { nodes } = planner.clusters.get(cluster) ?? {};
    if ("lacksKeyOf" in input) {
      const authority = known(input.lacksKeyOf);
      return { id: `lacks-key-of-${authority}`, tense, cluster, about: "key", authority, nodes: nodes ?? [] };
    }
    if (!nodes)
      planner.refuse([...at, "clusters"], `"${cluster}" lists no \`nodes\`, so it has no trust store to read`);
    const trusted = "trusts" in input;
    const authority = known(trusted ? input.trusts : input.distrusts);
    const id = `${tense}-${trusted ? "trusts" : "distrusts"}-${authority}`;
    return { id, tense, cluster, about: "trust", authority, trusted, nodes };
  });
}

function planObjects(planner: Planner, input: ObjectInput, clusters: string[], at: At): ObjectCondition {
  const { apiVersion, kind, namespace, name, labels = {} } = input;
  const clash = input.absent && OF_PRESENT_OBJECTS.find((key) => input[key] !== undefined);
  if (clash) planner.refuse([...at, clash], `an absent object has no \`${clash}\``);
  if (name !== undefined && (input.count ?? 1) > 1)
    planner.refuse([...at, "count"], "only one object has that name; select by `labels` instead");
  if (input.certificate && !(apiVersion === "v1" && ["ConfigMap", "Secret"].includes(kind)))
    planner.refuse([...at, "certificate"], "only a ConfigMap or a Secret has data to compare with a certificate");
  const spelt = (paths: string[] | undefined): string[] | undefined =>
    paths?.map((path) => formatPath(parsePath(path)));
  const fields = plannedFields(planner, kind, input.fields ?? {});
  const [show, changed] = [spelt(input.show), spelt(input.changed)];
  const unchanged = input.unchanged === true ? true : spelt(input.unchanged);
  const paths = [Object.keys(labels).map(labelPath), Object.keys(fields), show, changed, unchanged];
  watchOn(planner, clusters, {
    apiVersion,
    kind,
    ...(namespace === undefined ? {} : { namespace }),
    ...(name === undefined ? {} : { name }),
    ...(input.labels ? { labels } : {}),
    fields: paths.flatMap((some) => (Array.isArray(some) ? some : [])),
  });
  return { ...input, about: "objects", labels, fields, show, changed, unchanged };
}
