import { applicationOf } from "../claims/revision/argocd.ts";
import { REGISTRY_HOST, refOf } from "../kube/objects.ts";
import type { Revision } from "../plan/plan.ts";
import { ARGOCD_PROJECT } from "../providers/shared/argocd-objects.ts";
import { valueAt } from "../util/field-path.ts";
import { applyObjects, ensureNamespaces } from "./apply.ts";
import { type DeliveryContext, repositoryOf } from "./delivery.ts";

/** As direct delivery applies. A client-side apply cannot carry an object of more than 256 KiB. */
const SYNC_OPTIONS = ["ServerSideApply=true"];
/** Or the defaults that the server fills in, inside `helmCharts`, would count as a difference for ever. */
const COMPARE_OPTIONS = { "argocd.argoproj.io/compare-options": "ServerSideDiff=true" };

/** Points the record's Application at the approved digest. Argo CD pulls and applies it. */
export async function deliverByArgoCd(revision: Revision, { management, signal }: DeliveryContext): Promise<boolean> {
  const application = applicationOf(revision);
  const { apiVersion, kind, name, namespace = "" } = application;
  const spec = {
    project: ARGOCD_PROJECT,
    source: {
      repoURL: `oci://${REGISTRY_HOST}/${repositoryOf(revision)}`,
      targetRevision: revision.ociDigest,
      path: ".",
    },
    destination: { server: "https://kubernetes.default.svc", namespace: "default" },
    // Without self-healing, since Argo CD must not be what undoes an edit that a claim looks for.
    syncPolicy: { automated: { prune: false, selfHeal: false }, syncOptions: SYNC_OPTIONS },
  };
  const declared = new Set(
    revision.objects.flatMap((object) => (object.kind === "Namespace" ? [object.metadata.name] : [])),
  );
  await ensureNamespaces(
    management,
    revision.objects.filter(({ metadata }) => !declared.has(metadata.namespace ?? "")),
    signal,
  );
  for (const object of revision.objects) await management.beforeWrite?.(refOf(object));
  const before = await management.client.get(application, signal);
  await applyObjects(
    management,
    [{ apiVersion, kind, metadata: { name, namespace, annotations: COMPARE_OPTIONS }, spec }],
    signal,
  );
  // Argo CD syncs a digest once by itself. A profile that was deleted since comes back only on request.
  if (valueAt(before, "spec.source.targetRevision") === revision.ociDigest) {
    const operation = { sync: { revision: revision.ociDigest, syncOptions: SYNC_OPTIONS } };
    await management.client.patch(application, { operation }, { signal });
  }
  return true;
}
