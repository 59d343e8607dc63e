import { CRD, groupOf, type KindRef, type KubeObject } from "./objects.ts";

const BUILT_IN =
  /^(|apps|autoscaling|batch|policy|(admissionregistration|apiextensions|apiregistration|certificates|coordination|discovery|events|flowcontrol\.apiserver|networking|node|rbac\.authorization|resource|scheduling|storage)\.k8s\.io)$/;

export interface DefinitionOptions {
  /** Served beside the kind's own, with no conversion. */
  versions?: string[];
  isClusterScoped?: boolean;
  hasStatus?: boolean;
  labels?: Record<string, string>;
}

export function isBuiltIn({ apiVersion }: KindRef): boolean {
  return BUILT_IN.test(groupOf(apiVersion));
}

/** A CRD that takes any content, for a kind whose own program is not installed. */
export function schemalessDefinition(ref: KindRef, options: DefinitionOptions = {}): KubeObject {
  const { versions = [], isClusterScoped, hasStatus, labels } = options;
  const schema = { openAPIV3Schema: { type: "object", "x-kubernetes-preserve-unknown-fields": true } };
  return {
    ...CRD,
    metadata: { name: definitionName(ref), ...(labels && { labels }) },
    spec: {
      group: groupOf(ref.apiVersion),
      scope: isClusterScoped ? "Cluster" : "Namespaced",
      names: { kind: ref.kind, plural: pluralOf(ref.kind) },
      versions: [...new Set([versionOf(ref), ...versions])].map((name, index) => ({
        ...{ name, served: true, storage: index === 0, schema },
        ...(hasStatus && { subresources: { status: {} } }),
      })),
    },
  };
}

export function definitionName({ apiVersion, kind }: KindRef): string {
  return `${pluralOf(kind)}.${groupOf(apiVersion)}`;
}

export function versionOf({ apiVersion }: KindRef): string {
  return apiVersion.slice(apiVersion.indexOf("/") + 1);
}

function pluralOf(kind: string): string {
  return `${kind
    .toLowerCase()
    .replace(/([^aeiou])y$/, "$1ie")
    .replace(/(s|x|ch|sh)$/, "$1e")}s`;
}
