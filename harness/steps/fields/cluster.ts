import { z } from "zod";
import { kubernetesVersion, labels, name } from "./common.ts";

export const cluster = z.strictObject({
  name,
  labels: labels.optional(),
  count: z.int().min(1).max(1000).optional().describe("Makes a group of clusters, numbered from <name>-01"),
  namespace: name.optional().describe("Of its SveltosCluster. By default `fleet`, or that of a namespaced Profile"),
  kubernetesVersion: kubernetesVersion.optional(),
  nodes: z
    .array(z.strictObject({ name, system: z.enum(["ubuntu", "suse"]) }))
    .min(1)
    .optional(),
});

export type ClusterInput = z.output<typeof cluster>;
