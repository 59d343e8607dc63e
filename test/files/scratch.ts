import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "../../harness/util/errors.ts";
import { tempFolder } from "../support/temp.ts";

/** A folder with these files. */
export function folderWith(files: Record<string, string | Buffer>): string {
  const folder = tempFolder();
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

export function fileWith(content: string | Buffer): string {
  return join(folderWith({ "input.yaml": content }), "input.yaml");
}

/** The message of the InputError that `read` must throw. */
export function refusal(read: () => unknown): string {
  try {
    read();
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
  throw new Error("The input was accepted");
}
