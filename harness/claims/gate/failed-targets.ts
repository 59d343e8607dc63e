import { Window } from "../../evidence/window.ts";
import type { Effect } from "../../plan/effects.ts";
import type { Revision } from "../../plan/plan.ts";
import { allOf, type Claim, clustersRead, satisfied } from "../claim.ts";
import { standingOf } from "./state.ts";

/**
 * Claims that a cluster stays as it is. One that failed a gate is not healthy, and Sveltos keeps retrying it.
 * The plan cannot know which targets a budget lets fail, so their claims become one that says so.
 */
export function unlessFailed({ cluster, unhealthy }: Effect, claims: Claim[]): Claim[] {
  if (unhealthy?.because === "paused") return [];
  if (unhealthy?.because !== "budget" || claims.length === 0) return claims;
  const { wave, decidedIn, revision, replaced } = unhealthy;
  return [
    {
      name: "undisturbed-or-counted",
      cluster,
      says: `${cluster} stays as it is, unless it was counted against the failure budget of ${wave.name}.`,
      expected: claims.map(({ expected }) => expected).join("; "),
      standIns: [...new Set(claims.flatMap(({ standIns = [] }) => standIns))],
      reads: [...new Set(claims.flatMap(clustersRead))],
      quietMs: Math.max(...claims.map(({ quietMs = 0 }) => quietMs)),
      check(window) {
        const gate = Window.of(window.history, decidedIn);
        const opened = gate?.action("gate-opened");
        if (gate && opened && standingOf(gate, { wave, cluster, revision, replaced }).state === "failed")
          return satisfied(`not judged: it FAILED in ${wave.name}, within the budget`, opened);
        return allOf(claims.map((claim) => claim.check(window)));
      },
    },
  ];
}

/** Likewise a claim about one revision, which keeps its name. */
export function unlessItFailed(effect: Effect, revision: Revision, claim: Claim): Claim[] {
  const { unhealthy } = effect;
  if (!unhealthy || unhealthy.because === "compliance" || unhealthy.revision.id !== revision.id) return [claim];
  return unlessFailed(effect, [claim]).map((excused) => ({ ...excused, name: claim.name }));
}
