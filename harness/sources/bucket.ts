import pLimit from "p-limit";
import { packArchive } from "../artifacts/archive.ts";
import { send } from "../clients/http/send.ts";
import type { SourceRequest } from "../plan/fleet.ts";
import { withoutPrefix } from "./identity.ts";
import { refusalOf } from "./refusals.ts";

const AT_ONCE = 8;

/** The objects of `s3+URL?prefix=PREFIX`, if anybody may list them. */
export async function pullBucket(request: SourceRequest, address: URL, signal: AbortSignal): Promise<Buffer> {
  const bucket = withoutPrefix(address).href;
  const get = async (url: URL): Promise<Buffer> => {
    const { status, body } = await send({ url, signal });
    if (status !== 200) throw refusalOf(request, url, status);
    return body;
  };
  const keys: string[] = [];
  const query = new URLSearchParams([...address.searchParams, ["list-type", "2"], ["encoding-type", "url"]]);
  for (let isTruncated = true; isTruncated; query.set("start-after", keys.at(-1) ?? "")) {
    const page = (await get(new URL(`${bucket}?${query}`))).toString();
    const found = page.match(/(?<=<Key>)[^<]+/g) ?? [];
    keys.push(...found.map((key) => decodeURIComponent(key.replaceAll("+", " "))));
    isTruncated = found.length > 0 && page.includes("<IsTruncated>true<");
  }
  const limit = pLimit(AT_ONCE);
  const files = keys
    .filter((key) => !key.endsWith("/"))
    .sort()
    .map((path) =>
      limit(async () => ({
        path,
        bytes: await get(new URL(`${bucket}/${path.split("/").map(encodeURIComponent).join("/")}`)),
      })),
    );
  return packArchive(await Promise.all(files));
}
