import { MANAGEMENT } from "../../kube/objects.ts";
import { ADDON_CONTROLLER } from "../../sveltos/names.ts";
import { messageOf } from "../../util/errors.ts";
import type { ProviderOptions } from "../options.ts";
import type { Diagnosis } from "../provider.ts";
import { closeAll, clusterNamed } from "../shared/clusters.ts";
import { resolveContexts } from "./contexts.ts";
import { reachClusters } from "./reach.ts";
import { installedSveltos } from "./sveltos.ts";

/** Reads no file, and reaches no cluster, that the user has not named a context for. */
export async function diagnose(options: ProviderOptions): Promise<Diagnosis[]> {
  const names = [...new Set([MANAGEMENT, ...Object.keys(options.contexts ?? {})])];
  const findings: Diagnosis[] = [];
  let need = "A context for each cluster";
  let remedy = "Pass --context management=CONTEXT, and --context CLUSTER=CONTEXT for each cluster of the scenario.";
  try {
    // A login and a server's first answer each have a time limit of their own.
    const clusters = await reachClusters(await resolveContexts(names, options), new AbortController().signal);
    const signal = AbortSignal.timeout(60_000);
    try {
      const detail = clusters.map(({ name, context, version }) => `${name} is ${context} (${version})`).join(", ");
      findings.push({ need, met: true, detail });
      need = "Sveltos on the management cluster";
      remedy = "Install Sveltos there, and register the other clusters with it.";
      const { components } = await installedSveltos(clusterNamed(clusters, MANAGEMENT), signal);
      const controller = components.find(({ name }) => name === ADDON_CONTROLLER.name);
      findings.push({ need, met: true, detail: `addon-controller ${controller?.version ?? "is available"}` });
    } finally {
      closeAll(clusters);
    }
  } catch (error) {
    findings.push({ need, met: false, detail: messageOf(error), remedy });
  }
  return findings;
}
