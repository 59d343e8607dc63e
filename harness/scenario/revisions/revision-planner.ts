import type { LocalChart } from "../../artifacts/local-chart.ts";
import type { SourceRequest } from "../../plan/fleet.ts";
import type { Revision } from "../../plan/plan.ts";
import type { At, Planner } from "../../steps/model/planner.ts";
import type { Manifest } from "../manifests/manifests.ts";
import type { ParsedScenario } from "../schema.ts";
import type { Supplies } from "./supplies.ts";

/** A revision's manifests, before anything is worked out from them. */
export interface Draft {
  record: string;
  profile: Manifest;
  others: Manifest[];
  /** Those of `others` that only some clusters read, so that they say nothing of what the revision deploys. */
  perCluster?: Manifest[];
  origin: Revision["origin"];
}

/** What planning a revision needs of the scenario's planner. */
export interface RevisionPlanner extends Planner {
  readonly scenario: ParsedScenario;
  readonly charts: LocalChart[];
  readonly sources: SourceRequest[];
  readonly supplies: Supplies;
  /** Each revision's manifests, with their secret values, by its id. */
  readonly drafts: Map<string, Draft>;
  read<T>(relative: string, at: At, reader: (path: string) => T): T;
}

export function readEverywhere({ others, perCluster }: Draft): Manifest[] {
  return others.filter((other) => !perCluster?.includes(other));
}
