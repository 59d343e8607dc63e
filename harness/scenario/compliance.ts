import { suggest } from "../files/suggest.ts";
import { knownFailures } from "../plan/earlier-steps.ts";
import type { Compliance, Outcome } from "../plan/step.ts";
import type { ChangeInput } from "../steps/fields/step.ts";
import type { At, Planner } from "../steps/model/planner.ts";

/** A cluster that is not compliant is expected to stay so until a step says otherwise, or it loses the record. */
export function planCompliance(
  planner: Planner,
  inputs: NonNullable<ChangeInput["compliance"]>,
  at: At,
): Pick<Outcome, "compliance" | "troubled"> {
  const declared: Compliance[] = [];
  for (const [index, { clusters, ...standing }] of inputs.entries()) {
    const { record, is, because } = standing;
    if ((is === "compliant") !== (because === undefined))
      planner.refuse([...at, index], because ? "a compliant cluster has no `because`" : `"${is}" needs a \`because\``);
    for (const cluster of planner.clustersNamed(clusters, [...at, index, "clusters"])) {
      const held = planner.holdings.of(cluster).map((revision) => revision.record);
      if (!held.includes(record))
        planner.refuse([...at, index, "record"], `"${cluster}" should not hold "${record}"${suggest(record, held)}`);
      if (declared.some((other) => other.cluster === cluster && other.record === record))
        planner.refuse([...at, index], `the compliance of "${cluster}" with "${record}" is given twice`);
      declared.push({ cluster, ...standing });
    }
  }
  const carried = knownFailures(planner.steps);
  const troubled = [...planner.clusters.keys()].filter((name) =>
    [...declared, ...carried].some(({ cluster, is }) => cluster === name && is !== "compliant"),
  );
  const ofTroubled = troubled.flatMap((cluster) =>
    planner.holdings.of(cluster).map(({ record }): Compliance => {
      const given = [...declared, ...carried].find((one) => one.cluster === cluster && one.record === record);
      return given ?? { cluster, record, is: "compliant" };
    }),
  );
  return { compliance: [...declared.filter(({ cluster }) => !troubled.includes(cluster)), ...ofTroubled], troubled };
}
