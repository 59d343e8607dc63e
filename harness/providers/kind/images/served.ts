import { mkdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import writeAtomically from "write-file-atomic";
import { type Image, pulledName } from "../../../kube/image.ts";
import { RigError } from "../../../util/errors.ts";
import type { KindContext } from "../context.ts";
import { type Registry, startRegistry } from "../registry.ts";
import { blobsDirectory, type CachedImage } from "./cache.ts";

/** The registry from which a run's nodes pull. It reads the cache, and serves only what the run has asked for. */
export interface ImageRegistry extends Registry {
  /** Serves the image under this path and tag, whichever host a node asks for. */
  serve(name: Image, image: CachedImage): Promise<void>;
}

/** Where the Distribution registry, in versions 2 and 3, keeps its files. */
const STORAGE = "/var/lib/registry/docker/registry/v2";

export async function startImageRegistry(context: KindContext): Promise<ImageRegistry> {
  const repositories = join(context.supervisor.workDir, "repositories");
  await mkdir(repositories);
  const registry = await startRegistry(context, "images", {
    [`${STORAGE}/blobs`]: await blobsDirectory(),
    [`${STORAGE}/repositories`]: repositories,
  });
  const tags = new Map<string, { name: string; digest: string }>();
  return {
    ...registry,
    async serve(name, { digest, manifest, blobs }) {
      const link = async (place: string, target: string): Promise<void> => {
        const file = join(repositories, name.path, place, "link");
        await mkdir(dirname(file), { recursive: true });
        await writeAtomically(file, target, { fsync: false, mode: 0o644 });
      };
      const asPath = (one: string): string => one.replace(":", "/");
      await Promise.all([
        ...Object.keys(blobs).map((blob) => link(`_layers/${asPath(blob)}`, blob)),
        ...[...new Set([digest, manifest])].map((one) => link(`_manifests/revisions/${asPath(one)}`, one)),
      ]);
      if (name.digest || !name.tag) return;
      const other = tags.get(`${name.path}:${name.tag}`);
      if (other && other.digest !== digest)
        throw new RigError(
          `The images ${other.name} and ${pulledName(name)} differ, and the nodes' registry tells images apart only by ` +
            "path and tag. Name one of them by its digest.",
        );
      tags.set(`${name.path}:${name.tag}`, { name: pulledName(name), digest });
      await link(`_manifests/tags/${name.tag}/current`, digest);
    },
  };
}
