import { buffer } from "node:stream/consumers";
import { crc32, gunzipSync } from "node:zlib";

export interface ArchiveFile {
  path: string;
  bytes: Buffer;
}

/** Helm's own limit on an unpacked chart. */
const UNPACKED_LIMIT = 100 * 1024 * 1024;
/** No name, no time, no named system. */
const GZIP_HEADER = Buffer.from([0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff]);
const STORED_BLOCK_LIMIT = 0xffff;

/** A `.tar.gz` whose bytes depend on nothing but the files and their order. */
export async function packArchive(files: ArchiveFile[]): Promise<Buffer> {
  const pack = (await import("tar-stream")).default.pack();
  for (const { path, bytes } of files) {
    pack.entry({ name: path, type: "file", mode: 0o644, mtime: new Date(0), uid: 0, gid: 0 }, bytes);
  }
  pack.finalize();
  return storedGzip(await buffer(pack));
}

/** The regular files of a `.tar.gz`, in its order. */
export async function unpackArchive(archive: Buffer): Promise<ArchiveFile[]> {
  const tar = gunzipSync(archive, { maxOutputLength: UNPACKED_LIMIT });
  const extract = (await import("tar-stream")).default.extract();
  extract.end(tar);
  const files: ArchiveFile[] = [];
  for await (const entry of extract) {
    const bytes = await buffer(entry);
    if (entry.header.type === "file") files.push({ path: entry.header.name, bytes });
  }
  return files;
}

/** Gzip with no compression: compressed bytes differ between builds of zlib, and the digest with them. */
function storedGzip(data: Buffer): Buffer {
  const parts: Buffer[] = [GZIP_HEADER];
  for (let start = 0; start < data.length; start += STORED_BLOCK_LIMIT) {
    const block = data.subarray(start, start + STORED_BLOCK_LIMIT);
    const header = Buffer.alloc(5);
    header.writeUInt8(start + block.length === data.length ? 1 : 0, 0);
    header.writeUInt16LE(block.length, 1);
    header.writeUInt16LE(block.length ^ 0xffff, 3);
    parts.push(header, block);
  }
  const trailer = Buffer.alloc(8);
  trailer.writeUInt32LE(crc32(data), 0);
  trailer.writeUInt32LE(data.length, 4);
  return Buffer.concat([...parts, trailer]);
}
