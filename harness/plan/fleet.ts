import type { RegisteredCluster } from "../sveltos/cluster.ts";

/** What a scenario asks of a fleet, and what a provider says about the one it made. */

/** What callers ask about a provider, in place of its name. Known without loading it. */
export interface ProviderTraits {
  /** Its clusters are the user's: they outlive the run, and pull from a registry of their own. */
  usesExistingClusters: boolean;
  alwaysHasStandIns: boolean;
  /** Its clusters are containers: it chooses their images, and only on Linux do they take this machine's memory. */
  usesContainerEngine: boolean;
  /** How many runs may go side by side, given `--jobs`. */
  maxRuns(jobs: number | undefined, cores: number): number;
}

export const PROVIDER_TRAITS = {
  embedded: {
    usesExistingClusters: false,
    alwaysHasStandIns: true,
    usesContainerEngine: false,
    maxRuns: (jobs, cores) => jobs ?? cores * 6,
  },
  kind: {
    usesExistingClusters: false,
    alwaysHasStandIns: false,
    usesContainerEngine: true,
    maxRuns: (jobs) => jobs ?? 1,
  },
  // Two runs would meet on the same clusters.
  kubeconfig: { usesExistingClusters: true, alwaysHasStandIns: false, usesContainerEngine: false, maxRuns: () => 1 },
} satisfies Record<string, ProviderTraits>;

export type ProviderName = keyof typeof PROVIDER_TRAITS;
export const PROVIDER_NAMES = Object.keys(PROVIDER_TRAITS) as ProviderName[];

export function isProviderName(name: string | undefined): name is ProviderName {
  return PROVIDER_NAMES.some((known) => known === name);
}

/** For a name that a user or a receipt gives, which may be no provider's. */
export function traitsOf(name: string | undefined): ProviderTraits | undefined {
  return isProviderName(name) ? PROVIDER_TRAITS[name] : undefined;
}

export const CAPABILITIES = [
  "audit-log",
  /** Local charts are served at the registry's fixed name. */
  "local-charts",
  "argocd",
  /** Clusters can be made and removed during a run. */
  "cluster-lifecycle",
  /** A cluster can run the Kubernetes version that the scenario names. */
  "kubernetes-versions",
  /** Nodes are made as the scenario lays them out, the named pods run, and nodes' files can be read. */
  "node-files",
  "real-nodes",
  /** Classifiers lead to labels, by the real classifier or a stand-in. */
  "classification",
  "real-classifier",
  /** Sveltos's agents can be placed in the management cluster. */
  "agents-in-management",
  /** Clusters can be registered as Cluster API's, with fields of their own, or as the management cluster. */
  "cluster-registration",
  /** Flux sources can be served from local files. */
  "flux-sources",
  /** A cluster can have further nodes, with labels. */
  "node-pools",
  /** Sveltos's access-manager gives a tenant's profiles the rights of its RoleRequests. */
  "tenants",
  /** Sveltos can be restarted and upgraded during the run. */
  "sveltos-lifecycle",
  /** Sveltos can be cut off from a cluster or the registry, and its credentials can be revoked. */
  "outages",
] as const;
export type Capability = (typeof CAPABILITIES)[number];

/** The embedded provider's stand-ins that have an identity on each API server. */
export const STAND_IN_ACTORS = ["node-agent", "drift-agent", "heartbeat", "classification"] as const;
export type StandInActor = (typeof STAND_IN_ACTORS)[number];

/** Who wrote. Any other identity is recorded as `user:<name>`. */
export type Actor = "harness" | "sveltos" | "argocd" | "kubernetes" | StandInActor | `user:${string}`;

export type StandIn = StandInActor | "node-systems" | "container-engine" | "cluster-api" | "source-controller";

export type NodeSpec = { name: string; system: "ubuntu" | "suse" };

/** On a Node: its `system`. */
export const SYSTEM_LABEL = "fleetproof.dev/os";

/** Where each system keeps the certificates that its owner adds. */
export const TRUST_DIRECTORIES: Record<NodeSpec["system"], string> = {
  ubuntu: "/usr/local/share/ca-certificates",
  suse: "/etc/pki/trust/anchors",
};

export type ClusterSpec = RegisteredCluster & {
  /** It stands for the management cluster, where a profile selects that. */
  management?: true;
  kubernetesVersion?: string;
  nodes?: NodeSpec[];
  /** The labels of further nodes, one for each. */
  nodePools?: Record<string, string>[];
};

/** The pods whose commands a stand-in node really runs. */
export type PodSelector = { namespace: string; labels: Record<string, string> };

/** A stand-in's `name` is its `StandIn` name. */
export type Component = {
  name: string;
  version: string;
  digest: string;
  kind: "real" | "stand-in";
  /** The user gave it, so nothing is known of its version. */
  supplied?: true | undefined;
  note?: string | undefined;
  /** For an image that ran in place of another, or that a mirror gave for its tag. */
  substitution?: { asked: string; ran: string; mirrored?: boolean } | undefined;
};

/** An external input that a plan needs. */
export type SourceRequest =
  | {
      kind: "chart";
      name: string;
      repository: string;
      chart: string;
      version: string;
      /** From the profile's registryCredentialsConfig. `sourcesOf` adds it; a plan does not store it. */
      connection?: "plainHTTP" | "insecureSkipTLSVerify";
      /** Likewise: it has a CA of its own, or does not verify. Sveltos then reaches a registry through no proxy. */
      hasOwnTls?: true;
    }
  | { kind: "file"; name: string; url: string };

/** An external input as it was used. */
export type UsedSource = {
  name: string;
  url: string;
  digest: string;
  /** False for a `--source` copy, and for one that no lock pins. */
  locked: boolean;
  /** No lock pins it, so it is what its origin served for this run. */
  unpinned?: true | undefined;
  /** The version, commit or manifest that a range, a branch or a tag stood for. */
  resolved?: string | undefined;
};
