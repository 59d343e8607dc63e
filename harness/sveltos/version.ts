/** What may differ from one release of Sveltos to the next. */
export interface SveltosVersion {
  version: string;
  /** How long a cluster must be watched before "nothing happened" means anything. */
  quietMs: { usual: number; afterDrift: number; withDependencies: number };
  /** The fields of a profile's spec that enter every feature's hash, so that a change deploys everything again. */
  hashedIntoEveryFeature: string[];
  fieldManagers: string[];
}

const V1_12_0: SveltosVersion = {
  version: "v1.12.0",
  quietMs: {
    // Outlasts the 10 s requeue.
    usual: 12_000,
    // Outlasts the drift agent's 5 s loop and the 10 s loop that collects its reports, with time to spare.
    afterDrift: 20_000,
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
};

/** The release that providers install. */
export const SVELTOS = V1_12_0;
