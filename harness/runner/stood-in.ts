import { readFileSync } from "node:fs";
import type { Entry } from "../evidence/entries.ts";
import { describeRef } from "../kube/objects.ts";
import type { StandIn } from "../plan/fleet.ts";
import { missingDefinitions, needsFlux } from "../plan/management.ts";
import type { Plan } from "../plan/plan.ts";
import { publicationsOf } from "../plan/step-kinds.ts";
import { digestOf } from "../util/digest.ts";
import { packageVersion } from "../util/package-root.ts";
import { listed } from "../util/words.ts";

/** What the receipt must say of the management cluster's furnishings, which are the same on every provider that makes it. */
export function furnishingsOf(plan: Plan, isOwnFleet: boolean): Entry[] {
  const clusters = [...plan.clusters, ...plan.laterClusters];
  const definitions = isOwnFleet ? missingDefinitions(plan).map(({ metadata }) => metadata.name) : [];
  const notes = [
    ...(definitions.length > 0
      ? [`These kinds were defined with no schema and no controller: ${definitions.join(", ")}.`]
      : []),
    ...clusters
      .filter(({ management }) => management)
      .map(
        ({ name }) =>
          `${name} stood for the management cluster. It had Sveltos's kinds, and nothing acted on their objects.`,
      ),
    ...new Set((plan.trees ?? []).flatMap(({ url }) => (url ? `A local file was served in place of ${url}.` : []))),
    ...plan.steps
      .flatMap(publicationsOf)
      .flatMap(({ picks = [] }) => picks)
      .map(
        (one) =>
          `${describeRef(one.set)} was given ${listed(one.clusters)} to begin with. Sveltos would have picked at random.`,
      ),
  ];
  return [
    ...(clusters.some(({ kind }) => kind)
      ? [
          standIn(
            "cluster-api",
            "../sveltos/cluster-api.ts",
            "for Cluster API's controllers; a Cluster is written as ready, and has no Machine",
          ),
        ]
      : []),
    ...(isOwnFleet && needsFlux(plan)
      ? [
          standIn(
            "source-controller",
            "./flux-sources.ts",
            "for Flux's; it packs local files or a fetched copy, and polls nothing",
          ),
        ]
      : []),
    ...notes.map((text): Entry => ({ type: "accommodation", text })),
  ];
}

function standIn(name: StandIn, file: string, note: string): Entry {
  const digest = digestOf(readFileSync(new URL(file.replace(/ts$/, import.meta.url.slice(-2)), import.meta.url)));
  return { type: "component", name, version: packageVersion(), digest, kind: "stand-in", note };
}
