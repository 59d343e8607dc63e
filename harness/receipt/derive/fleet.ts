import type { RecordOf } from "../../evidence/entries.ts";
import type { History } from "../../evidence/history.ts";
import type { Plan } from "../../plan/plan.ts";
import type { Receipt } from "../schema.ts";

/** The components whose version is that of Kubernetes. */
const KUBERNETES = ["kube-apiserver", "kubernetes"];

/** What the run was made of. */
export function environmentOf(history: History): Pick<Receipt, "components" | "accommodations" | "sources"> {
  return {
    components: distinct(
      history
        .of("component")
        .map(({ name, kind, version, digest, supplied, note }) => ({ name, kind, version, digest, supplied, note })),
    ),
    accommodations: distinct(history.of("accommodation").map(({ text }) => text)),
    sources: distinct(
      history.of("source").map(({ name, url, digest, locked, unpinned, resolved }) => ({
        name,
        url,
        digest,
        locked,
        unpinned,
        resolved,
      })),
    ),
  };
}

export function fleetOf(plan: Plan, history: History): Receipt["fleet"] {
  const audited = new Map(history.of("cluster").map((record) => [record.cluster, record.audited]));
  const servers = history.of("component").filter((it) => KUBERNETES.includes(it.name) && !isNamedForImage(it));
  const clusters = new Map([...plan.clusters, ...plan.laterClusters].map((cluster) => [cluster.name, cluster]));
  return {
    size: plan.clusters.length,
    requestedSize: plan.fleetSize,
    kubernetesVersion: distinct(servers.map(({ version }) => version)).join(", ") || undefined,
    requestedKubernetesVersion: plan.kubernetesVersion,
    clusters: [...clusters.values()].map(({ name, labels, kubernetesVersion }) => ({
      name,
      labels,
      kubernetesVersion,
      audited: audited.get(name) === true,
    })),
  };
}

/** As a pod's image is, such as a virtual cluster's `kube-apiserver`. */
function isNamedForImage({ name, note = "" }: RecordOf<"component">): boolean {
  return /^image (?:\S*\/)?([^\s:@,]+)/.exec(note)?.[1] === name;
}

function distinct<T>(items: T[]): T[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}
