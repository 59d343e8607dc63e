import { readFile } from "node:fs/promises";
import { type ArchiveFile, packArchive, unpackArchive } from "../artifacts/archive.ts";
import { BLOBS, blobArtifact, blobUrl } from "../artifacts/artifact.ts";
import { bytesOf } from "../artifacts/chart.ts";
import { allFilesOf, listArchive, servedBy } from "../artifacts/source-files.ts";
import { openRegistry } from "../clients/oci/registry.ts";
import { applyObjects } from "../delivery/apply.ts";
import { describeRef, type KubeObject, MANAGEMENT, refOf } from "../kube/objects.ts";
import { restoreSecrets } from "../kube/secrets.ts";
import type { Revision, Tree } from "../plan/plan.ts";
import { localFilesOf, originOf } from "../sveltos/flux.ts";
import { profileOf } from "../sveltos/profile.ts";
import { remoteUrlsOf } from "../sveltos/references.ts";
import { fluxSourcesOf } from "../sveltos/templates.ts";
import { digestOf, shortDigest } from "../util/digest.ts";
import type { FleetContext } from "./fleet-context.ts";

/**
 * Stands in for source-controller: packs the files of each Flux source that an approved revision reads, puts the archive in
 * the fleet's registry, and names it in the source's status. The local files of its remote URLs go there too.
 */
export async function serveSources(revision: Revision, context: FleetContext): Promise<void> {
  const { plan, fleet, secrets, record, signal } = context;
  const urls = remoteUrlsOf(profileOf(revision)).map(({ url }) => url);
  for (const { bytes } of (plan.trees ?? []).flatMap((tree) => (tree.url ? filesIn(tree, context) : [])))
    if (urls.includes(blobUrl(digestOf(bytes)))) await push(bytes, context);

  const management = fleet.cluster(MANAGEMENT);
  for (const source of fluxSourcesOf(restoreSecrets(revision.objects, secrets))) {
    const files = await filesOf(source, context);
    if (!files) continue;
    const digest = await push(await packArchive(files), context);
    // The status comes first, so that Sveltos never finds the source unready, or a new profile beside the old files.
    if (!(await management.client.get(refOf(source), signal))) await applyObjects(management, [source], signal);
    const artifact = {
      url: blobUrl(digest),
      digest,
      revision: digest,
      path: digest,
      lastUpdateTime: new Date().toISOString(),
    };
    await management.client.patch(refOf(source), { status: { artifact } }, { subresource: "status", signal });
    record("source-served", { revision: revision.id, source: describeRef(refOf(source)), digest });
  }
}

/** Undefined where the fleet has a Flux of its own. */
async function filesOf(source: KubeObject, context: FleetContext): Promise<ArchiveFile[] | undefined> {
  const tree = context.plan.trees?.find(({ digest }) => digest === localFilesOf(source));
  if (tree) return filesIn(tree, context);
  const fetched = context.sources.find(({ request }) => request.kind === "file" && request.url === originOf(source));
  if (!fetched) return undefined;
  const listing = listArchive(fetched.name, await unpackArchive(await readFile(fetched.path)));
  return allFilesOf(servedBy(source, listing));
}

function filesIn({ files }: Tree, { secrets }: FleetContext): ArchiveFile[] {
  return Object.entries(restoreSecrets(files, secrets))
    .map(([path, content]) => ({ path, bytes: bytesOf(content) }))
    .sort((a, b) => (a.path < b.path ? -1 : 1));
}

async function push(bytes: Buffer, { fleet, signal }: FleetContext): Promise<string> {
  const digest = digestOf(bytes);
  await openRegistry(fleet.fleetRegistryUrl ?? fleet.registryUrl).push(
    BLOBS,
    shortDigest(digest),
    blobArtifact(bytes),
    signal,
  );
  return digest;
}
