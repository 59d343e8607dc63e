import { realpathSync } from "node:fs";
import { join, posix } from "node:path";
import { isWithin } from "../../artifacts/kustomization.ts";
import { parseDocuments, type SourceDocument } from "../../files/documents.ts";
import { reading, readLossyText } from "../../files/text.ts";
import { InputError, type Place } from "../../util/errors.ts";

export type Side = "before" | "after";
export const SIDES: Side[] = ["before", "after"];

export const MANIFEST_ENDING = /\.(ya?ml|json)$/i;

/** The repository's files on one side of the change. */
export class Snapshot {
  readonly files: Set<string>;

  /** `parsed` is shared by both sides, as most files are the same on each. */
  constructor(
    readonly root: string,
    files: string[],
    /** How a message names a file. */
    readonly nameOf: (file: string) => string,
    private readonly parsed: Map<string, SourceDocument[]>,
  ) {
    this.files = new Set(files);
  }

  /** Undefined if it is absent, or is no text. */
  textOf(file: string): string | undefined {
    const text = this.files.has(file) ? this.#attempt(file, () => this.#read(file).text) : undefined;
    return text instanceof InputError ? undefined : text;
  }

  documentsOf(file: string): SourceDocument[] | InputError {
    return this.#attempt(file, () => {
      const { text, lossy } = this.#read(file);
      const documents = this.parsed.get(text) ?? parseDocuments(text, "", { lenient: true, lossy });
      this.parsed.set(text, documents);
      const named = this.nameOf(file);
      return documents.map((one) => ({ ...one, placeOf: (path): Place => ({ ...one.placeOf(path), file: named }) }));
    });
  }

  /** A change may come from anybody, and must not get the machine's own files into a comment. */
  leadsOutside(file: string): boolean {
    const path = join(this.root, file);
    return !isWithin(
      reading(file, () => realpathSync(path)),
      realpathSync(this.root),
    );
  }

  #read(file: string): ReturnType<typeof readLossyText> {
    if (this.leadsOutside(file)) throw new InputError("it links to a file outside the repository", { file });
    return readLossyText(join(this.root, file));
  }

  #attempt<T>(file: string, read: () => T): T | InputError {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return new InputError(error.reason, { ...error.place, file: this.nameOf(file) });
    }
  }
}

/** The nearest of the directories that holds the file. */
export function enclosing(file: string, directories: { has(directory: string): boolean }): string | undefined {
  const parent = posix.dirname(file);
  if (directories.has(parent)) return parent;
  return parent === "." ? undefined : enclosing(parent, directories);
}

/** The directories that hold a file of such a name, each with that file. */
export function directoriesWith(names: string[], files: Iterable<string>): Map<string, string> {
  const found = [...files].filter((file) => names.includes(posix.basename(file)));
  return new Map(found.map((file) => [posix.dirname(file), file]));
}

/** No change to one can reach a cluster, unless a Flux source serves it. */
export function isMarkdown(file: string): boolean {
  return /\.md$/i.test(file);
}
