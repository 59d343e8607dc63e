import type { Deployment } from "../../plan/effects.ts";
import type { Claim } from "../claim.ts";
import { availableClaim, mayHaveWorkloads } from "./available.ts";
import { resourcesClaim } from "./content.ts";
import { releaseClaim } from "./helm-release.ts";
import { provisionedClaim } from "./provisioned.ts";

/** The cluster really has what a revision deploys, and no longer what it drops. */
export function contentClaims(cluster: string, { revision, replaced }: Deployment, workloads?: number): Claim[] {
  const has = (part: "releases" | "objects"): boolean => [revision, replaced].some((one) => one?.deploys[part].length);
  return [
    ...(has("releases") ? [releaseClaim(cluster, revision, replaced)] : []),
    ...(has("objects") ? [resourcesClaim(cluster, revision, replaced)] : []),
    ...(mayHaveWorkloads(revision) || workloads !== undefined ? [availableClaim(cluster, revision, workloads)] : []),
  ];
}

export function deploymentClaims(cluster: string, deployment: Deployment, workloads?: number): Claim[] {
  return [
    provisionedClaim(cluster, deployment.revision, deployment.replaced),
    ...contentClaims(cluster, deployment, workloads),
  ];
}
