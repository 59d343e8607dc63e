import { z } from "zod";
import { allOf, type Claim, namedFor } from "../claims/claim.ts";
import { baselineClaim, standingOf } from "../claims/cluster/baseline.ts";
import { dataKeptClaim } from "../claims/cluster/data-kept.ts";
import { sitesInUse } from "../claims/cluster/destroyed.ts";
import { clusterClaims } from "../claims/cluster/index.ts";
import { publicationClaims } from "../claims/revision/index.ts";
import { DATA_HOLDERS } from "../kube/data-holders.ts";
import { describeRef, MANAGEMENT, refOf } from "../kube/objects.ts";
import { holdsInForce, pausedWave } from "../plan/earlier-steps.ts";
import { effectsOf } from "../plan/effects.ts";
import { revisionOf } from "../plan/plan.ts";
import { quietWindowMs } from "../plan/quiet-window.ts";
import { isBaseline, type SyncStep } from "../plan/step-kinds.ts";
import { isProfile } from "../sveltos/names.ts";
import { listed } from "../util/words.ts";
import { deletedClaim } from "./delete.ts";
import { json, localSources, text } from "./fields/common.ts";
import { approval, proposedBy } from "./fields/revision.ts";
import { labelChange, stepFields } from "./fields/step.ts";
import { labelClaim, writeLabels } from "./label.ts";
import { relabel } from "./model/clusters.ts";
import { type ActResult, type StepContext, waitForTime } from "./model/context.ts";
import { pickAgain } from "./model/sets.ts";
import { defineStep, describeWrites, type Own } from "./model/step-kind.ts";

/** For publishing before a baseline's clock starts, and for the recorder after it stops. */
const SLACK_MS = 60_000;

const dataHolder = z.strictObject({
  kind: z.enum(Object.values(DATA_HOLDERS).map(({ kind }) => kind)),
  namespace: text.optional(),
  name: text,
});

export const sync = defineStep({
  fields: stepFields.extend({
    file: text.optional().describe("Every profile that the management cluster is to have, and what they refer to"),
    objects: z.array(json).optional().describe("Kubernetes objects, in place of a file"),
    sources: localSources,
    proposedBy,
    approval: approval.omit({ digest: true }),
    labels: z.array(labelChange).optional().describe("Changes to clusters' labels that come with it"),
    mayRemove: z.array(dataHolder).optional().describe("Volume claims, StatefulSets, Namespaces and CRDs that may go"),
    baseline: z
      .boolean()
      .optional()
      .describe("A record that does not work is noted, and later steps do not answer for it"),
  }),
  async plan(input, planner, at, timeoutMs): Promise<Own<SyncStep>> {
    if (planner.requires.has("argocd")) planner.refuse(at, "`sync` works only with direct delivery");
    if (pausedWave(planner.steps) || holdsInForce(planner.steps).size > 0)
      planner.refuse(at, "`sync` cannot come while a wave is paused or a cluster is held");
    if (input.baseline && planner.steps.length > 0) planner.refuse([...at, "baseline"], "a baseline is the first step");
    const approval = planner.approvalOf(input.approval, [...at, "approval"]);
    const before = new Map(planner.clusters);
    const had = planner.holds();
    const relabelled = (input.labels ?? []).flatMap((one, index) => relabel(planner, one, [...at, "labels", index]));
    if (new Set(relabelled.map(({ cluster }) => cluster)).size < relabelled.length)
      planner.refuse([...at, "labels"], "a cluster is named twice; give its changes together");
    pickAgain(planner, at);
    const between = planner.holds();
    const { published, deletes, redeploys } = await planner.syncRecords(input, before, at);
    const holds = [had, between, planner.holds()];
    const labelChanges = relabelled.map((change) =>
      makesDetour(holds.map((ofCluster) => ofCluster[change.cluster] ?? []))
        ? { ...change, last: true as const }
        : change,
    );
    const uncovered = beyondRevisions({ deletes, labelChanges });
    if (approval.signed && uncovered.length > 0)
      planner.refuse(
        [...at, "approval", "signed"],
        `signatures cover only revisions, and this step would also ${listed(uncovered)}; do that in a \`delete\` or \`label\` step before it, which is reported as not approved`,
      );
    return {
      kind: "sync",
      publications: published.map((one) => ({ ...one, proposedBy: input.proposedBy, approval })),
      ...{ deletes, labelChanges, redeploys },
      mayRemove: input.mayRemove ?? [],
      quietMs: quietWindowMs(planner.revisions),
      ...(input.baseline && { baselineMs: timeoutMs, timeoutMs: timeoutMs + SLACK_MS }),
    };
  },
  writes: ({ publications, deletes, labelChanges }, plan) => [
    ...labelChanges.map(({ cluster }) => `change the labels of ${cluster}`),
    ...publications.flatMap(({ revision }) =>
      describeWrites("apply", revisionOf(plan, revision).objects.map(refOf), [MANAGEMENT]),
    ),
    ...describeWrites("delete", deletes, [MANAGEMENT]),
  ],
  async act({ publications, deletes, labelChanges }, context) {
    const acts = [
      () =>
        writeLabels(
          labelChanges.filter(({ last }) => !last),
          context,
        ),
      () => context.publish(...publications),
      ...deletes.map((target) => () => context.delete([MANAGEMENT], target)),
      () =>
        writeLabels(
          labelChanges.filter(({ last }) => last),
          context,
        ),
    ];
    for (const act of acts) {
      const result = await act();
      if (result !== "acted") return result;
    }
    return "acted";
  },
  wait: async (step, context) => (isBaseline(step) ? waitOut(step, context) : "acted"),
  claims: (step, plan) => [
    ...step.publications.flatMap((publication) =>
      publicationClaims(plan, publication).map((claim) =>
        namedFor(revisionOf(plan, publication.revision), {
          ...claim,
          check: (window) => claim.check(window.about(publication.revision)),
        }),
      ),
    ),
    ...step.labelChanges.map(labelClaim),
    ...prunedClaims(step),
  ],
  fleetClaims(step, effects) {
    if (isBaseline(step))
      return effects.flatMap((effect) =>
        effect.after.length > 0
          ? effect.after.map((revision) => namedFor(revision, baselineClaim(effect.cluster, revision)))
          : clusterClaims(step, effect),
      );
    return [
      ...effects.flatMap((effect) => clusterClaims(step, effect)),
      ...sitesInUse(effects).map(({ cluster }) => dataKeptClaim(cluster, step.mayRemove)),
    ];
  },
});

