import { isExactVersion } from "../../artifacts/chart-version.ts";
import { withoutComments } from "../../files/syntax.ts";
import { describeRef, type KubeObject, refOf } from "../../kube/objects.ts";
import { credentialIn, hashSecrets, isHashed } from "../../kube/secrets.ts";
import { requirementsOf } from "../../kube/selector.ts";
import type { Revision } from "../../plan/plan.ts";
import { fluxChartOf } from "../../sveltos/flux.ts";
import { hasAction } from "../../sveltos/templates.ts";
import { formatPath, leavesOf, parsePath, valueAt } from "../../util/field-path.ts";
import { mapStrings, objectsIn } from "../../util/json.ts";

export const EMPTY_SELECTOR = "the profile selects no cluster: it has no clusterSelector, clusterRefs or setRefs";

/** The checks that need no cluster. The schema is checked by the management cluster itself. */
export function policyChecks(profile: KubeObject, others: KubeObject[]): Revision["checks"] {
  return [
    { name: "chart-version-pinned", problems: unpinnedCharts(profile) },
    { name: "selector-not-empty", problems: hasSelector(profile) ? [] : [EMPTY_SELECTOR] },
    { name: "no-inline-credential", problems: [...others, profile].flatMap(inlineCredentials) },
  ];
}

/** A prerequisite needs no selector, since its dependents choose its clusters. */
export function excusePrerequisites(revisions: Revision[]): void {
  const needed = new Set(revisions.flatMap(({ deploys }) => deploys.dependsOn));
  for (const { record, checks } of revisions) {
    for (const check of checks) if (check.name === "selector-not-empty" && needed.has(record)) check.problems = [];
  }
}

function unpinnedCharts(profile: KubeObject): string[] {
  return (
    objectsIn(valueAt(profile, "spec.helmCharts"))
      // A Flux source has one version of its chart.
      .filter(({ repositoryURL }) => !fluxChartOf(String(repositoryURL)))
      // What a template gives is checked for each cluster, as the step is planned.
      .filter(({ chartVersion }) => !hasAction(String(chartVersion)))
      .filter(({ chartVersion, repositoryURL }) => !isExactVersion(String(chartVersion), String(repositoryURL)))
      .map(
        ({ chartName, chartVersion }) =>
          `chart ${chartName} has version "${chartVersion ?? ""}", which is not one exact version`,
      )
  );
}

function hasSelector(profile: KubeObject): boolean {
  const named = ["spec.clusterRefs[0]", "spec.setRefs[0]"].some((path) => valueAt(profile, path) !== undefined);
  return named || requirementsOf(valueAt(profile, "spec.clusterSelector")).length > 0;
}

function inlineCredentials(object: KubeObject): string[] {
  if (object.kind === "Secret") return [];
  // A comment is no credential. Nor is a Secret with no values, with a ConfigMap's `data` in the next document.
  const suspect = mapStrings(object, (written) => {
    const text = withoutComments(written);
    const documents = text.split(/^---(?: .*)?$/m);
    return documents.length > 1 ? (documents.find((document) => credentialIn(document, undefined)) ?? "") : text;
  });
  return Object.entries(leavesOf(hashSecrets(suspect, object.kind)))
    .filter(([, value]) => typeof value === "string" && isHashed(value))
    .map(([path]) => `${describeRef(refOf(object))} seems to hold a credential in ${formatPath(parsePath(path))}`);
}
