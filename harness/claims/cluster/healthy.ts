import type { Window } from "../../evidence/window.ts";
import type { Revision } from "../../plan/plan.ts";
import { allOf, type Finding } from "../claim.ts";
import { available, stayedAvailable } from "./available.ts";
import { provisioned } from "./provisioned.ts";

export interface HealthOptions {
  /** The revision that it takes the place of, if any. Without this key it must be as it was, with no new hash. */
  replaced?: Revision | undefined;
  /** How many workloads it has. */
  workloads?: number | undefined;
  /** Its workloads were available at every moment of the window. */
  throughout?: boolean;
}

/** The one meaning of healthy: Sveltos reports this very revision Provisioned, and its content is there and available. */
export function healthy(window: Window, cluster: string, revision: Revision, options: HealthOptions = {}): Finding {
  return allOf(Object.values(healthOf(window, cluster, revision, options)));
}

export function healthOf(
  window: Window,
  cluster: string,
  revision: Revision,
  options: HealthOptions = {},
): { status: Finding; content: Finding } {
  return {
    status: provisioned(window, cluster, revision, "replaced" in options ? options.replaced : revision),
    content: options.throughout
      ? stayedAvailable(window, cluster, revision)
      : available(window, cluster, revision, options.workloads),
  };
}
