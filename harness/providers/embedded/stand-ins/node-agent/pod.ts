import type { KubeObject } from "../../../../kube/objects.ts";
import type { Labels, Requirement } from "../../../../kube/selector.ts";
import type { JsonObject } from "../../../../util/json.ts";

/** The parts of a Pod that the node agent reads. The API server has checked their shape. */
export type Pod = KubeObject & { spec: PodSpec };

export type PodSpec = {
  containers: Container[];
  initContainers?: Container[];
  volumes?: Volume[];
  restartPolicy?: string;
  nodeName?: string;
  hostNetwork?: boolean;
  serviceAccountName?: string;
  securityContext?: SecurityContext;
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
  env?: {
    name: string;
    value?: string;
    valueFrom?: { fieldRef?: { fieldPath: string }; secretKeyRef?: KeySource; configMapKeyRef?: KeySource };
  }[];
  envFrom?: { secretRef?: KeySource; configMapRef?: KeySource }[];
  securityContext?: SecurityContext;
  volumeMounts?: { name: string; mountPath: string; readOnly?: boolean; subPath?: string; subPathExpr?: string }[];
  readinessProbe?: { exec?: { command: string[] } };
};

type SecurityContext = { runAsNonRoot?: boolean; runAsUser?: number };

/** A reference to a Secret or ConfigMap, or to some of its keys. */
export type KeySource = { name?: string; optional?: boolean; key?: string; items?: { key: string }[] };

export type Volume = {
  name: string;
  secret?: KeySource & { secretName: string };
  projected?: { sources?: { secret?: KeySource; configMap?: KeySource }[] };
  persistentVolumeClaim?: { claimName: string };
  ephemeral?: JsonObject;
  hostPath?: { path: string; type?: string };
  emptyDir?: { medium?: string };
  configMap?: {
    name: string;
    optional?: boolean;
    defaultMode?: number;
    items?: { key: string; path: string; mode?: number }[];
  };
};
