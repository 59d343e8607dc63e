import type { KubeClient } from "../../../clients/kube/client.ts";
import type { ClusterSpec, Component, PodSelector, StandInActor } from "../../../plan/fleet.ts";
import type { Probe } from "../../shared/probes.ts";
import type { ServerContext } from "../../shared/server.ts";

/** What the stand-ins need from the provider before any cluster exists. It holds no expectation. */
export interface StandInHost extends ServerContext {
  /** The pods whose commands really run. */
  runPods: PodSelector[];
  /** The path of bubblewrap. Needed only when `runPods` is not empty. */
  bwrap?: string | undefined;
  /** `agent` writes reports for the real classifier; `agent-and-labeller` also stands in for the classifier. */
  classification: "none" | "agent" | "agent-and-labeller";
  /** Sveltos runs with `--agent-in-mgmt-cluster`. */
  agentsInManagement: boolean;
  /** The version that the agents say they have. */
  sveltosVersion: string;
  /** Those that do not run, as the real program was supplied. */
  replaced?: StandInActor[] | undefined;
  component(component: Component): void;
}

/** An API server that is ready. */
export interface StandInCluster {
  server: string;
  /** PEM text. */
  ca: string;
  /** Used to grant each stand-in its role, and never handed to one. */
  admin: KubeClient;
  /** The server grants these nothing. */
  identities: Record<StandInActor, { user: string; token: string }>;
}

/** A real drift-detection-manager for one cluster. The node agent starts it, so that a kept fleet gets one too. */
export interface SuppliedAgent {
  /** Names its probe and its log. */
  name: string;
  command: string;
  /** The whole environment. */
  env: Record<string, string>;
  logFile: string;
}

export interface StandIns {
  /** Call once. Sveltos's CRDs may come later. */
  addManagement(cluster: StandInCluster): Promise<void>;
  /**
   * Resolves when the cluster's roles and nodes exist; may be called before or beside `addManagement`.
   * From then on the heartbeat follows a kubeconfig that names its server.
   */
  addCluster(spec: ClusterSpec, cluster: StandInCluster, driftManager?: SuppliedAgent): Promise<void>;
  /** Lets the heartbeat follow a kubeconfig to another address of the run's own, such as a relay's. */
  admit(server: string, reachedAt?: string): Promise<void>;
  /** From now on the drift agent says that it has this version, as one would that Sveltos has replaced. */
  announce(version: string): Promise<void>;
  probe: Probe;
  /** Those of the supplied agents. */
  logs(): Promise<{ name: string; text: string }[]>;
  /** A file's bytes, or undefined if the node has no such file. Rejects if there is no such node. */
  readNodeFile(cluster: string, node: string, path: string): Promise<Buffer | undefined>;
  /** The names in a directory; none if the directory is absent. Rejects if there is no such node. */
  listNodeDirectory(cluster: string, node: string, path: string): Promise<string[]>;
}
