import type { ProfileFacts } from "../../evidence/facts.ts";
import { Window } from "../../evidence/window.ts";
import { describeRef, MANAGEMENT } from "../../kube/objects.ts";
import { type Plan, revisionOf } from "../../plan/plan.ts";
import type { PlannedStep } from "../../plan/step.ts";
import type { GatedStep } from "../../plan/step-kinds.ts";
import { listed } from "../../util/words.ts";
import { allOf, broken, type Claim, type Finding, pending, satisfied } from "../claim.ts";
import { untouched } from "../cluster/untouched.ts";

/** From the paused wave's start to this step's end, no other revision moves, and no other record's profile changes. */
export function nothingApprovedClaim(plan: Plan, wave: GatedStep): Claim {
  const paused = plan.revisions.findIndex(({ id }) => id === wave.revision);
  const later = plan.revisions.slice(paused + 1).map(({ id }) => id);
  const { record } = revisionOf(plan, wave.revision);
  const profiles = [
    ...new Map(plan.revisions.filter((one) => one.record !== record).map((one) => [one.record, one.profile])).values(),
  ];
  return {
    name: "nothing-approved",
    says: `While ${wave.name} is paused, no later revision is approved, published or applied.`,
    expected: later.length > 0 ? `no approval of ${listed(later)}` : "no approval",
    check(window) {
      const from = Window.of(window.history, wave.name)?.from;
      if (from === undefined) return pending(`${wave.name} was not run`);
      const moved = (["approved", "published", "delivered"] as const)
        .flatMap((action) => window.history.all(action))
        .find(
          ({ data, seq }) =>
            seq <= window.to && (later.includes(data.revision) || (seq > from && data.revision !== wave.revision)),
        );
      if (moved) return broken(`${moved.data.revision} was ${moved.action}`, moved);
      for (const profile of profiles) {
        const versions = window.versions<ProfileFacts>(MANAGEMENT, profile);
        const edit = versions.find(
          ({ seq, facts, change, deleting }, index) =>
            seq > from &&
            seq <= window.to &&
            (change === "deleted" || deleting || facts.spec !== versions[index - 1]?.facts.spec),
        );
        if (edit) return broken(`${describeRef(profile)} was changed on the management cluster`, edit);
      }
      const shut = window.history.actions(wave.name, "gate-shut")[0];
      return shut
        ? satisfied("no approval, and no other record's profile changed", shut)
        : pending("the gate has not shut");
    },
  };
}

/** One sentence for the whole pause, whatever steps it spans. */
export function unwrittenClaim(cluster: string, wave: GatedStep, steps: PlannedStep[]): Claim {
  return {
    name: "unwritten-while-paused",
    cluster,
    says: `Sveltos writes nothing to ${cluster} from the start of ${wave.name} until its gate opens.`,
    expected: `no write by Sveltos during ${listed(steps.map(({ name }) => name))}`,
    standIns: ["heartbeat"],
    check: (window) =>
      allOf(
        steps.map(({ name }): Finding => {
          const part = Window.of(window.history, name);
          return part ? untouched(part, cluster) : pending(`${name} was not run`);
        }),
      ),
  };
}
