import type { KubeObject } from "../kube/objects.ts";
import type { SourceRequest } from "../plan/fleet.ts";
import type { Plan } from "../plan/plan.ts";
import { profileOf, specList } from "../sveltos/profile.ts";
import { valueAt } from "../util/field-path.ts";

/** A plan's sources, each with the way in which its profiles tell Sveltos to connect to its repository. */
export function sourcesOf({ sources, revisions }: Plan): SourceRequest[] {
  return withConnections(sources, revisions.map(profileOf));
}

export function withConnections(sources: SourceRequest[], profiles: KubeObject[]): SourceRequest[] {
  const entries = profiles.flatMap((profile) => specList(profile, "helmCharts"));
  return sources.map((request) => {
    if (request.kind !== "chart") return request;
    const own = entries.filter(({ repositoryURL }) => `${repositoryURL}`.replace(/\/+$/, "") === request.repository);
    const asks = (field: string): boolean => own.some((entry) => valueAt(entry, ["registryCredentialsConfig", field]));
    // Like Helm, Sveltos ignores plainHTTP beside a setting for TLS.
    if (asks("insecureSkipTLSVerify")) return { ...request, connection: "insecureSkipTLSVerify" };
    return asks("plainHTTP") && !asks("ca") ? { ...request, connection: "plainHTTP" } : request;
  });
}
