import { CRD, MANAGEMENT } from "../kube/objects.ts";
import type { ClusterSpec } from "../plan/fleet.ts";
import type { Fleet } from "../providers/provider.ts";
import { installObjects } from "../providers/shared/install-objects.ts";
import { SVELTOS_DOMAIN } from "../sveltos/names.ts";

/** Gives Sveltos's kinds to a cluster that stands for the management cluster, so that profiles can be deployed to it. */
export async function furnishAsManagement(fleet: Fleet, spec: ClusterSpec, signal: AbortSignal): Promise<void> {
  if (!spec.management) return;
  const { items } = await fleet.cluster(MANAGEMENT).client.list(CRD, signal);
  const definitions = items
    .filter(({ metadata }) => metadata.name.endsWith(`.${SVELTOS_DOMAIN}`))
    .map(({ metadata: { name }, spec: defined = {} }) => ({ ...CRD, metadata: { name }, spec: defined }));
  await installObjects(fleet.cluster(spec.name).client, definitions, signal, { verb: "apply" });
}
