import type { DeployedFacts } from "../../evidence/entries.ts";
import type { Version } from "../../evidence/facts.ts";
import type { Window } from "../../evidence/window.ts";
import { isKubernetesManager } from "../../kube/managed-fields.ts";
import { describeRef, type ObjectRef } from "../../kube/objects.ts";
import type { Actor } from "../../plan/fleet.ts";
import type { Revision } from "../../plan/plan.ts";
import { excludedPaths } from "../../sveltos/patches.ts";
import { profileOf } from "../../sveltos/profile.ts";
import { parsePath } from "../../util/field-path.ts";
import { listed, shown } from "../../util/words.ts";
import { type Finding, pending, satisfied } from "../claim.ts";
import { type DeployedRef, mayExpire } from "./deployed-objects.ts";

type Difference = NonNullable<DeployedFacts["differences"]>[number];

/** The object is there, and is what Sveltos rendered. */
export function asRendered(window: Window, ref: DeployedRef, revision: Revision): Finding {
  const last = window.versions(ref.site, ref).findLast(({ seq }) => seq <= window.to);
  return versionAsRendered(window, ref, last, revision);
}

export function versionAsRendered(
  window: Window,
  ref: ObjectRef,
  version: Version | undefined,
  revision: Revision,
): Finding {
  const name = describeRef(version ?? ref);
  if (mayExpire(version)) return satisfied(`${name} completed`, version);
  if (!version || version.change === "deleted") {
    const failure =
      version?.deployed?.progress?.state === "failed" ? `, after it failed: ${version.deployed.progress.why}` : "";
    return pending(`${name} is absent${failure}`, version);
  }
  if (version.deleting) return pending(`${name} is being deleted`, version);
  const differences = unexcluded(version, revision).filter(
    (difference) => !isByController(window, version, difference),
  );
  const told = differences.map(({ path, from, to }) => `${path} is ${shown(to)} and not ${shown(from)}`);
  return told.length > 0
    ? pending(`${name} is not as rendered: ${listed(told, ", ", 4)}`, version)
    : satisfied(name, version);
}

/** The differences that the profile does not tell drift detection to leave alone. */
export function unexcluded(version: Version, revision: Revision): Difference[] {
  const { apiVersion, kind, namespace, name, deployed } = version;
  if (!deployed?.differences || deployed.ignoresDrift) return [];
  const stub = { apiVersion, kind, metadata: { name, ...(namespace && { namespace }) } };
  const excluded = excludedPaths(stub, profileOf(revision).spec, "maybe");
  return deployed.differences.filter(({ path }) => {
    const segments = parsePath(path).map(String);
    return !excluded.some((prefix) => prefix.every((segment, index) => segment === segments[index]));
  });
}

/** An operator's field manager can have any name, but the audit log shows its service account. */
export function isByController(window: Window, version: Version, { manager }: Difference): boolean {
  if (isKubernetesManager(manager)) return true;
  const actors = window
    .writesTo(version.cluster, version, 0)
    .flatMap(({ actor }) => (actor === "sveltos" ? [] : [actor]));
  const isOperator = (actor: Actor): boolean => actor.startsWith("user:system:serviceaccount:");
  return actors.some(isOperator) && actors.every((actor) => isOperator(actor) || actor === "kubernetes");
}
