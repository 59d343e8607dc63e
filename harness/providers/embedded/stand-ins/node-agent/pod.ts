import type { KubeObject } from "../../../../kube/objects.ts";
import type { Labels, Requirement } from "../../../../kube/selector.ts";

/** The parts of a Pod that the node agent reads. The API server has checked their shape. */
export type Pod = KubeObject & { spec: PodSpec };

export type PodSpec = {
  containers: Container[];
  initContainers?: Container[];
  volumes?: Volume[];
  restartPolicy?: string;
  nodeName?: string;
  nodeSelector?: Labels;
  schedulingGates?: { name: string }[];
  tolerations?: { key?: string; operator?: string; value?: string; effect?: string }[];
  affinity?: {
    nodeAffinity?: {
      requiredDuringSchedulingIgnoredDuringExecution?: {
        nodeSelectorTerms: { matchExpressions?: Requirement[]; matchFields?: Requirement[] }[];
      };
    };
  };
};

export type Container = {
  name: string;
  image: string;
  command?: string[];
  args?: string[];
  workingDir?: string;
  /** `Always` makes an init container a sidecar. */
  restartPolicy?: string;
  env?: { name: string; value?: string; valueFrom?: { fieldRef?: { fieldPath: string } } }[];
  envFrom?: { prefix?: string }[];
  volumeMounts?: { name: string; mountPath: string; readOnly?: boolean; subPath?: string; subPathExpr?: string }[];
  readinessProbe?: { exec?: { command: string[] } };
};

export type Volume = {
  name: string;
  hostPath?: { path: string; type?: string };
  emptyDir?: { medium?: string };
  configMap?: {
    name: string;
    optional?: boolean;
    defaultMode?: number;
    items?: { key: string; path: string; mode?: number }[];
  };
};
