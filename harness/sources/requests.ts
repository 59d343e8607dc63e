import { blobUrl } from "../artifacts/artifact.ts";
import type { KubeObject } from "../kube/objects.ts";
import { type SourceRequest, traitsOf } from "../plan/fleet.ts";
import { needsFlux } from "../plan/management.ts";
import type { Plan } from "../plan/plan.ts";
import { localFilesOf, originOf } from "../sveltos/flux.ts";
import { profileOf, specList } from "../sveltos/profile.ts";
import { remoteUrlsOf } from "../sveltos/references.ts";
import { fluxSourcesOf } from "../sveltos/templates.ts";
import { valueAt } from "../util/field-path.ts";

/**
 * A plan's charts, each with the way in which its profiles tell Sveltos to connect to its repository, and what its remote
 * URLs and Flux sources serve. Existing clusters fetch the last two themselves.
 */
export function sourcesOf(plan: Plan, provider?: string): SourceRequest[] {
  const profiles = plan.revisions.map(profileOf);
  const charts = withConnections(plan.sources, profiles);
  if (traitsOf(provider)?.usesExistingClusters) return charts;
  const urls = profiles.flatMap(remoteUrlsOf).filter(({ url }) => !url.startsWith(blobUrl("")));
  const flux = needsFlux(plan) ? plan.revisions.flatMap(({ objects }) => fluxSourcesOf(objects)) : [];
  const files = [
    ...urls.map(({ url }) => ({ name: /([^/:@]+)[^/]*$/.exec(url.replace(/\/*([?#].*)?$/, ""))?.[1] ?? url, url })),
    ...flux.filter((one) => !localFilesOf(one)).map((one) => ({ name: one.metadata.name, url: originOf(one) })),
  ];
  return [...charts, ...files.map((file): SourceRequest => ({ kind: "file", ...file }))];
}

export function withConnections(sources: SourceRequest[], profiles: KubeObject[]): SourceRequest[] {
  const entries = profiles.flatMap((profile) => specList(profile, "helmCharts"));
  return sources.map((request) => {
    if (request.kind !== "chart") return request;
    const own = entries.filter(({ repositoryURL }) => `${repositoryURL}`.replace(/\/+$/, "") === request.repository);
    const asks = (field: string): boolean => own.some((entry) => valueAt(entry, ["registryCredentialsConfig", field]));
    // Like Helm, Sveltos ignores plainHTTP beside a setting for TLS.
    if (asks("insecureSkipTLSVerify")) return { ...request, connection: "insecureSkipTLSVerify", hasOwnTls: true };
    if (asks("ca")) return { ...request, hasOwnTls: true };
    return asks("plainHTTP") ? { ...request, connection: "plainHTTP" } : request;
  });
}
