import { matchesSelector } from "../../../../kube/selector.ts";
import { SVELTOS_CLUSTER, SVELTOS_NAMESPACE } from "../../../../sveltos/names.ts";
import { Informer, keyOf } from "../runtime/informer.ts";
import { reportsInManagement, type Settings } from "../runtime/settings.ts";
import type { Site } from "../runtime/site.ts";
import { versionAnnouncer } from "../runtime/version.ts";
import { classifyingAgent } from "./agent.ts";
import { labeller } from "./labeller.ts";
import { CLASSIFIERS, REPORTS } from "./reports.ts";

const AGENT_DEPLOYMENTS = {
  apiVersion: "apps/v1",
  kind: "Deployment",
  namespace: SVELTOS_NAMESPACE,
  metadataOnly: true,
};

/**
 * Gives the way to add a cluster. Beside the real classifier, an agent works only while the Deployment that it stands
 * for exists, and removes nothing that the classifier should remove.
 */
export function runClassification(management: Site, settings: Settings): (site: Site) => void {
  if (!reportsInManagement(settings)) return runInManagedCluster;
  const agent = management.as("classification");
  const listeners: (() => void)[] = [];
  const changed = (): void => {
    for (const listener of listeners) listener();
  };
  const classifiers = new Informer(agent, CLASSIFIERS, changed);
  const reports = new Informer(agent, REPORTS, changed);
  const clusters = new Informer(agent, SVELTOS_CLUSTER, changed);
  const deployments = settings.classification === "agent" ? new Informer(agent, AGENT_DEPLOYMENTS, changed) : undefined;
  if (!deployments) listeners.push(labeller(agent, { classifiers, reports, clusters }));

  return (site) => {
    const { name, namespace } = site.spec;
    const matchLabels = { feature: "sveltos-agent", "cluster-namespace": namespace, "cluster-name": name };
    const active = (): boolean => {
      const cluster = clusters.objects.get(keyOf(site.spec));
      const deployed = deployments?.all().some(({ metadata }) => matchesSelector(metadata.labels, { matchLabels }));
      return cluster !== undefined && !cluster.metadata.deletionTimestamp && deployed !== false;
    };
    const announce = deployments && versionAnnouncer("classification", site, management);
    const kick = classifyingAgent(site, {
      home: management,
      classifiers,
      reports,
      active,
      announce,
      tidies: !deployments,
    });
    listeners.push(kick);
    kick();
  };
}

function runInManagedCluster(site: Site): void {
  const agent = site.as("classification");
  const changed = (): void => kick();
  const deployment = new Informer(
    agent,
    { ...AGENT_DEPLOYMENTS, fieldSelector: "metadata.name=sveltos-agent-manager" },
    changed,
  );
  const kick = classifyingAgent(site, {
    home: site,
    classifiers: new Informer(agent, CLASSIFIERS, changed),
    reports: new Informer(agent, { ...REPORTS, namespace: SVELTOS_NAMESPACE }, changed),
    active: () => deployment.objects.size > 0,
    announce: versionAnnouncer("classification", site, site),
    tidies: true,
  });
}
