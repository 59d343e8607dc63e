import { openRegistry } from "../clients/oci/registry.ts";
import { freeMemory } from "../host/free-memory.ts";
import { describeRef, refOf } from "../kube/objects.ts";
import { hasHashedSecret } from "../kube/secrets.ts";
import { DELIVERIES } from "../plan/delivery.ts";
import { type Capability, PROVIDER_TRAITS } from "../plan/fleet.ts";
import type { Provider } from "../providers/provider.ts";
import { readPrivateKey } from "../signing/private-key.ts";
import { isTenants, profileOf } from "../sveltos/profile.ts";
import { InputError, RigError, UnavailableError } from "../util/errors.ts";
import { needsOf } from "./needs.ts";
import type { RunOptions } from "./options.ts";
import type { Job } from "./types.ts";

const REMEDIES: Partial<Record<Capability, string>> = {
  "real-classifier": "give --component classifier=PATH, or use --provider kind",
  "agents-in-management": "give --component classifier=PATH, or use --provider kind",
  "real-nodes": "use --provider kind",
  tenants: "a profile deploys with a ServiceAccount's rights, so use --provider kind",
};

/** Refuses, at once and before anything starts, a job that cannot work. */
export function preflight({ plan, file }: Job, provider: Provider, options: RunOptions): void {
  const place = file === undefined ? undefined : { file };
  const offered = provider.capabilities(options);
  const required = [...plan.requires, ...(plan.revisions.map(profileOf).some(isTenants) ? ["tenants" as const] : [])];
  const missing = required.filter((capability) => !offered.includes(capability));
  if (missing.length > 0) {
    const remedy = missing.map((capability) => REMEDIES[capability]).find(Boolean) ?? "use another --provider";
    throw new UnavailableError(
      `the scenario needs ${missing.join(", ")}, which the ${provider.name} provider lacks; ${remedy}`,
      place,
    );
  }
  for (const key of [options.sign ?? []].flat()) readPrivateKey(key);
  if (options.registry !== undefined) openRegistry(options.registry);
  const usesFleetRegistry =
    PROVIDER_TRAITS[provider.name].usesExistingClusters && DELIVERIES[plan.delivery].pulledByCluster;
  if (options.registry !== undefined || usesFleetRegistry) {
    const publisher = usesFleetRegistry ? "delivery by Argo CD to existing clusters" : "--registry";
    const secret = plan.revisions.flatMap(({ objects }) => objects).find(hasHashedSecret);
    if (secret)
      throw new InputError(
        `${publisher} would publish the secret values of ${describeRef(refOf(secret))}; move it to an \`apply\` step`,
        place,
      );
  }
  // The engine's virtual machine has memory of its own, which the provider checks.
  if (PROVIDER_TRAITS[provider.name].usesContainerEngine && process.platform !== "linux") return;
  const [needed, free] = [provider.memoryEstimate(needsOf(plan)), freeMemory()];
  if (needed > free) {
    const clusters = plan.clusters.length + plan.laterClusters.length;
    throw new RigError(
      `${plan.name}: ${clusters} workload clusters need about ${gigabytes(needed)} of memory, and ${gigabytes(free)} is free; try a smaller --fleet-size`,
    );
  }
}

function gigabytes(bytes: number): string {
  return `${(bytes / 1e9).toFixed(1)} GB`;
}
