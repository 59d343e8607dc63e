import { tryParseDocuments } from "../files/documents.ts";
import { isKubeObject, type KubeObject } from "../kube/objects.ts";
import type { ClusterSpec } from "../plan/fleet.ts";
import { itemsOf, type Manifest } from "../scenario/manifests/manifests.ts";
import { entriesOf } from "../scenario/revisions/embedded-yaml.ts";
import { fluxChartOf, isFluxSource } from "../sveltos/flux.ts";
import { isScript, isTemplate } from "../sveltos/references.ts";
import { fillIn } from "../sveltos/templates.ts";
import type { HelmEntry } from "./local-charts.ts";
import type { Profile } from "./profiles.ts";
import { objectsUnder } from "./references.ts";
import type { Rendering } from "./render-chart.ts";
import { withActionsAs } from "./templates.ts";

/** Stands for what a template fills in at run time. */
export const UNKNOWN = "fleetproof-unknown";

export interface DeployedObject {
  object: KubeObject;
  /** Where it goes if it is of a namespaced kind and names no namespace. */
  defaultNamespace: string;
  /** It came from a Secret, so none of its values may reach the scenario. */
  secret: boolean;
  /** A template makes it, or picks the ConfigMap that holds it, so a plan does not list it. */
  templated?: boolean;
}

export interface Deployed {
  objects: DeployedObject[];
  /** Why there may be more objects than these. */
  gaps: string[];
}

export type RenderEntry = (entry: HelmEntry, values: string[]) => Promise<Rendering>;

/** What a profile puts on one cluster, as far as can be known with no cluster. */
export async function deployedBy(
  profile: Profile,
  cluster: ClusterSpec,
  others: Manifest[],
  render: RenderEntry,
): Promise<Deployed> {
  const { policyRefs = [], helmCharts = [], kustomizationRefs = [] } = profile.spec;
  const deployed: Deployed = { objects: [], gaps: kustomizationRefs.length > 0 ? ["init does not run Kustomize"] : [] };
  const add = (text: string | undefined, from: Omit<DeployedObject, "object">, gap: string): void => {
    const objects = text === undefined ? undefined : kubeObjectsIn(text);
    if (!objects || text?.includes(UNKNOWN)) deployed.gaps.push(gap);
    deployed.objects.push(...(objects ?? []).map((object) => ({ object, ...from })));
  };
  const textsOf = (holder: Manifest): string[] =>
    entriesOf(holder).map(({ text }) => (isTemplate(holder.object) ? fillIn(text, cluster) : text));

  if (
    policyRefs.some(({ kind }) => !kind || isFluxSource(kind)) ||
    helmCharts.some(({ repositoryURL }) => fluxChartOf(repositoryURL))
  )
    deployed.gaps.push("init does not read Flux sources and remote URLs");
  for (const [index, { deploymentType, name, namespace }] of policyRefs.entries()) {
    if (deploymentType === "Local") continue;
    for (const holder of objectsUnder(["policyRefs", index], profile, cluster, others)) {
      const { kind, metadata } = holder.object;
      const templated = isTemplate(holder.object) || `${name}${namespace}`.includes("{{");
      const from = { defaultNamespace: "default", secret: kind === "Secret", templated };
      const gap = `${kind} ${metadata.name} is a template that only Sveltos can fill in`;
      if (isScript(holder.object)) add(undefined, from, gap);
      for (const text of isScript(holder.object) ? [] : textsOf(holder))
        add(isTemplate(holder.object) ? withActionsAs(text, UNKNOWN) : text, from, gap);
    }
  }
  for (const [index, entry] of helmCharts.entries()) {
    if (entry.helmChartAction === "Uninstall" || fluxChartOf(entry.repositoryURL)) continue;
    const holders = objectsUnder(["helmCharts", index, "valuesFrom"], profile, cluster, others);
    const own = fillIn(entry.values ?? "", cluster);
    if (
      [own, ...holders.filter(({ object }) => isTemplate(object)).flatMap(textsOf)].some((text) => text.includes("{{"))
    ) {
      deployed.gaps.push(`the values of ${entry.releaseName} are a template that only Sveltos can fill in`);
      continue;
    }
    const secret = holders.some(({ object }) => object.kind === "Secret");
    const rendering = await render(entry, [own, ...holders.flatMap(textsOf)]);
    // Helm's words can quote a value.
    const why = "failure" in rendering && !secret ? `: ${rendering.failure}` : "";
    const from = { defaultNamespace: entry.releaseNamespace, secret };
    add(
      "manifest" in rendering ? rendering.manifest : undefined,
      from,
      `Helm could not render ${entry.releaseName}${why}`,
    );
  }
  return deployed;
}

function kubeObjectsIn(text: string): KubeObject[] | undefined {
  return tryParseDocuments(text, { lenient: true })
    ?.flatMap(itemsOf)
    .map(({ value }) => value)
    .filter(isKubeObject)
    .filter(({ apiVersion, kind, metadata }) => apiVersion && kind && metadata.name);
}
