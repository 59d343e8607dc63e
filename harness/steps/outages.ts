import type { Claim } from "../claims/claim.ts";
import { outageBeganClaim, outageEndedClaim } from "../claims/outage/switched.ts";
import type { CredentialsPlace, Outage } from "../plan/outages.ts";
import { clusterRefOf, PAUSED_FIELD } from "../sveltos/cluster.ts";
import { onClusters, onCredentials } from "./fields/outage.ts";
import { changeFields } from "./fields/step.ts";
import { allActed } from "./model/context.ts";
import { admitOutage, beginOutage, endOutage, isInForce } from "./model/outages.ts";
import type { At, Planner } from "./model/planner.ts";
import { defineStep, type StepKind } from "./model/step-kind.ts";

export type OutageInput = { clusters?: string[]; in?: CredentialsPlace | undefined };
type Switching = { switches: Outage[] };

const ofClusters = changeFields.extend(onClusters);
const ofCredentials = changeFields.extend(onCredentials);

export const disconnectCluster = defineStep({ fields: ofClusters, ...beginning("network") });
export const reconnectCluster = defineStep({ fields: ofClusters, ...ending("network") });
export const pauseCluster = defineStep({ fields: ofClusters, ...beginning("pause") });
export const resumeCluster = defineStep({ fields: ofClusters, ...ending("pause") });
export const disconnectRegistry = defineStep({ fields: changeFields, ...beginning("registry") });
export const reconnectRegistry = defineStep({ fields: changeFields, ...ending("registry") });
export const breakCredentials = defineStep({ fields: ofCredentials, ...beginning("credentials") });
/** It mends credentials that are broken, and also replaces those that work. */
export const rotateCredentials = defineStep({ fields: ofCredentials, ...ending("credentials") });

type Parts = Omit<StepKind<typeof changeFields, Switching>, "fields" | "plan"> & {
  plan(input: object, planner: Planner, at: At): Switching;
};

function beginning(of: Outage["of"]): Parts {
  return {
    plan(input, planner, at) {
      const switches = outagesNamed(of, input, planner, at);
      for (const outage of switches) beginOutage(planner, outage, at);
      return { switches };
    },
    writes: ({ switches }) => switches.map((outage) => describeSwitch(outage, "begin")),
    act: ({ switches }, context) => allActed(switches.map(context.beginOutage)),
    claims: ({ switches }): Claim[] => switches.map(outageBeganClaim),
  };
}

function ending(of: Outage["of"]): Parts {
  return {
    plan(input, planner, at) {
      const switches = outagesNamed(of, input, planner, at);
      for (const outage of switches)
        if (of !== "credentials" || isInForce(planner, outage)) endOutage(planner, outage, at);
      return { switches };
    },
    writes: ({ switches }) => switches.map((outage) => describeSwitch(outage, "end")),
    act: ({ switches }, context) => allActed(switches.map(context.endOutage)),
    claims: ({ switches }): Claim[] => switches.map(outageEndedClaim),
  };
}

export function outagesNamed(of: Outage["of"], input: OutageInput, planner: Planner, at: At): Outage[] {
  const outages: Outage[] =
    of === "registry"
      ? [{ of }]
      : planner
          .clustersNamed(input.clusters ?? [], [...at, "clusters"])
          .map((cluster) => (of === "credentials" ? { of, cluster, in: input.in ?? "secret" } : { of, cluster }));
  for (const outage of outages) {
    admitOutage(planner, outage, at);
    const paused = outage.of === "pause" && planner.clusters.get(outage.cluster);
    if (paused) planner.watch("management", { ...clusterRefOf(paused), fields: [PAUSED_FIELD] });
  }
  return outages;
}

export function describeSwitch({ of, cluster = "the registry" }: Outage, what: "begin" | "end"): string {
  const [begin, end] = {
    registry: ["disconnect", "reconnect"],
    network: ["disconnect", "reconnect"],
    pause: ["pause", "resume"],
    credentials: ["break the credentials of", "rotate the credentials of"],
  }[of];
  return `${{ begin, end }[what]} ${cluster}`;
}
