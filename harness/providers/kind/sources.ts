import type { SourceRequest } from "../../plan/fleet.ts";
import { DEFAULT_VERSION, manifestUrl, type VersionName } from "../../sveltos/versions.ts";
import type { FleetNeeds } from "../provider.ts";

export const ARGOCD: SourceRequest = {
  kind: "file",
  name: "argocd",
  url: "https://raw.githubusercontent.com/argoproj/argo-cd/v3.4.3/manifests/core-install.yaml",
};

export function manifestsFor(needs: FleetNeeds): SourceRequest[] {
  const upgrades = (needs.upgrades ?? []).map((version) => upgradeManifest(needs, version));
  return [sveltosManifest(needs), ...upgrades, ...(needs.capabilities.includes("argocd") ? [ARGOCD] : [])];
}

/** Its name has the version, so that `--source` can tell it from the first. */
export function upgradeManifest(needs: FleetNeeds, version: VersionName): SourceRequest {
  const manifest = sveltosManifest({ ...needs, sveltosVersion: version });
  return { ...manifest, name: `${manifest.name}@${version}` };
}

export function sveltosManifest({ capabilities, sveltosVersion = DEFAULT_VERSION }: FleetNeeds): SourceRequest {
  const inManagement = capabilities.includes("agents-in-management");
  const name = inManagement ? "sveltos-agents-in-management" : "sveltos";
  return { kind: "file", name, url: manifestUrl(sveltosVersion, inManagement) };
}
