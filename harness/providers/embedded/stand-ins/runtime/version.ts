import { SVELTOS_NAMESPACE } from "../../../../sveltos/names.ts";
import type { Site } from "./site.ts";

export const CLUSTER_NAME_LABEL = "version.projectsveltos.io/clustername";

const AGENTS = {
  "drift-agent": { type: "drift-detection", prefix: "dd" },
  classification: { type: "sveltos-agent", prefix: "sa" },
};
type VersionedAgent = keyof typeof AGENTS;

/** The name of an agent's version ConfigMap. Give `cluster` when the agent is in the management cluster. */
export function versionName(agent: VersionedAgent, cluster?: string): string {
  return cluster ? `${AGENTS[agent].prefix}-sveltos-${cluster}` : `${AGENTS[agent].type}-version`;
}

/** Sveltos ignores an agent's reports until this ConfigMap holds its own version. The result writes it if it has changed. */
export function versionAnnouncer(
  agent: VersionedAgent,
  site: Site,
  home: Site,
  own = site.settings,
): () => Promise<void> {
  const { name, namespace } = site.spec;
  const place =
    home === site
      ? { namespace: SVELTOS_NAMESPACE, name: versionName(agent) }
      : { namespace, name: versionName(agent, name) };
  const labels = {
    [CLUSTER_NAME_LABEL]: name,
    "version.projectsveltos.io/clustertype": "sveltos",
    "version.projectsveltos.io/agenttype": AGENTS[agent].type,
  };
  let announced: string | undefined;
  return async () => {
    const data = { version: own.sveltosVersion };
    if (announced === data.version) return;
    await home.as(agent).client.apply({ apiVersion: "v1", kind: "ConfigMap", metadata: { ...place, labels }, data });
    announced = data.version;
  };
}
