import type { SourceRequest } from "../../plan/fleet.ts";
import { SVELTOS } from "../../sveltos/version.ts";
import type { FleetNeeds } from "../provider.ts";

export const ARGOCD: SourceRequest = {
  kind: "file",
  name: "argocd",
  url: "https://raw.githubusercontent.com/argoproj/argo-cd/v3.4.3/manifests/core-install.yaml",
};

export function manifestsFor(needs: FleetNeeds): SourceRequest[] {
  return [sveltosManifest(needs), ...(needs.capabilities.includes("argocd") ? [ARGOCD] : [])];
}

export function sveltosManifest({ capabilities }: FleetNeeds): SourceRequest {
  return capabilities.includes("agents-in-management")
    ? { kind: "file", name: "sveltos-agents-in-management", url: SVELTOS.manifests.agentsInManagement }
    : { kind: "file", name: "sveltos", url: SVELTOS.manifests.usual };
}
