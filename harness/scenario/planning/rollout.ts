import type { Revision, RolloutStep, StepBasics } from "../../plan/plan.ts";
import { quietWindowMs } from "../../plan/quiet-window.ts";
import { touchedFeatures } from "../../plan/touched-features.ts";
import type { RolloutInput } from "../../steps/rollout/fields.ts";
import { profileOf } from "../../sveltos/profile.ts";
import { selects } from "../../sveltos/selection.ts";
import { valueAt } from "../../util/field-path.ts";
import type { At, Planner } from "../planner.ts";
import { planRelease } from "../revisions/revisions.ts";
import { planExpectation } from "./expectations.ts";

/** `reaches` says what must happen. The selector is read only to tell a withdrawal, and to warn. */
export async function planRollout(
  planner: Planner,
  input: RolloutInput,
  basics: Omit<StepBasics, "holds">,
  at: At,
): Promise<RolloutStep> {
  const { holdings } = planner;
  const listed = Array.isArray(input.reaches) ? planner.clustersNamed(input.reaches, [...at, "reaches"]) : undefined;
  const { release, revision } = await planRelease(planner, input, at);
  const { record } = revision;
  const profile = profileOf(revision);
  const matching = new Set(
    [...planner.clusters.values()].filter((cluster) => selects(profile, cluster)).map(({ name }) => name),
  );
  const before = new Map([...planner.clusters.keys()].map((name) => [name, holdings.revisionOn(name, record)]));
  // With a count, these are the clusters that Sveltos picks from.
  const named = listed ?? [...matching].filter((name) => touchedFeatures(before.get(name), revision).length > 0);
  const selectedBefore = holdings.selected.get(record) ?? new Set<string>();
  const leaving = [...selectedBefore].filter(
    (name) => !matching.has(name) && wasMatching(planner, before.get(name), name),
  );
  const leavesPolicies = valueAt(profile, "spec.stopMatchingBehavior") === "LeavePolicies";
  const withdraws = named.filter((name) => leaving.includes(name));
  const reaches = named.filter((name) => !withdraws.includes(name));

  for (const [name, held] of before) {
    const changes = touchedFeatures(held, revision).length > 0;
    if (reaches.includes(name) && !changes) {
      planner.refuse(
        [...at, "reaches"],
        `${revision.id} changes nothing on "${name}", which already holds this content; leave it out`,
      );
    }
    const willChange = leaving.includes(name) ? !leavesPolicies : changes && (matching.has(name) || held !== undefined);
    if (willChange && !named.includes(name))
      planner.warn([...at, "reaches"], `by its labels, "${name}" will change too, so this step should fail`);
    if (!willChange && named.includes(name) && !planner.requires.has("classification")) {
      planner.warn([...at, "reaches"], `by its labels, "${name}" will not be reached, so this step should fail`);
    }
  }

  const gone = leavesPolicies ? leaving : withdraws;
  const newcomers = reaches.filter((name) => !before.get(name) || matching.has(name));
  const nowMatching = [...matching].filter((name) => before.get(name));
  holdings.current.set(record, revision);
  holdings.selected.set(
    record,
    new Set([...selectedBefore, ...newcomers, ...nowMatching].filter((name) => !gone.includes(name))),
  );
  if (input.expect?.length && reaches.length === 0)
    planner.refuse([...at, "expect"], "`expect` is checked on the clusters reached, and there are none");
  const expect = (input.expect ?? []).map((expectation) => planExpectation(planner, expectation));
  holdings.expected.set(
    record,
    new Map([...(holdings.expected.get(record) ?? []), ...reaches.map((name) => [name, expect] as const)]),
  );

  return {
    kind: "rollout",
    ...basics,
    ...release,
    reaches,
    withdraws,
    selects: [...planner.clusters.keys()].filter((name) => holdings.revisionOn(name, record)),
    ...(input.workloads === undefined ? {} : { workloads: input.workloads }),
    expect,
    quietMs: quietWindowMs(planner.revisions),
    holds: planner.holds(),
  };
}

/** A cluster may hold a record through labels that the plan cannot see, such as a classifier's. */
function wasMatching(planner: Planner, held: Revision | undefined, name: string): boolean {
  const cluster = planner.clusters.get(name);
  return held !== undefined && cluster !== undefined && selects(profileOf(held), cluster);
}