/** What no approval covers. Any other object that goes is missing from a new revision, or goes with its profile. */
export function beyondRevisions({ deletes, labelChanges }: Pick<SyncStep, "deletes" | "labelChanges">): string[] {
  return [
    ...deletes.filter(isProfile).map((profile) => `delete ${describeRef(profile)}`),
    ...labelChanges.map(({ cluster }) => `change the labels of ${cluster}`),
  ];
}

/** Given the revisions that a cluster holds before, in between and after: whether it has a record, or lacks one, only in between. */
function makesDetour(holds: string[][]): boolean {
  const [before = [], between = [], after = []] = holds.map((ids) => ids.map((id) => id.slice(0, id.indexOf("/"))));
  return [...before, ...between].some(
    (record) =>
      before.includes(record) === after.includes(record) && before.includes(record) !== between.includes(record),
  );
}

/** Waits until each record works, has failed for good, or has had its time. */
async function waitOut(step: SyncStep & { baselineMs: number }, context: StepContext): Promise<ActResult> {
  const { window, plan } = context;
  const deadline = (window.action("began")?.t ?? 0) + step.baselineMs;
  const records: { cluster: string; record: string }[] = [];
  for (const { cluster, after } of effectsOf(plan, step)) {
    for (const revision of after) {
      const due = (): number => {
        const { state, finalAt = deadline } = standingOf(window, cluster, revision);
        return state === "pending" ? Math.min(finalAt, deadline) : 0;
      };
      if (!(await waitForTime(context, due))) return "acted";
      if (due() > 0) records.push({ cluster, record: revision.record });
    }
  }
  if (records.length > 0) context.record("waited-out", { records });
  return "acted";
}

function prunedClaims({ deletes }: SyncStep): Claim[] {
  if (deletes.length === 0) return [];
  const each = deletes.map((target) => deletedClaim(target, MANAGEMENT));
  return [
    {
      name: "pruned",
      says: "What the step leaves out is deleted from the management cluster.",
      expected: `${listed(deletes.map(describeRef))} deleted`,
      check: (window) => allOf(each.map((claim) => claim.check(window))),
    },
  ];
}
