/** Something that keeps Sveltos from deploying, because the scenario asked for it. */
export type Outage = { cluster?: string } & (
  | { of: "registry" }
  | { of: "pause" | "network"; cluster: string }
  | { of: "credentials"; cluster: string; in: CredentialsPlace }
);

/** The kubeconfig's Secret itself, or the SveltosCluster's reference to it. */
export const CREDENTIALS_PLACES = ["secret", "reference"] as const;
export type CredentialsPlace = (typeof CREDENTIALS_PLACES)[number];

/** What happens once Sveltos has begun a rollout, and is over before the step ends. */
export type Interruption = {
  outages: Outage[];
  rotations: Outage[];
  restart: boolean;
  /** How long the outages last at the least, and how long at the most they wait for the other clusters to finish. */
  forMs: number;
  withinMs: number;
};

/** Of a stored step. */
export type StepOutages = {
  /** The clusters that are paused after the step. They keep what they had. */
  paused?: string[] | undefined;
  /** The other outages that are in force after the step. */
  outages?: Outage[] | undefined;
  /** By cluster: the ids of the revisions that Sveltos has tried to deploy during those, and that it does not have. */
  behind?: Record<string, string[]> | undefined;
  interruptedBy?: Interruption | undefined;
  /** Those that a step of its own begins, or ends. */
  switches?: Outage[];
};

export function isSameOutage(a: Outage, b: Outage): boolean {
  return a.of === b.of && a.cluster === b.cluster;
}

export function describeOutage({ of, cluster }: Outage): string {
  return {
    registry: "the registry is disconnected",
    pause: `${cluster} is paused`,
    network: `${cluster} is disconnected`,
    credentials: `the credentials of ${cluster} are broken`,
  }[of];
}

/** Without the registry, every cluster lacks its charts. */
export function bearsOn(outage: Outage, cluster: string): boolean {
  return (outage.cluster ?? cluster) === cluster;
}

/** Those in force after the step, less pauses, that keep Sveltos from this cluster or from its charts. */
export function outagesOn(step: StepOutages | undefined, cluster: string): Outage[] {
  return step?.outages?.filter((outage) => bearsOn(outage, cluster)) ?? [];
}

/** The ids of the revisions that an outage has kept from the cluster so far. */
export function revisionsBehind(step: StepOutages | undefined, cluster: string): string[] {
  return (step?.behind && Object.hasOwn(step.behind, cluster) && step.behind[cluster]) || [];
}

/** All that a step begins, ends or rotates. */
export function outagesTouched(step: StepOutages): Outage[] {
  const { outages = [], rotations = [] } = step.interruptedBy ?? {};
  return [...(step.switches ?? []), ...outages, ...rotations];
}
