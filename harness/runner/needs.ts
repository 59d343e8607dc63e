import type { Secrets } from "../kube/secrets.ts";
import { missingDefinitions } from "../plan/management.ts";
import { outagesTouched } from "../plan/outages.ts";
import type { Plan } from "../plan/plan.ts";
import { isStep } from "../plan/step-kinds.ts";
import type { FleetNeeds } from "../providers/provider.ts";
import { kindOf } from "../steps/model/kinds.ts";
import { laterFieldOf } from "../sveltos/later-fields.ts";
import { profileOf, usesReloader } from "../sveltos/profile.ts";
import { VERSION_NAMES } from "../sveltos/versions.ts";
import { linkOf } from "./outages.ts";

/** All that a provider learns of a plan. */
export function needsOf(plan: Plan): FleetNeeds {
  const outages = plan.steps.flatMap(outagesTouched);
  return {
    clusters: plan.clusters,
    laterClusters: plan.laterClusters,
    kubernetesVersion: plan.kubernetesVersion,
    sveltosVersion: plan.sveltosVersion,
    upgrades: plan.steps.flatMap((step) => (isStep(step, "upgrade-sveltos") ? step.to : [])),
    refusedBy: Object.fromEntries(
      VERSION_NAMES.map((version) => [
        version,
        plan.revisions.flatMap((one) => laterFieldOf(profileOf(one), version) ?? [])[0]?.cause,
      ]),
    ),
    links: outages.flatMap((outage) => linkOf(outage) ?? []),
    revocable: outages.flatMap(({ of, cluster }) => (of === "credentials" ? [cluster] : [])),
    capabilities: plan.requires,
    runPods: plan.runPods,
    withReloader: plan.revisions.some((revision) => usesReloader(profileOf(revision))),
    definitions: missingDefinitions(plan),
    changes: [...new Set(plan.steps.flatMap((step) => kindOf(step).writes(step, plan)))],
  };
}

/** Anywhere at all, since a step, a ConfigMap, a source or a chart may make a profile that is no revision. */
export function mentionsDependencies({ revisions, steps, charts, trees }: Plan, secrets: Secrets): boolean {
  const mentions = (node: unknown): boolean =>
    typeof node === "object" && node !== null
      ? Object.entries(node).some((entry) => entry.some(mentions))
      : String(node).includes("dependsOn");
  return mentions([revisions.map(({ objects }) => objects), steps, charts, trees, [...secrets.values()]]);
}
