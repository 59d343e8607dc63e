import { hasContent } from "../../claims/cluster/content.ts";
import { summaryOf } from "../../claims/cluster/provisioned.ts";
import { inPlace } from "../../claims/revision/applied.ts";
import { hasTaken } from "../../claims/revision/taken.ts";
import type { SummaryFacts } from "../../evidence/facts.ts";
import type { Window } from "../../evidence/window.ts";
import { MANAGEMENT } from "../../kube/objects.ts";
import { effectsOf } from "../../plan/effects.ts";
import { type Plan, type Revision, revisionOf } from "../../plan/plan.ts";
import type { PlannedStep } from "../../plan/step.ts";
import { publicationsOf } from "../../plan/step-kinds.ts";
import { changedValues } from "../../scenario/revisions/changed-values.ts";
import { isDryRun, profileOf } from "../../sveltos/profile.ts";
import { formatPath, parsePath } from "../../util/field-path.ts";
import { clusterNames, sharedBy } from "../cluster-names.ts";
import { joined, say } from "../phrase.ts";
import type { RanStep } from "./acts.ts";
import { CHART_VERSION, type ReleaseChange } from "./releases.ts";
import { type Statement, stated } from "./statement.ts";
import { type FieldChange, fieldChanges } from "./values.ts";

const OF_ANOTHER_OBJECT = '["';

/** What a step asked of Sveltos. What a cluster was seen to get is not said twice. */
export function profileStatements(
  plan: Plan,
  step: PlannedStep,
  window: Window,
  seen: ReleaseChange[],
  objectsChanged: boolean,
): Statement[] {
  const told = new Set(seen.flatMap(({ fields }) => fields.map((field) => JSON.stringify(field))));
  return publicationsOf(step).flatMap(({ revision: id }): Statement[] => {
    const revision = revisionOf(plan, id);
    const { profile, previous, origin } = revision;
    const name = `profile ${profile.namespace ? `${profile.namespace}/` : ""}${profile.name}`;
    const asked = previous ? askedFor(revisionOf(plan, previous), revision) : [];
    const about = window.about(id);
    if (!about.action("delivered") || inPlace(about, revision).state !== "satisfied") {
      const fate = about.action("delivered") ? "was delivered, but not seen to stay as approved" : "was never applied";
      const values = asked.length > 0 && say` (${fieldChanges(asked)})`;
      return [stated("trouble", say`The planned ${previous && "change to "}${name}${values} ${fate}`)];
    }
    const fields = asked.filter((field) => !told.has(JSON.stringify(field)));
    // The objects that came of a ConfigMap's text say more than that text does.
    const isTold = objectsChanged && fields.every(({ path }) => path.startsWith(OF_ANOTHER_OBJECT));
    const earlier = origin.returnsTo && revisionOf(plan, origin.returnsTo);
    return [
      !previous && stated(seen.length > 0 || objectsChanged ? "remark" : "act", say`The ${name} was applied`),
      earlier && stated("change", say`The ${name} was rolled back to its revision ${earlier.number}`),
      fields.length > 0 &&
        stated(isTold ? "remark" : "change", say`The ${name} was edited to ask for ${fieldChanges(fields)}`),
      isDryRun(profileOf(revision)) && stated("change", say`The ${name} is a dry run`),
    ].filter((one) => typeof one === "object");
  });
}

function askedFor(before: Revision, after: Revision): FieldChange[] {
  return changedValues(before, after).map(({ path, from, to }) => {
    const [, list, , field, ...rest] = parsePath(path);
    const isValue = list === "helmCharts" && field === "values" && rest.length > 0;
    const isVersion = list === "helmCharts" && field === "chartVersion";
    return { path: isValue ? formatPath(rest) : isVersion ? CHART_VERSION : path, from, to };
  });
}

/** Where the plan has a cluster gain or lose something, and the evidence does not. */
export function shortfalls({ plan, step, window, claims }: RanStep): Statement[] {
  if (publicationsOf(step).length > 0 && !window.action("delivered")) return [];
  const effects = effectsOf(plan, step);
  const summary = (cluster: string, revision: Revision) =>
    window.latest<SummaryFacts>(MANAGEMENT, summaryOf(window, cluster, revision));
  const missing = effects.flatMap(({ cluster, deployments, withdrawn }) => {
    const lacked = deployments
      .map(({ revision }) => revision)
      .filter((one) => !one.previewed)
      .filter(
        (one) =>
          !hasTaken(window, one, summary(cluster, one)) || hasContent(window, cluster, one).state !== "satisfied",
      );
    const kept = withdrawn.filter((one) => summary(cluster, one));
    const names = (revisions: Revision[]) =>
      joined([...new Set(revisions.map(({ profile }) => profile.name))], ", ", 4);
    return [
      ...(lacked.length > 0
        ? [{ cluster, what: say`What profile ${names(lacked)} asks for was not seen in place` }]
        : []),
      ...(kept.length > 0
        ? [{ cluster, what: say`The removal of profile ${names(kept)} was not seen to finish` }]
        : []),
    ];
  });
  const isMeant = claims.every(({ verdict }) => verdict === "pass") && ", which the scenario allows";
  return sharedBy(missing).map(({ what, clusters }) =>
    stated("trouble", say`${what} on ${clusterNames(clusters)}${isMeant}`),
  );
}
