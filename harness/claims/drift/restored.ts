import type { RecordOf } from "../../evidence/entries.ts";
import type { Version } from "../../evidence/facts.ts";
import type { Window } from "../../evidence/window.ts";
import { describeRef } from "../../kube/objects.ts";
import type { Revision } from "../../plan/plan.ts";
import type { DriftStep } from "../../plan/step-kinds.ts";
import { isSveltosManager } from "../../sveltos/ownership.ts";
import { type JsonObject, sameJson } from "../../util/json.ts";
import { listed } from "../../util/words.ts";
import { allOf, broken, type Claim, type Finding, pending, satisfied } from "../claim.ts";
import { healthy } from "../cluster/healthy.ts";
import { asStored, describeFields } from "../cluster/objects.ts";
import { inPlace } from "../revision/applied.ts";
import { landingOf } from "./landed.ts";
import { comesAfter, flagsAfterLanding, reported } from "./reported.ts";

export function restoredClaim(step: DriftStep, cluster: string, held: Revision[]): Claim {
  const planned = step.restores[cluster] ?? {};
  const unplanned = Object.keys(step.set ?? {})
    .filter((path) => !Object.hasOwn(planned, path))
    .sort();
  const values = [describeFields(planned, planned), ...unplanned.map((path) => `${path} as it was before`)].filter(
    Boolean,
  );
  return {
    name: "restored",
    cluster,
    says: `Sveltos, and nobody else, restores ${describeRef(step.target)} on ${cluster}.`,
    expected: `${values.join(", ") || "the object again"}, written by Sveltos after the report, with no profile edit`,
    standIns: ["drift-agent"],
    check: (window) => restored(window, step, cluster, held),
  };
}

function restored(window: Window, step: DriftStep, cluster: string, held: Revision[]): Finding {
  const landing = landingOf(window, step, cluster);
  if (!landing) return pending("no drift landed, so none was repaired");
  const { before, after } = landing;
  const profiles = allOf(held.map((revision) => inPlace(window, revision)));
  if (profiles.state !== "satisfied") return profiles;
  const author = window.audited(cluster) ? authorByAudit(window, step, cluster) : undefined;
  if (author?.state === "broken") return author;

  const planned = step.restores[cluster] ?? {};
  const paths: JsonObject = { ...step.set, ...planned };
  const isRestored = (version: Version): boolean =>
    version.change !== "deleted" &&
    !version.deleting &&
    Object.keys(paths).every((path) =>
      Object.hasOwn(planned, path)
        ? asStored(planned[path], version.fields[path])
        : sameJson(before.fields[path], version.fields[path]),
    );
  const since = window.changes(cluster, step.target).filter(({ seq }) => seq >= after.seq);
  const last = since.at(-1) ?? after;
  const repair = since.find(isRestored);
  if (!repair || !isRestored(last))
    return pending(
      `the drift stays: ${last.change === "deleted" ? "it is absent" : describeFields(paths, last.fields)}`,
      last,
    );

  const attribution = author ?? authorByManagers(repair);
  if (attribution.state !== "satisfied") return attribution;
  if (reported(window, step, cluster, held).state !== "satisfied")
    return pending("it was restored, but not on a report of the drift", repair);
  if (!flagsAfterLanding(window, step, cluster, held).some(({ flag }) => comesAfter(repair, flag))) {
    return pending("it was restored before the drift was reported", repair);
  }
  const seconds = ((repair.t - after.t) / 1000).toFixed(1);
  const finding = satisfied(
    `${describeFields(paths, repair.fields) || "it exists"} after ${seconds} s, ${attribution.observed}`,
    after,
    repair,
  );
  return { ...finding, evidence: [...finding.evidence, ...attribution.evidence] };
}

function authorByAudit(window: Window, { target, set }: DriftStep, cluster: string): Finding {
  const writes = window.writesTo(cluster, target);
  const drift = writes.find(({ auditId }) => auditId === window.action("drifted", cluster)?.data.auditId);
  if (!drift) return pending("the audit log does not show the drift");
  // Kubernetes completes a deletion by taking its finalizers off.
  const isCompletion = ({ actor, verb }: RecordOf<"write">): boolean =>
    !set && verb !== "create" && (actor === "kubernetes" || actor === "node-agent");
  const others = writes.filter((write) => write !== drift && write.actor !== "sveltos" && !isCompletion(write));
  if (others.length > 0)
    return broken(`${listed([...new Set(others.map(({ actor }) => actor))])} also wrote to it`, ...others);
  const repair = writes.find(({ seq, actor }) => seq > drift.seq && actor === "sveltos");
  return repair ? satisfied("written by Sveltos alone", repair) : pending("the audit log shows no write by Sveltos");
}

function authorByManagers(repair: Version): Finding {
  const { last = [] } = repair.managers ?? {};
  const others = last.filter((manager) => !isSveltosManager(manager));
  if (last.length === 0 || others.length > 0)
    return broken(`it was restored by field manager ${listed(others)}`, repair);
  return satisfied("written by Sveltos's field manager; with no audit log, this rests on watches and field managers");
}

/** The repair is a whole redeploy, which must end well before the next step begins. */
export function repairedClaim(step: DriftStep, cluster: string, held: Revision[]): Claim {
  return {
    name: "recovered",
    cluster,
    says: `After the repair, ${cluster} is Provisioned and healthy again.`,
    expected: `${listed(held.map(({ id }) => id))} Provisioned, as planned and available`,
    standIns: ["node-agent", "drift-agent", "heartbeat"],
    check(window) {
      const report = reported(window, step, cluster, held);
      if (report.state !== "satisfied") return { ...report, state: "pending", observed: "no repair was begun" };
      return allOf(held.map((revision) => healthy(window, cluster, revision)));
    },
  };
}
