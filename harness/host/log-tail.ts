import { open } from "node:fs/promises";

/** The whole lines among a file's last bytes; nothing if it cannot be read. */
export async function logTail(file: string, bytes: number): Promise<string> {
  const handle = await open(file).catch(() => undefined);
  if (!handle) return "";
  try {
    const start = Math.max(0, (await handle.stat()).size - bytes);
    const { buffer, bytesRead } = await handle.read(Buffer.alloc(bytes), 0, bytes, start);
    const text = buffer.toString("utf8", 0, bytesRead);
    // Half a line could hold half a secret, which redaction would miss.
    return start > 0 ? text.replace(/^[^\n]*\n?/, "") : text;
  } catch {
    return "";
  } finally {
    await handle.close();
  }
}
