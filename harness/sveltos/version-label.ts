import type { KubeObject } from "../kube/objects.ts";
import { type Labels, requirementsOf } from "../kube/selector.ts";
import { InputError } from "../util/errors.ts";
import { valueAt } from "../util/field-path.ts";

/** sveltoscluster-manager keeps this on every SveltosCluster that is ready, and overwrites any other value. */
export const VERSION_LABEL = "projectsveltos.io/k8s-version";

/** The label's value for an API server's `gitVersion`: it drops a vendor's suffix. */
export function versionLabelOf(gitVersion: string): string | undefined {
  const numbers = /^v?(\d+\.\d+\.\d+)/.exec(gitVersion)?.[1];
  return numbers && `v${numbers}`;
}

export function selectsOnVersion(profile: KubeObject): boolean {
  return requirementsOf(valueAt(profile, "spec.clusterSelector")).some(({ key }) => key === VERSION_LABEL);
}

/** The plan goes by the scenario's value, and Sveltos by its own. */
export function refuseWrongVersionLabel(
  spec: { name: string; labels: Labels },
  registered: KubeObject | undefined,
): void {
  const [planned, actual] = [spec.labels[VERSION_LABEL], registered?.metadata.labels?.[VERSION_LABEL]];
  if (planned === undefined || actual === undefined || planned === actual) return;
  throw new InputError(
    `The scenario gives "${spec.name}" the label ${VERSION_LABEL}=${planned}, but Sveltos sets it to ${actual}, ` +
      "the cluster's Kubernetes version. Change the label, or the cluster's version.",
  );
}
