import { suggest } from "../../files/suggest.ts";
import type { Revision } from "../../plan/plan.ts";
import type { Edit } from "../../steps/fields/revision.ts";
import type { At } from "../../steps/model/planner.ts";
import { valueAt } from "../../util/field-path.ts";
import { sameJson } from "../../util/json.ts";
import type { Manifest } from "../manifests/manifests.ts";
import { changedPaths } from "./changed-paths.ts";
import { editProfile } from "./edits.ts";
import type { RevisionPlanner } from "./revision-planner.ts";

/** The revision that vouches for a change: the latest of the record `from`, which must not have undone it. */
export function promotionSource(planner: RevisionPlanner, change: string, edit: Edit, from: string, at: At): Revision {
  const history = planner.revisions.filter(({ record }) => record === from);
  const made = history.findLast(({ origin }) => origin.change === change);
  const latest = history.at(-1);
  if (!made || !latest) {
    const hint = latest ? "" : suggest(from, [...new Set(planner.revisions.map(({ record }) => record))]);
    planner.refuse(at, `no earlier step makes the change "${change}" to record "${from}"${hint}`);
  }
  if (latest !== made && !stillHas(planner, latest, made, edit, at))
    planner.refuse(at, `${latest.id} no longer has the change "${change}", so it cannot be promoted from there`);
  return latest;
}

function stillHas(
  planner: RevisionPlanner,
  latest: Revision,
  made: Revision,
  { remove = [], ...edit }: Edit,
  at: At,
): boolean {
  const [now, then] = [latest, made].map(({ id }) => planner.drafts.get(id)?.profile) as [Manifest, Manifest];
  return (
    remove.every((path) => sameJson(valueAt(now.object, path), valueAt(then.object, path))) &&
    changedPaths([now.object], [editProfile(planner, now, edit, at).object]).length === 0
  );
}
