import { SVELTOS } from "../sveltos/version.ts";
import type { Revision } from "./plan.ts";

/** How long a cluster must be watched before "nothing happened" means anything. */
export function quietWindowMs(revisions: Revision[]): number {
  return revisions.some(({ deploys }) => deploys.dependsOn.length > 0)
    ? SVELTOS.quietMs.withDependencies
    : SVELTOS.quietMs.usual;
}
