import { isBuiltIn } from "../kube/definitions.ts";
import { groupOf, type KubeObject, kindKey } from "../kube/objects.ts";
import { SVELTOS_DOMAIN, SVELTOS_NAMESPACE } from "../sveltos/names.ts";
import { isTenants } from "../sveltos/profile.ts";
import { InputError } from "../util/errors.ts";
import { valueAt } from "../util/field-path.ts";
import type { Deployed } from "./deployed.ts";
import type { Profile } from "./profiles.ts";

/**
 * What may keep a profile from passing on an empty cluster. `all` includes what its prerequisites deploy.
 * Throws where that is certain.
 */
export function cautionsFor(profile: Profile, own: Deployed, all: Deployed[]): string[] {
  const objects = own.objects.map(({ object }) => object);
  const defined = all
    .flatMap((deployed) => deployed.objects.map(({ object }) => object))
    .filter(({ kind }) => kind === "CustomResourceDefinition")
    .map((crd) => `${valueAt(crd, "spec.names.kind")}.${valueAt(crd, "spec.group")}`);
  const custom = objects.filter((object) => !isBuiltIn(object) && !groupOf(object.apiVersion).endsWith(SVELTOS_DOMAIN));
  const undefinedKinds = [...new Set(custom.map(kindKey))].filter((kind) => !defined.includes(kind)).join(", ");
  const cautions = own.gaps.filter((gap) => gap.startsWith("Helm could not"));
  if (undefinedKinds) {
    const cause = `${profile.name} deploys ${undefinedKinds}, and nothing in the file installs the CRD`;
    const fix = "add the profile that does to the file, and name it in dependsOn";
    const mayComeLater = all.some(
      ({ gaps, objects }) => gaps.length > 0 || objects.some(({ object }) => runsCode(object)),
    );
    if (!mayComeLater) throw new InputError(`${cause}; ${fix}`, profile.placeOf(["spec"]));
    cautions.push(`${cause}, as far as init can see. If the run fails on that, ${fix}`);
  }
  const { policyRefs = [], kustomizationRefs = [] } = profile.spec;
  if ([...policyRefs, ...kustomizationRefs].some(({ deploymentType }) => deploymentType === "Local")) {
    cautions.push(
      `${profile.name} deploys to the management cluster, where Sveltos may write little by default. Unless the file ` +
        `has them, add the role and binding that you grant to the ServiceAccount ${SVELTOS_NAMESPACE}/addon-controller`,
    );
  }
  if (isTenants(profile.object))
    cautions.push(
      `${profile.name} deploys with a tenant's rights. Put its RoleRequest in the file, and use --provider kind`,
    );
  if (objects.some(({ kind }) => kind.endsWith("WebhookConfiguration"))) {
    cautions.push(
      `${profile.name} registers an admission webhook, which the embedded provider does not call. ` +
        "To prove what it admits or changes, use --provider kind",
    );
  }
  return cautions;
}

/** An operator may install its CRDs when it starts. */
function runsCode({ kind }: KubeObject): boolean {
  return ["Deployment", "StatefulSet", "Job"].includes(kind);
}
