import type { KubeClient } from "../clients/kube/client.ts";
import type { StepEndEntry } from "../evidence/entries.ts";
import type { Supervisor } from "../host/supervisor.ts";
import type { KubeObject } from "../kube/objects.ts";
import type { SwitchedOff } from "../kube/switched-off.ts";
import type {
  Actor,
  Capability,
  ClusterSpec,
  Component,
  PodSelector,
  ProviderName,
  SourceRequest,
} from "../plan/fleet.ts";
import type { FetchedSource } from "../sources/fetch.ts";
import type { VersionName } from "../sveltos/versions.ts";
import type { Progress } from "../util/progress.ts";
import type { ProviderOptions } from "./options.ts";
import type { Probe } from "./shared/probes.ts";

/** Makes clusters, a registry and a running Sveltos. All that it makes goes through the supervisor, which removes it. */
export interface Provider {
  readonly name: ProviderName;
  /** Starts nothing. */
  capabilities(options: ProviderOptions): Capability[];
  /** External inputs that the provider itself needs, such as an upstream manifest. */
  sources(needs: FleetNeeds): SourceRequest[];
  /** The images that it takes programs from. `isPinned` tells whether the lock has a source. */
  images?(needs: FleetNeeds, options: ProviderOptions, isPinned: (url: string) => boolean): SourceRequest[];
  /** The memory that such a fleet takes on this machine, in bytes. */
  memoryEstimate(needs: FleetNeeds): number;
  /** Checks each need of the provider, and changes nothing. */
  diagnose(options: ProviderOptions): Promise<Diagnosis[]>;
  /** Refuses external charts and files that Sveltos would not get as they were fetched. Gives notes for the receipt. */
  admitCharts(charts: FetchedSource[], signal: AbortSignal): Promise<string[]>;
  /** Refuses what cannot work (InputError or RigError), and fetches programs. No cluster is made or changed. */
  prepare(needs: FleetNeeds, options: ProviderOptions, progress: Progress, signal: AbortSignal): Promise<void>;
  /** Resolves when every cluster is registered and ready, and Sveltos is running. */
  start(request: FleetRequest): Promise<Fleet>;
}

/** From the plan. It holds no expectation, so no stand-in can read one. */
export interface FleetNeeds {
  /** The workload clusters at the start. */
  clusters: ClusterSpec[];
  /** Those that a step adds. */
  laterClusters: ClusterSpec[];
  /** For the management cluster, and each cluster that names none. */
  kubernetesVersion?: string | undefined;
  /** Absent for the default, or for whichever existing clusters have. */
  sveltosVersion?: VersionName | undefined;
  /** Those that steps upgrade to, in order. */
  upgrades?: VersionName[];
  /** For each version that would refuse a profile: why. */
  refusedBy?: Partial<Record<VersionName, string>>;
  /** Those that a step cuts. */
  links?: Link[];
  /** The clusters for which Sveltos needs a token from `issueToken`, as a step revokes it. */
  revocable?: string[];
  /** What `images` asked for. */
  images?: FetchedSource[];
  capabilities: Capability[];
  runPods: PodSelector[];
  /** What the steps will write, in words, for a provider that must ask first. */
  changes: string[];
  /** Set when no profile will ever have a `dependsOn`. */
  withoutDependencies?: boolean;
  /** Some profile has `reloader: true`. */
  withReloader?: boolean;
  /** CRDs for the management cluster. Sveltos looks for Cluster API's and Flux's as it starts. */
  definitions?: KubeObject[];
}

export interface FleetRequest {
  runId: string;
  needs: FleetNeeds;
  options: ProviderOptions;
  sources: FetchedSource[];
  supervisor: Supervisor;
  signal: AbortSignal;
  progress: Progress;
  /** For the receipt: each component that runs. */
  component(component: Component): void;
  /** For the receipt: something done to help Sveltos along that a user's fleet would lack. */
  accommodation(text: string): void;
  /** Ends the run as inconclusive, because a part of the fleet has broken. */
  fail(error: unknown): void;
}

export interface Fleet {
  /** `management`, or a workload cluster. */
  cluster(name: string): Cluster;
  /** Where the harness reaches the run's own registry, as `http://127.0.0.1:PORT`. It starts empty. */
  readonly registryUrl: string;
  /** Likewise the registry that clusters know by the fixed name, if that is another. It gets only what they pull. */
  readonly fleetRegistryUrl?: string | undefined;
  /** Makes a cluster that Sveltos does not know yet, so that recording can start first. */
  addCluster(spec: ClusterSpec): Promise<Cluster>;
  /** Resolves when Sveltos may deploy to it. */
  register(spec: ClusterSpec): Promise<void>;
  /** With `sveltos-lifecycle`. */
  readonly sveltos?: SveltosControl;
  /** With `outages`. */
  readonly links?: Links;
  /** One for each part, cheap enough to ask every second. The list grows as clusters join. */
  readonly probes: readonly Probe[];
  /** What the probes cannot see, a line for each fault. A part that is still starting is waited for if the step has settled. */
  faultsAtStepEnd?(outcome: StepEndEntry["outcome"]): Promise<string[]>;
  /** Logs that the supervisor does not have, such as those of pods. */
  logs(): Promise<{ name: string; text: string }[]>;
  /** Readies a fleet that is kept for life without the harness. */
  handOver?(): Promise<void>;
  /** Closes connections. The supervisor removes, or keeps, the rest. */
  close(): Promise<void>;
}

/** Each gives the digest of the controller's program. While it is stopped, it is not probed. */
export interface SveltosControl {
  stop(): Promise<string>;
  /** Resolves when it is ready. */
  start(version: VersionName | undefined): Promise<string>;
}

/** Sveltos's ways out of the management cluster. The harness has its own, so it goes on recording and publishing. */
export interface Links {
  /** Connections that are open break too, and new ones are refused. */
  cut(link: Link): Promise<void>;
  restore(link: Link): Promise<void>;
  /** Connects as Sveltos would, from where it runs. Rejects with the reason if it cannot. */
  test(link: Link): Promise<void>;
}

/** To a workload cluster's API server, or to the registry under its fixed name. */
export type Link = { cluster: string } | "registry";

export interface Cluster {
  readonly name: string;
  /** As the harness. */
  readonly client: KubeClient;
  /** How a person reaches it with kubectl. */
  readonly access: { kubeconfig: string; context: string };
  readonly audit?: AuditLog;
  /** Set where the nodes are stand-ins. */
  readonly switchedOff?: SwitchedOff | undefined;
  /** Its SveltosCluster, where that is not `<spec.namespace>/<name>`. */
  readonly registeredAs?: { namespace: string; name: string };
  /** With `node-files`: a file's bytes, or undefined if the node has no such file. */
  readNodeFile?(node: string, path: string): Promise<Buffer | undefined>;
  /** With `node-files`: the names in a directory; none if the directory is absent. */
  listNodeDirectory?(node: string, path: string): Promise<string[]>;
  /** Called before a step writes an object. A provider that outlives the run notes here how to put it back. */
  beforeWrite?(ref: { apiVersion: string; kind: string; namespace?: string; name: string }): Promise<void>;
}

export interface AuditLog {
  /** Gives every line from the log's first, as it is written, until the signal aborts. Rejects if any may be lost. */
  follow(onLine: (line: string) => void, signal: AbortSignal): Promise<void>;
  actorOf(username: string): Actor;
  /** How many objects were there before the log's first line, by `<resource>.<group>`. */
  createdBefore?: Record<string, number> | undefined;
}

export interface Diagnosis {
  need: string;
  met: boolean;
  detail: string;
  remedy?: string;
}
