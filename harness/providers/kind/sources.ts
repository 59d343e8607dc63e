import type { SourceRequest } from "../../plan/fleet.ts";
import { SVELTOS } from "../../sveltos/version.ts";
import type { FleetNeeds } from "../provider.ts";

const SVELTOS_MANIFESTS = `https://raw.githubusercontent.com/projectsveltos/sveltos/${SVELTOS.version}/manifest`;

const SVELTOS_MANIFEST: SourceRequest = { kind: "file", name: "sveltos", url: `${SVELTOS_MANIFESTS}/manifest.yaml` };
const SVELTOS_AGENTS_IN_MANAGEMENT: SourceRequest = {
  kind: "file",
  name: "sveltos-agents-in-management",
  url: `${SVELTOS_MANIFESTS}/agents_in_mgmt_cluster_manifest.yaml`,
};
export const ARGOCD: SourceRequest = {
  kind: "file",
  name: "argocd",
  url: "https://raw.githubusercontent.com/argoproj/argo-cd/v3.4.3/manifests/core-install.yaml",
};

export function manifestsFor(needs: FleetNeeds): SourceRequest[] {
  return [sveltosManifest(needs), ...(needs.capabilities.includes("argocd") ? [ARGOCD] : [])];
}

export function sveltosManifest({ capabilities }: FleetNeeds): SourceRequest {
  return capabilities.includes("agents-in-management") ? SVELTOS_AGENTS_IN_MANAGEMENT : SVELTOS_MANIFEST;
}
