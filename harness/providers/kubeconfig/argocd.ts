import { APPLICATION } from "../../kube/argocd.ts";
import { describeRef, type KubeObject, refOf } from "../../kube/objects.ts";
import { InputError } from "../../util/errors.ts";
import type { FleetNeeds } from "../provider.ts";
import { ARGOCD_NAMESPACE, argocdAccess } from "../shared/argocd-objects.ts";
import type { ExistingCluster } from "./reach.ts";

const SETTINGS = { apiVersion: "v1", kind: "ConfigMap", namespace: ARGOCD_NAMESPACE, name: "argocd-cm" };

/** What the management cluster's own Argo CD lacks, to sync from the registry. Throws if there is no Argo CD. */
export async function lackingForArgoCd(
  needs: FleetNeeds,
  { client, context }: ExistingCluster,
  signal: AbortSignal,
): Promise<KubeObject[]> {
  if (!needs.capabilities.includes("argocd")) return [];
  if (!(await client.resource(APPLICATION)) || !(await client.get(SETTINGS, signal)))
    throw new InputError(
      `The scenario is delivered by Argo CD, but the management cluster (context ${context}) has no ` +
        `${describeRef(SETTINGS)}, or no kind Application. Install Argo CD 3.1 or later there, or use \`delivery: direct\`.`,
    );
  const lacking: KubeObject[] = [];
  for (const object of argocdAccess()) if (!(await client.get(refOf(object), signal))) lacking.push(object);
  return lacking;
}

export function argoCdChanges({ capabilities }: FleetNeeds, lacking: KubeObject[]): string[] {
  if (!capabilities.includes("argocd")) return [];
  const made = [
    ...lacking.map((object) => describeRef(refOf(object))),
    `an Application in ${ARGOCD_NAMESPACE} for each profile`,
  ];
  return made.map((what) => `make ${what} on management`);
}
