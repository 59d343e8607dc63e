import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { isDirectory, reading, readText } from "../files/text.ts";
import type { Secrets } from "../kube/secrets.ts";
import { recordNamedIn } from "../plan/approval-statement.ts";
import { type Plan, revisionOf } from "../plan/plan.ts";
import { checkApproval, tally } from "../plan/signed-approvals.ts";
import type { OfferedApprovals } from "../plan/step-kinds.ts";
import { type Publication, publicationsOf } from "../plan/step-kinds.ts";
import type { Planner } from "../steps/model/planner.ts";
import { type Json, jsonOf } from "../util/json.ts";
import { Sealer } from "./secrets/sealer.ts";

/** Where `approve` writes a step's approvals, and where a run looks for them. */
export function approvalsDirectory(scenarioFile: string, { name }: Plan, step: string): string {
  return join(dirname(scenarioFile), "approvals", name, step);
}

/** An approval goes into the evidence whole, since nothing in it can be redacted once it is signed. */
export function holdsSecret(reason: string, plan: Plan, secrets: Secrets): boolean {
  return new Sealer(plan, secrets).redactor.finds(reason);
}

/** Warns of each file that does not count, and of each revision that has too few that do. */
export function readApprovals(planner: Planner, plan: Plan, scenarioFile: string): OfferedApprovals {
  const offered: OfferedApprovals = new Map();
  for (const [index, step] of plan.steps.entries()) {
    const publications = publicationsOf(step);
    const [first] = publications;
    const quorum = first?.approval.signed;
    if (!quorum) continue;
    for (const file of filesIn(approvalsDirectory(scenarioFile, plan, step.name))) {
      const json = jsonOf(readText(file)) ?? null;
      const revision = revisionOf(plan, (publicationFor(json, plan, publications) ?? first).revision);
      const checked = checkApproval(json, plan, revision, quorum);
      if (!("problem" in checked) && holdsSecret(checked.reason, plan, planner.secrets)) {
        planner.warnings.push(`${file}: this approval is refused, as its reason holds a secret value`);
        continue;
      }
      if ("problem" in checked) planner.warnings.push(`${file}: this approval is refused, as it ${checked.problem}`);
      offered.set(revision.id, [...(offered.get(revision.id) ?? []), json]);
    }
    for (const publication of publications) {
      const { revision } = publication;
      if (!tally(plan, publication, offered.get(revision) ?? []).shortfall) continue;
      const fix = `sign with \`fleetproof approve ${scenarioFile} --step ${step.name} --key KEY\``;
      planner.warn(["steps", index], `${revision} has too few signed approvals to be published; ${fix}`);
    }
  }
  return offered;
}

/** A `sync` step publishes a revision of each of many records. */
function publicationFor(json: Json, plan: Plan, publications: Publication[]): Publication | undefined {
  const record = recordNamedIn(json);
  return publications.find(({ revision }) => revisionOf(plan, revision).record === record);
}

function filesIn(directory: string): string[] {
  const names = isDirectory(directory) ? reading(directory, () => readdirSync(directory)) : [];
  return names
    .filter((name) => /^[^.].*\.json$/.test(name))
    .sort()
    .map((name) => join(directory, name));
}
