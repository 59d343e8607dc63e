import { revisionArtifact } from "../artifacts/artifact.ts";
import { inPlace } from "../claims/revision/applied.ts";
import { openRegistry } from "../clients/oci/registry.ts";
import { repositoryOf } from "../delivery/delivery.ts";
import { DELIVER } from "../delivery/index.ts";
import type { RegistryLookup } from "../evidence/actions.ts";
import { MANAGEMENT, REGISTRY_HOST } from "../kube/objects.ts";
import { restoreSecrets } from "../kube/secrets.ts";
import { DELIVERIES } from "../plan/delivery.ts";
import { type Revision, revisionOf } from "../plan/plan.ts";
import { jointly } from "../plan/signed-approvals.ts";
import type { Publication } from "../plan/step-kinds.ts";
import type { ActResult } from "../steps/model/context.ts";
import { profileOf } from "../sveltos/profile.ts";
import { specDigest, templateResourcesOf } from "../sveltos/spec-digest.ts";
import { type FleetContext, unlessRefused } from "./fleet-context.ts";
import { serveSources } from "./flux-sources.ts";
import { lastingRepository } from "./lasting.ts";
import { seedSets } from "./seed-sets.ts";

/** Takes revisions through checks, approval and the registry. None goes to the management cluster before all are there. */
export async function publishRevisions(publications: Publication[], context: FleetContext): Promise<ActResult> {
  for (const publication of publications) if (!(await approveAndPush(publication, context))) return "halted";
  const revisions = publications.map(({ revision }) => revisionOf(context.plan, revision));
  for (const publication of publications) if (!(await deliver(publication, context))) return "halted";
  for (const revision of revisions)
    if (!(await context.until(() => inPlace(context.window, revision).state !== "pending"))) return "timed-out";
  return "acted";
}

async function approveAndPush(step: Publication, context: FleetContext): Promise<boolean> {
  const revision = revisionOf(context.plan, step.revision);
  // A write to a profile that an earlier step deleted would vanish with it, when its finalizer goes.
  await context.until(() => !context.window.latest(MANAGEMENT, revision.profile)?.deleting);
  const valid = await validate(revision, context);
  // The attempt is meant to be refused: the receipt then shows that approvals are enforced.
  await push(revision, context);
  context.record("probed", await lookUp(revision, context));

  const signed = context.approvals.signedFor(step);
  for (const { envelope } of signed) context.record("approval-presented", { revision: revision.id, envelope });
  const objections = valid ? context.approvals.approve(revision, step) : ["it is not valid"];
  if (objections.length > 0) {
    context.record("withheld", { revision: revision.id, reason: objections.join("; ") });
    return false;
  }
  const { by, reason } = step.approval;
  const approvers = by === undefined ? jointly(signed) : { by, reason };
  context.record("approved", { revision: revision.id, digest: revision.digest, ...approvers });
  const keptIn = (await push(revision, context)) ?? repositoryOf(revision);
  const found = await lookUp(revision, context);
  const lasting = await context.externalRegistry?.exists(keptIn, revision.ociDigest, context.signal);
  context.record("found", { ...found, lasting });
  return found.digest === true;
}

/** A dry run under another name: the server checks the profile and fills in its defaults, and merges it with nothing. */
function validate(revision: Revision, context: FleetContext): Promise<boolean> {
  const { fleet, secrets, record, signal } = context;
  const profile = restoreSecrets(profileOf(revision), secrets);
  const metadata = {
    ...profile.metadata,
    name: "fleetproof-dry-run",
    ...(profile.metadata.namespace ? { namespace: "default" } : {}),
  };
  return unlessRefused(
    context,
    async () => {
      const stored = await fleet.cluster(MANAGEMENT).client.create({ ...profile, metadata }, { dryRun: true, signal });
      record("validated", {
        revision: revision.id,
        ok: true,
        specDigest: specDigest(stored.spec, profile.kind),
        restOfSpec: templateResourcesOf(stored.spec, profile.kind)?.restOfSpec,
      });
    },
    (message) => record("validated", { revision: revision.id, ok: false, message }),
  );
}

/** Gives the repository of `--registry` that took the revision, if one did. */
async function push(
  revision: Revision,
  { plan, fleet, approvals, registry, externalRegistry, secrets, record, signal }: FleetContext,
): Promise<string | undefined> {
  const reason = approvals.refusal(revision);
  if (reason) return void record("refused", { revision: revision.id, reason });
  const repository = repositoryOf(revision);
  const artifact = await revisionArtifact(restoreSecrets(revision.objects, secrets), revision.digest);
  const ociDigest = await registry.push(repository, revision.name, artifact, signal);
  if (DELIVERIES[plan.delivery].pulledByCluster && fleet.fleetRegistryUrl)
    await openRegistry(fleet.fleetRegistryUrl).push(repository, revision.name, artifact, signal);
  const keptIn = externalRegistry && (await lastingRepository(externalRegistry, revision, signal));
  const lasting =
    keptIn && externalRegistry?.reference(keptIn, await externalRegistry.push(keptIn, revision.name, artifact, signal));
  record("published", {
    revision: revision.id,
    ociDigest,
    reference: `${REGISTRY_HOST}/${repository}@${ociDigest}`,
    lasting,
  });
  return keptIn;
}

async function lookUp(revision: Revision, { registry, signal }: FleetContext): Promise<RegistryLookup> {
  const exists = (reference: string): Promise<boolean> => registry.exists(repositoryOf(revision), reference, signal);
  return { revision: revision.id, tag: await exists(revision.name), digest: await exists(revision.ociDigest) };
}

async function deliver(publication: Publication, context: FleetContext): Promise<boolean> {
  const { plan, fleet, registry, record, signal } = context;
  const revision = revisionOf(plan, publication.revision);
  let delivered = false;
  await unlessRefused(
    context,
    async () => {
      await serveSources(revision, context);
      await seedSets(publication, context);
      delivered = await DELIVER[plan.delivery](revision, {
        management: fleet.cluster(MANAGEMENT),
        registry,
        record,
        signal,
      });
    },
    (message) => record("rejected", { revision: revision.id, message }),
  );
  if (delivered) record("delivered", { revision: revision.id, by: plan.delivery });
  return delivered;
}
