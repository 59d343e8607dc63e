import { schemalessDefinition } from "../kube/definitions.ts";
import { groupOf, type KindRef, type KubeObject, type ObjectRef } from "../kube/objects.ts";
import { valueAt } from "../util/field-path.ts";
import { textOf } from "../util/json.ts";

export const FLUX_API = "source.toolkit.fluxcd.io/v1";
export const FLUX_KINDS = ["GitRepository", "OCIRepository", "Bucket"] as const;

/** In a revision's copy of a source: the digest of the local files that it serves. */
export const SERVED_FROM = "spec.fleetproofFiles";

/** In the order in which Flux prefers them. */
const GIT_REFS = ["commit", "name", "semver", "tag", "branch"];
const OCI_REFS = ["digest", "semver", "tag"];

export function isFluxSource(kind: string): boolean {
  return FLUX_KINDS.some((known) => known === kind);
}

/** Crossplane has a Bucket too. */
export function isFluxObject({ apiVersion, kind }: KindRef): boolean {
  return isFluxSource(kind) && groupOf(apiVersion) === groupOf(FLUX_API);
}

/** What a chart's `repositoryURL` names, if it is `KIND://NAMESPACE/NAME/PATH`. */
export function fluxChartOf(url: string): (Omit<ObjectRef, "apiVersion"> & { path: string }) | undefined {
  const [, scheme, namespace = "", name = "", path = ""] = /^(\w+):\/\/([^/]*)\/([^/]*)\/(.*)$/s.exec(url) ?? [];
  const kind = FLUX_KINDS.find((known) => known.toLowerCase() === scheme?.toLowerCase());
  return kind && { kind, namespace, name, path };
}

export function fluxDefinitions(): KubeObject[] {
  const options = { versions: ["v1beta2", "v1beta1"], hasStatus: true };
  return FLUX_KINDS.map((kind) => schemalessDefinition({ apiVersion: FLUX_API, kind }, options));
}

export function localFilesOf(source: KubeObject): string | undefined {
  return textOf(valueAt(source, SERVED_FROM));
}

/** Which commit of a GitRepository, or which manifest of an OCIRepository, is asked for. */
export function refOfSource(source: KubeObject): [field: string, value: string] {
  const isGit = source.kind === "GitRepository";
  const given = (isGit ? GIT_REFS : OCI_REFS).map((field): [string, string] => [
    field,
    String(valueAt(source, ["spec", "ref", field]) ?? ""),
  ]);
  return given.find(([, value]) => value) ?? (isGit ? ["branch", "master"] : ["tag", "latest"]);
}

/** One URL for all that decides where a source's files come from, as `git+https://HOST/PATH?branch=main`. */
export function originOf(source: KubeObject): string {
  const field = (path: string): string => textOf(valueAt(source, `spec.${path}`)) ?? "";
  const scheme = valueAt(source, "spec.insecure") === true ? "http" : "https";
  const query = (...pairs: [string, string][]): string =>
    new URLSearchParams(pairs.filter(([, value]) => value)).toString().replace(/^./, "?$&");
  if (source.kind === "GitRepository") return `git+${field("url")}${query(refOfSource(source))}`;
  if (source.kind === "Bucket")
    return `s3+${scheme}://${field("endpoint")}/${field("bucketName")}${query(["prefix", field("prefix")])}`;
  const choice = query(
    refOfSource(source),
    ["filter", field("ref.semverFilter")],
    ["layer", field("layerSelector.mediaType")],
  );
  return `oci+${scheme}://${field("url").replace(/^oci:\/\//, "")}${choice}`;
}
