import type { SummaryFacts, Version } from "../../evidence/facts.ts";
import type { Window } from "../../evidence/window.ts";
import { MANAGEMENT } from "../../kube/objects.ts";
import type { Revision } from "../../plan/plan.ts";
import { profileOf } from "../../sveltos/profile.ts";
import { referencesOf } from "../../sveltos/references.ts";
import { hasAction, patternOf, resolved } from "../../sveltos/templates.ts";

/** Whether a ClusterSummary has the revision's spec. In its copy, Sveltos fills in what `templateResourceRefs` name. */
export function hasTaken(window: Window, revision: Revision, summary: Version<SummaryFacts> | undefined): boolean {
  const planned = window.history.first("validated", revision)?.data;
  if (!summary || !planned) return false;
  const { spec, templateResources, cluster } = summary.facts;
  if (spec === planned.specDigest) return true;
  if (!templateResources || templateResources.restOfSpec !== planned.restOfSpec) return false;
  const [namespace = "", name = ""] = cluster.split("/");
  const wanted = referencesOf(profileOf(revision))
    .filter(({ path }) => path[1] === "templateResourceRefs")
    .map((reference) => resolved(reference, { name, namespace, labels: {} }))
    .map((reference) => `${reference.namespace}/${reference.name}`);
  if (!wanted.every((one, index) => patternOf(one).test(templateResources.names[index] ?? ""))) return false;
  if (!wanted.some(hasAction)) return true;
  // Two templates may fit the same names, so what counts is which one was filled in.
  const written = window
    .versions<SummaryFacts>(MANAGEMENT, summary)
    .findLast(({ seq, facts }) => seq <= summary.seq && facts.templateResources?.names.some(hasAction));
  return written?.facts.spec === planned.specDigest;
}

/** Stays the same when Sveltos fills those in, as it does again after each reconcile of the profile. */
export function steadySpec(facts: SummaryFacts | undefined): string | undefined {
  return facts?.templateResources?.restOfSpec ?? facts?.spec;
}
