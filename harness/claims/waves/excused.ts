import { Window } from "../../evidence/window.ts";
import { lastGateStep, pausedWave, stepsBefore, waveOfGateStep } from "../../plan/earlier-steps.ts";
import type { Plan, PlannedStep } from "../../plan/plan.ts";
import type { GatedStep } from "../../scenario/plan-waves.ts";
import { allOf, type Claim, satisfied } from "../claim.ts";
import { type Target, targetsOf } from "../gate/health.ts";
import { standingOf } from "../gate/state.ts";

/** What is asked of a cluster that a step leaves alone. A failed one is not healthy, and Sveltos keeps retrying it. */
const OF_BYSTANDERS = ["untouched", "stays-healthy", "not-upgraded"];

/** Takes from a step's claims those that cannot be true of a target that failed a gate. */
export function excusedByWaves(plan: Plan, step: PlannedStep, claims: Claim[]): Claim[] {
  if (step.kind === "checkpoint") return claims;
  const earlier = stepsBefore(plan.steps, step);
  const failing = new Set<string | undefined>(pausedWave(earlier)?.gate.pausesOn?.clusters);
  const kept = claims.filter((claim) => !(failing.has(claim.cluster) && isOfBystander(claim)));
  const budgeted = new Map<string | undefined, Target>(
    earlier
      .filter((one): one is GatedStep => one.kind === "wave" && one.gate.failureBudget > 0)
      .flatMap((wave) => targetsOf(plan, waveOfGateStep(earlier, lastGateStep(earlier, wave))))
      .filter(({ cluster, revision }) => step.holds[cluster]?.includes(revision.id))
      .map((target) => [target.cluster, target]),
  );
  const isExcusable = (claim: Claim): boolean => budgeted.has(claim.cluster) && isOfBystander(claim);
  const merged = [...byCluster(kept.filter(isExcusable))].map(([cluster, own]) => {
    const target = budgeted.get(cluster) as Target;
    return unlessCounted(own, target, lastGateStep(earlier, target.wave).name);
  });
  return [...kept.filter((claim) => !isExcusable(claim)), ...merged];
}

export function byCluster(claims: Claim[]): Map<string | undefined, Claim[]> {
  const groups = new Map<string | undefined, Claim[]>();
  for (const claim of claims) groups.set(claim.cluster, [...(groups.get(claim.cluster) ?? []), claim]);
  return groups;
}

function isOfBystander({ name }: Claim): boolean {
  return OF_BYSTANDERS.includes(name);
}

/** The plan cannot know which targets a budget will let fail, so their claims become one that says so. */
function unlessCounted(claims: Claim[], target: Target, judgedIn: string): Claim {
  const { cluster, wave } = target;
  return {
    name: "undisturbed-or-counted",
    cluster,
    says: `${cluster} stays as it is, unless it was counted against the failure budget of ${wave.name}.`,
    expected: claims.map(({ expected }) => expected).join("; "),
    standIns: [...new Set(claims.flatMap(({ standIns }) => standIns))],
    reads: [...new Set(claims.flatMap(({ reads }) => reads))],
    quietMs: Math.max(...claims.map(({ quietMs = 0 }) => quietMs)),
    check(window) {
      const gate = Window.of(window.history, judgedIn);
      const opened = gate?.action("gate-opened");
      if (gate && opened && standingOf(gate, target).state === "failed")
        return satisfied(`not judged: it FAILED in ${wave.name}, within the budget`, opened);
      return allOf(claims.map((claim) => claim.check(window)));
    },
  };
}
