import { execFileSync } from "node:child_process";
import { buffer } from "node:stream/consumers";
import { packArchive } from "../../harness/artifacts/archive.ts";
import { blobArtifact } from "../../harness/artifacts/artifact.ts";
import { openRegistry } from "../../harness/clients/oci/registry.ts";
import { serve } from "./registry.ts";

/** Git's smart HTTP for one repository, at any path, answered by the real `git upload-pack`. */
export function startGitServer(root: string) {
  return serve(async (request, response) => {
    const isAdvertisement = request.method === "GET";
    const args = ["upload-pack", "--stateless-rpc", ...(isAdvertisement ? ["--advertise-refs"] : []), root];
    const env = { ...process.env, GIT_PROTOCOL: "version=2" };
    const answer = execFileSync("git", args, { input: await buffer(request), env });
    const type = `application/x-git-upload-pack-${isAdvertisement ? "advertisement" : "result"}`;
    response.writeHead(200, { "content-type": type }).end(answer);
  });
}

/** A mock of S3 with one public bucket, which lists one key a page. */
export function startBucket(objects: Record<string, string>) {
  return serve(({ url = "" }, response) => {
    const { pathname, searchParams } = new URL(url, "http://localhost");
    const key = decodeURIComponent(pathname.split("/").slice(2).join("/"));
    if (key) return void response.writeHead(key in objects ? 200 : 404).end(objects[key]);
    const [first, next] = Object.keys(objects)
      .sort()
      .filter(
        (one) => one.startsWith(searchParams.get("prefix") ?? "") && one > (searchParams.get("start-after") ?? ""),
      );
    const listed = first ? `<Contents><Key>${encodeURIComponent(first).replaceAll("%20", "+")}</Key></Contents>` : "";
    response.end(`<ListBucketResult><IsTruncated>${next !== undefined}</IsTruncated>${listed}</ListBucketResult>`);
  });
}

/** As `flux push artifact` does. */
export async function pushFiles(registry: string, name: string, tag: string, files: Record<string, string>) {
  const archive = await packArchive(Object.entries(files).map(([path, text]) => ({ path, bytes: Buffer.from(text) })));
  return openRegistry(registry).push(name, tag, blobArtifact(archive), new AbortController().signal);
}

export const fluxSource = (kind: string, name: string, spec: object) => ({
  apiVersion: "source.toolkit.fluxcd.io/v1",
  kind,
  metadata: { name, namespace: "flux-system" },
  spec: { interval: "1m", ...spec },
});

export const fluxRef = (kind: string, name: string, path: string) => ({ kind, namespace: "flux-system", name, path });
