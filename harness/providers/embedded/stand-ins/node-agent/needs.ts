import { parseImage } from "../../../../kube/image.ts";
import type { Container, KeySource, Pod } from "./pod.ts";

/** A Secret or ConfigMap, in the pod's namespace, that must exist and have these keys. */
export interface Need {
  kind: "Secret" | "ConfigMap";
  name: string;
  keys: string[];
  /** The volume that it fills. Absent for a variable. */
  volume?: string;
}

/** A kubelet leaves alone a volume that no container uses. */
export function volumeNeeds({ spec }: Pod): Need[] {
  const used = [...(spec.initContainers ?? []), ...spec.containers]
    .flatMap(({ volumeMounts = [] }) => volumeMounts)
    .map(({ name }) => name);
  return (spec.volumes ?? [])
    .filter(({ name }) => used.includes(name))
    .flatMap(({ name: volume, secret, configMap, projected }) =>
      [{ secret: secret && { ...secret, name: secret.secretName }, configMap }, ...(projected?.sources ?? [])]
        .flatMap((source) => [...need("Secret", source.secret), ...need("ConfigMap", source.configMap)])
        .map((one) => ({ ...one, volume })),
    );
}

export function variableNeeds({ env = [], envFrom = [] }: Container): Need[] {
  return [
    ...envFrom.flatMap(({ secretRef, configMapRef }) => [
      ...need("Secret", secretRef),
      ...need("ConfigMap", configMapRef),
    ]),
    ...env.flatMap(({ valueFrom }) => [
      ...need("Secret", valueFrom?.secretKeyRef),
      ...need("ConfigMap", valueFrom?.configMapKeyRef),
    ]),
  ];
}

/** The scheduler wants each of these bound, mounted or not. */
export function claimNames({ metadata, spec }: Pod): string[] {
  return (spec.volumes ?? []).flatMap(({ name, persistentVolumeClaim, ephemeral }) =>
    ephemeral ? `${metadata.name}-${name}` : (persistentVolumeClaim?.claimName ?? []),
  );
}

/** Why a kubelet would refuse a container, whatever else the cluster has. */
export function flawOf({ spec }: Pod, container: Container): { reason: string; message: string } | undefined {
  if (!parseImage(container.image))
    return {
      reason: "InvalidImageName",
      message: `couldn't parse image name "${container.image}": invalid reference format`,
    };
  const { runAsNonRoot, runAsUser } = { ...spec.securityContext, ...container.securityContext };
  return runAsNonRoot && runAsUser === 0
    ? { reason: "CreateContainerConfigError", message: "container's runAsUser breaks non-root policy" }
    : undefined;
}

function need(kind: Need["kind"], source: KeySource | undefined): Need[] {
  if (!source?.name || source.optional) return [];
  return [{ kind, name: source.name, keys: source.key ? [source.key] : (source.items ?? []).map(({ key }) => key) }];
}
