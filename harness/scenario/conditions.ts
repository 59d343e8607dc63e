import { suggest } from "../files/suggest.ts";
import type { Condition, ObjectCondition, PlannedStep, Tense } from "../plan/step.ts";
import type { ConditionInput } from "../steps/fields/conditions.ts";
import type { StepInput } from "../steps/fields/step.ts";
import type { At, Planner } from "../steps/model/planner.ts";
import { labelPath, normalPath } from "../util/field-path.ts";

type ObjectInput = Omit<ObjectCondition, "about" | "labels" | "fields"> &
  Partial<Pick<ObjectCondition, "labels" | "fields">>;

const TENSES: Tense[] = ["eventually", "throughout", "never"];
const OF_PRESENT_OBJECTS = ["fields", "count", "show", "changed", "replaced", "unchanged", "certificate"] as const;

export function planConditions(
  planner: Planner,
  input: StepInput,
  step: Pick<PlannedStep, "name" | "kind">,
  at: At,
): Condition[] {
  const [earlier, { since }] = [planner.steps, input];
  const names = earlier.map(({ name }) => name);
  if (since !== undefined && !names.includes(since))
    planner.refuse([...at, "since"], `no earlier step is named "${since}"${suggest(since, names)}`);
  if (since !== undefined && !input.throughout?.length && !input.never?.length)
    planner.refuse([...at, "since"], "`since` is about `throughout` and `never`, and this step has neither");

  const cas = [...earlier, step].flatMap(({ kind, name }) => (kind === "make-authority" ? [name] : []));
  const begins = since === undefined ? earlier.length : names.indexOf(since);
  const isLate = (cluster: string): boolean =>
    planner.laterClusters.some(({ name }) => name === cluster) && !earlier[begins - 1]?.holds[cluster];
  const conditions: Condition[] = [];
  for (const tense of TENSES) {
    for (const [index, written] of (input[tense] ?? []).entries()) {
      const place = [...at, tense, index];
      for (const condition of planCondition(planner, written, tense, index, cas, place)) {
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
  cas: string[],
  at: At,
): Condition[] {
  const clusters = planner.clustersNamed(input.clusters, [...at, "clusters"], { management: "kind" in input });
  const known = (authority: string): string =>
    cas.includes(authority)
      ? authority
      : planner.refuse(at, `no \`makeAuthority\` step so far is named "${authority}"${suggest(authority, cas)}`);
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
  if (name !== undefined && namespace !== undefined && (input.count ?? 1) > 1)
    planner.refuse([...at, "count"], "only one object has that name; select by `labels` instead");
  if (input.certificate && !(apiVersion === "v1" && ["ConfigMap", "Secret"].includes(kind)))
    planner.refuse([...at, "certificate"], "only a ConfigMap or a Secret has data to compare with a certificate");
  const fields = planner.fieldsOf(kind, input.fields);
  const [show, changed] = [input.show?.map(normalPath), input.changed?.map(normalPath)];
  const unchanged = input.unchanged === true ? true : input.unchanged?.map(normalPath);
  const paths = [Object.keys(labels).map(labelPath), Object.keys(fields), show, changed, unchanged];
  planner.watch(clusters, {
    apiVersion,
    kind,
    ...(namespace === undefined ? {} : { namespace }),
    ...(name === undefined ? {} : { name }),
    ...(input.labels ? { labels } : {}),
    fields: paths.flatMap((some) => (Array.isArray(some) ? some : [])),
  });
  return { ...input, about: "objects", labels, fields, show, changed, unchanged };
}
