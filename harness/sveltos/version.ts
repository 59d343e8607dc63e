/** What is true of every version in `versions.ts`. */
interface Behaviour {
  /** How long a cluster must be watched before "nothing happened" means anything. */
  quietMs: { usual: number; afterDrift: number; afterNewAgent: number; withDependencies: number };
  /** The fields of a profile's spec that enter every feature's hash, so that a change deploys everything again. */
  hashedIntoEveryFeature: string[];
  fieldManagers: string[];
  /** The first has the controller and its roles; both have CRDs. */
  goModules: { controller: string; library: string };
  controllerFlags: { noTelemetry: string; noDependencyManager: string };
  /** How long the controller waits before it tries again what has failed. */
  requeueMs: number;
  /** How long after its start the controller puts off every profile, unless the dependency manager is off. */
  dependencyManagerMs: number;
  /** The manifest's Job that registers the management cluster with itself. */
  selfRegistrationJob: string;
  /** What Sveltos's Go types do to a profile's spec on its way into a ClusterSummary. */
  spec: {
    durations: string[];
    /** Sveltos overwrites the namespaces under these in a namespaced Profile. */
    confined: string[];
    /** An empty value here still means something. */
    literalMaps: string[];
  };
}

export const SVELTOS: Behaviour = {
  quietMs: {
    // Outlasts the 10 s requeue.
    usual: 12_000,
    // Outlasts the drift agent's 5 s loop and the 10 s loop that collects its reports, with time to spare.
    afterDrift: 20_000,
    // Likewise, after the drift agent's pod has been replaced.
    afterNewAgent: 40_000,
    // Outlasts the 30 s loop that deploys and withdraws prerequisites.
    withDependencies: 40_000,
  },
  hashedIntoEveryFeature: [
    "syncMode",
    "tier",
    "reloader",
    "continueOnConflict",
    "patches",
    "patchesFrom",
    "driftExclusions",
    "templateResourceRefs",
    "extraLabels",
    "extraAnnotations",
  ],
  // Helm's inside Sveltos, and that of Sveltos's own applies.
  fieldManagers: ["manager", "application/apply-patch"],
  goModules: {
    controller: "github.com/projectsveltos/addon-controller",
    library: "github.com/projectsveltos/libsveltos",
  },
  controllerFlags: { noTelemetry: "--disable-telemetry", noDependencyManager: "--auto-deploy-dependencies=false" },
  requeueMs: 10_000,
  // Its first list fails, as the cache has not started, and it tries again after 5 s.
  dependencyManagerMs: 5500,
  selfRegistrationJob: "register-mgmt-cluster-job",
  spec: {
    durations: ["timeout", "interval"],
    confined: ["clusterRefs", "policyRefs", "kustomizationRefs", "registryCredentialsConfig"],
    literalMaps: ["matchLabels", "extraLabels", "extraAnnotations", "labels", "values"],
  },
};
