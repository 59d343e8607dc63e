import { revisionArtifact } from "../artifacts/artifact.ts";
import { inPlace } from "../claims/revision/applied.ts";
import { isRefusal } from "../clients/kube/refusal.ts";
import { openRegistry } from "../clients/oci/registry.ts";
import { deliverByArgoCd } from "../delivery/argocd.ts";
import { applyObjects, pullRevision } from "../delivery/direct.ts";
import { repositoryOf } from "../delivery/repository.ts";
import { MANAGEMENT, REGISTRY_HOST } from "../kube/objects.ts";
import { restoreSecrets } from "../kube/secrets.ts";
import { type Publication, type Revision, revisionOf } from "../plan/plan.ts";
import { profileOf } from "../sveltos/profile.ts";
import { specDigest } from "../sveltos/spec-digest.ts";
import { messageOf } from "../util/errors.ts";
import type { JsonObject } from "../util/json.ts";
import type { Acted, StepContext } from "./context.ts";

/** Takes a revision through checks, approval and the registry to the management cluster. */
export async function release(step: Publication, context: StepContext): Promise<Acted> {
  const revision = revisionOf(context.plan, step.revision);
  // A write to a profile that an earlier step deleted would vanish with it, when its finalizer goes.
  await context.until(() => !context.window.latest(MANAGEMENT, revision.profile)?.deleting);
  const valid = await validate(revision, context);
  // The attempt is meant to be refused: the receipt then shows that the gate works.
  await publish(revision, context);
  context.record("probed", await probe(revision, context));

  const objections = valid ? context.approvals.approve(revision, step) : ["it is not valid"];
  if (objections.length > 0) {
    context.record("withheld", { revision: revision.id, reason: objections.join("; ") });
    return "halted";
  }
  const { by, reason } = step.approval;
  context.record("approved", { revision: revision.id, digest: revision.digest, by, ...(reason ? { reason } : {}) });
  await publish(revision, context);
  const found = await probe(revision, context);
  const lasting = await context.externalRegistry?.exists(repositoryOf(revision), revision.ociDigest, context.signal);
  context.record("found", { ...found, ...(lasting === undefined ? {} : { lasting }) });

  if (found.digest !== true || !(await deliver(revision, context))) return "halted";
  if (await context.until(() => inPlace(context.window, revision).state !== "pending")) context.record("began");
  return "acted";
}

/** A dry run under another name: the server checks the profile and fills in its defaults, and merges it with nothing. */
async function validate(revision: Revision, { fleet, secrets, record, redact, signal }: StepContext): Promise<boolean> {
  const profile = restoreSecrets(profileOf(revision), secrets);
  const metadata = {
    ...profile.metadata,
    name: "fleetproof-dry-run",
    ...(profile.metadata.namespace ? { namespace: "default" } : {}),
  };
  try {
    const stored = await fleet.cluster(MANAGEMENT).client.create({ ...profile, metadata }, { dryRun: true, signal });
    record("validated", { revision: revision.id, ok: true, specDigest: specDigest(stored.spec, profile.kind) });
    return true;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    record("validated", { revision: revision.id, ok: false, message: redact(messageOf(error)) });
    return false;
  }
}

async function publish(
  revision: Revision,
  { plan, fleet, approvals, registry, externalRegistry, secrets, record, signal }: StepContext,
): Promise<void> {
  const reason = approvals.refusal(revision);
  if (reason) return record("refused", { revision: revision.id, reason });
  const repository = repositoryOf(revision);
  const artifact = await revisionArtifact(restoreSecrets(revision.objects, secrets), revision.digest);
  const ociDigest = await registry.push(repository, revision.name, artifact, signal);
  if (plan.delivery === "argocd" && fleet.fleetRegistryUrl)
    await openRegistry(fleet.fleetRegistryUrl).push(repository, revision.name, artifact, signal);
  const lasting = externalRegistry?.reference(
    repository,
    await externalRegistry.push(repository, revision.name, artifact, signal),
  );
  record("published", {
    revision: revision.id,
    ociDigest,
    reference: `${REGISTRY_HOST}/${repository}@${ociDigest}`,
    ...(lasting ? { lasting } : {}),
  });
}

async function probe(revision: Revision, { registry, signal }: StepContext): Promise<JsonObject> {
  const exists = (reference: string): Promise<boolean> => registry.exists(repositoryOf(revision), reference, signal);
  return { revision: revision.id, tag: await exists(revision.name), digest: await exists(revision.ociDigest) };
}

async function deliver(
  revision: Revision,
  { plan, fleet, registry, record, redact, signal }: StepContext,
): Promise<boolean> {
  const management = fleet.cluster(MANAGEMENT);
  try {
    if (plan.delivery === "argocd") await deliverByArgoCd(management, revision, signal);
    else {
      const { objects, ...pulled } = await pullRevision(registry, revision, signal);
      record("pulled", { revision: revision.id, ...pulled });
      if (!pulled.intact || pulled.digest !== revision.digest) return false;
      await applyObjects(management, objects, signal);
    }
  } catch (error) {
    if (!isRefusal(error)) throw error;
    record("rejected", { revision: revision.id, message: redact(messageOf(error)) });
    return false;
  }
  record("delivered", { revision: revision.id, by: plan.delivery });
  return true;
}
