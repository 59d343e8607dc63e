/** The versions of Sveltos that fleetproof can install. A test holds each record to that version's CRDs. */

export interface SveltosVersion {
  /** The fields of a profile's spec that the version before lacks. */
  adds: string[];
  /** Those that the version before requires. */
  relaxes: string[];
  /** What the server fills into a chart's `options`, beyond what the version before does, and zeros aside. */
  defaults: Record<string, boolean | number>;
}

export const CHECK_LISTS = ["validateHealths", "preDeployChecks", "preDeleteChecks", "postDeleteChecks"] as const;

/** Oldest first. `providers/embedded/tools/<version>/go.mod` pins the source of each. */
export const SVELTOS_VERSIONS = {
  "v1.12.0": {
    adds: [],
    relaxes: [],
    defaults: {
      "installOptions.createNamespace": true,
      "installOptions.replace": true,
      "upgradeOptions.maxHistory": 2,
    },
  },
  "v1.14.0": {
    adds: [
      "helmCharts[].options.installOptions.recoverAfterConsecutiveFailures",
      "helmCharts[].options.postRenderStrategy",
      "kustomizationRefs[].force",
      "kustomizationRefs[].remoteURL",
      "policyRefs[].force",
      "policyRefs[].remoteURL.insecureSkipTLSVerify",
      "policyRefs[].remoteURL.plainHTTP",
      ...CHECK_LISTS.map((checks) => `${checks}[].jobCheck`),
    ],
    relaxes: ["kustomizationRefs[].kind", "kustomizationRefs[].name", "kustomizationRefs[].namespace"],
    defaults: { "installOptions.recoverAfterConsecutiveFailures": 5 },
  },
} satisfies Record<string, SveltosVersion>;

export type VersionName = keyof typeof SVELTOS_VERSIONS;

export const VERSION_NAMES = Object.keys(SVELTOS_VERSIONS) as [VersionName, ...VersionName[]];
export const DEFAULT_VERSION: VersionName = "v1.12.0";

/** With or without its `v`. Undefined if there is no record of it. */
export function versionNamed(text: string | undefined): VersionName | undefined {
  return VERSION_NAMES.find((name) => name === text || name === `v${text}`);
}

export function versionsAfter(version: VersionName): VersionName[] {
  return VERSION_NAMES.slice(VERSION_NAMES.indexOf(version) + 1);
}

/** Upstream's install: the usual one, or that with agents in the management cluster. */
export function manifestUrl(version: VersionName, agentsInManagement: boolean): string {
  const file = agentsInManagement ? "agents_in_mgmt_cluster_manifest.yaml" : "manifest.yaml";
  return `https://raw.githubusercontent.com/projectsveltos/sveltos/${version}/manifest/${file}`;
}

export function upstreamImage(version: VersionName): string {
  return `oci://docker.io/projectsveltos/addon-controller:${version}`;
}
