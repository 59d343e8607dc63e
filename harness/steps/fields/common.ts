import { z } from "zod";
import { INPUT_LIMITS, TOO_DEEP } from "../../files/limits.ts";
import { SUBDOMAIN } from "../../kube/objects.ts";
import { clusterSpecSchema } from "../../sveltos/cluster-api.ts";
import { FLUX_KINDS } from "../../sveltos/flux.ts";
import { VERSION_NAMES } from "../../sveltos/versions.ts";
import { DURATION, durationMs } from "../../util/duration.ts";
import { tryParsePath } from "../../util/field-path.ts";
import type { Json } from "../../util/json.ts";

const DAY_MS = 86_400_000;

export const duration = z
  .string()
  .regex(DURATION, { error: "must be a duration, such as 90s or 5m", abort: true })
  .refine((text) => durationMs(text) > 0 && durationMs(text) <= DAY_MS, "must be more than 0s and at most 24h");

export const name = z
  .string()
  .max(63)
  .regex(/^[a-z0-9]([a-z0-9-]*[a-z0-9])?$/, "must be lower-case letters, digits and hyphens");

export const text = z.string().trim().min(1);

export const fieldPath = z
  .string()
  .refine(
    (path) => tryParsePath(path) !== undefined,
    'must be a field path, such as spec.containers[0].image or metadata.labels["a.b/c"]',
  )
  .refine((path) => (tryParsePath(path)?.length ?? 0) <= INPUT_LIMITS.depth, TOO_DEEP);

export const json = z.json() as z.ZodType<Json, Json>;

export const fields = z.record(fieldPath, json);

export const labels = z.record(
  z
    .string()
    .regex(
      /^([a-z0-9]([a-z0-9.-]{0,251}[a-z0-9])?\/)?[A-Za-z0-9]([\w.-]{0,61}[A-Za-z0-9])?$/,
      "is not a valid label key",
    ),
  z.string().regex(/^([A-Za-z0-9]([\w.-]{0,61}[A-Za-z0-9])?)?$/, "is not a valid label value"),
);

export const kubernetesVersion = z
  .string()
  .regex(/^v?1\.\d+(\.\d+)?$/, 'must be a Kubernetes version, such as "1.34.3"');

export const objectRef = z.strictObject({ apiVersion: text, kind: text, namespace: text.optional(), name: text });

export const clusterNames = z.array(z.string()).describe("Clusters, or groups made with `count`, by name");

/** At least one. */
export const someClusters = clusterNames.min(1);

export const sveltosVersion = z.enum(VERSION_NAMES);

const clusterPart = z.looseObject({
  apiVersion: z.string().regex(/^[a-z0-9.-]+\.[a-z0-9-]+\/v\w+$/, "must be a group and a version"),
  kind: z.string().regex(/^[A-Z]\w*$/, "must be a kind"),
  metadata: z.looseObject({ name: text.optional() }).optional(),
});

export const localSources = z
  .array(
    z.union(
      [
        z.strictObject({ kind: z.enum(FLUX_KINDS), namespace: text, name: text, directory: text }),
        z.strictObject({ url: text, file: text }),
      ],
      { error: "must be a Flux source's kind, namespace, name and directory, or a remote url and its file" },
    ),
  )
  .optional()
  .describe("Local files for Flux sources and remote URLs to serve");

export const cluster = z.strictObject({
  name: z
    .string()
    .regex(SUBDOMAIN, 'must be lower-case letters, digits, "-" and ".", with a letter or digit at each end of a part'),
  labels: labels.optional(),
  count: z.int().min(1).max(1000).optional().describe("Makes a group of clusters, numbered from <name>-01"),
  namespace: name.optional().describe("Of its SveltosCluster. By default `fleet`, or that of a namespaced Profile"),
  kind: z
    .enum(["SveltosCluster", "Cluster"])
    .optional()
    .describe("Cluster is Cluster API's. By default SveltosCluster"),
  annotations: z.record(text, z.string()).optional(),
  spec: clusterSpecSchema.optional().describe("For templates to read. A SveltosCluster's has only `data`"),
  infrastructure: clusterPart.optional().describe("What a Cluster's templates read as .InfrastructureProvider"),
  controlPlane: clusterPart.optional().describe("What a Cluster's templates read as .KubeadmControlPlane"),
  management: z.boolean().optional().describe("It stands for the management cluster, so it has Sveltos's kinds"),
  kubernetesVersion: kubernetesVersion.optional(),
  nodes: z
    .array(z.strictObject({ name, system: z.enum(["ubuntu", "suse"]) }))
    .min(1)
    .optional(),
  nodePools: z.array(labels).min(1).optional().describe("The labels of further nodes, for pods that ask for them"),
});

export type LocalSource = NonNullable<z.output<typeof localSources>>[number];
export type ClusterInput = z.output<typeof cluster>;
