import { appendFileSync, renameSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { followFile } from "../../../harness/providers/shared/audit-file.ts";
import { PATIENTLY, sandbox } from "../../host/sandbox.ts";

async function following(content: string | Buffer) {
  const file = join(await sandbox(), "audit.log");
  writeFileSync(file, content);
  const lines: string[] = [];
  const finished = new AbortController();
  return { file, lines, finished, done: followFile(file, (line) => lines.push(line), finished.signal) };
}

test("it gives whole lines from the first, however the writes are cut", async () => {
  const long = "x".repeat(200_000);
  const accent = Buffer.from("é\n");
  const { file, lines, finished, done } = await following(Buffer.from([...Buffer.from(`${long}\ncaf`), accent[0]]));
  await expect.poll(() => lines.length, PATIENTLY).toBe(1);
  appendFileSync(file, accent.subarray(1));
  await expect.poll(() => lines, PATIENTLY).toEqual([long, "café"]);
  finished.abort();
  await done;
});

const LOSSES = {
  removed: (file: string) => rmSync(file),
  "cut short": (file: string) => truncateSync(file),
  replaced: (file: string) => {
    writeFileSync(`${file}.new`, "a longer file\n");
    renameSync(`${file}.new`, file);
  },
};

test.each(Object.entries(LOSSES))("it rejects when the file is %s", async (_, lose) => {
  const { file, lines, done } = await following("first\n");
  await expect.poll(() => lines, PATIENTLY).toEqual(["first"]);
  lose(file);
  await expect(done).rejects.toThrow("was removed, replaced or cut short");
});
