import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { execa } from "execa";
import { KUSTOMIZATION_FILES, pathsNamedBy } from "../../artifacts/kustomization.ts";
import { parseDocuments, type SourceDocument } from "../../files/documents.ts";
import { type Provisioning, program } from "../../host/programs/program.ts";
import { itemsOf } from "../../scenario/manifests/manifests.ts";
import { InputError } from "../../util/errors.ts";
import { valueAt } from "../../util/field-path.ts";
import type { Json } from "../../util/json.ts";
import { directoriesWith, MANIFEST_ENDING, type Snapshot } from "./snapshot.ts";

/** A remote base is cloned. */
const BUILD_MS = 60_000;

/** The kustomizations of one side, by directory. */
export class Kustomizations {
  readonly files: Map<string, string>;
  readonly #built = new Map<string, Promise<SourceDocument[] | InputError>>();
  readonly #named = new Map<string, string[]>();

  constructor(private readonly snapshot: Snapshot) {
    this.files = directoriesWith(KUSTOMIZATION_FILES, snapshot.files);
  }

  /** Its own file, and every file and directory that it names, directly or not. */
  inputsOf(directory: string, seen = new Set<string>()): Set<string> {
    const file = this.files.get(directory);
    if (!file || seen.has(file)) return seen;
    seen.add(file);
    for (const path of this.#namedBy(file)) this.inputsOf(path, seen.add(path));
    return seen;
  }

  /** A component builds only as part of another. */
  isComponent(directory: string): boolean {
    return valueAt(this.#valueOf(this.files.get(directory) ?? ""), "kind") === "Component";
  }

  build(directory: string, how: Provisioning): Promise<SourceDocument[] | InputError> {
    const built = this.#built.get(directory) ?? this.#build(directory, how);
    this.#built.set(directory, built);
    return built;
  }

  async #build(directory: string, how: Provisioning): Promise<SourceDocument[] | InputError> {
    const { snapshot } = this;
    const place = { file: snapshot.nameOf(this.files.get(directory) ?? directory), line: 1 };
    const inputs = [...this.inputsOf(directory)];
    const outside = inputs.find(
      (path) => /^(\/|\.\.(\/|$))/.test(path) || (existsSync(join(snapshot.root, path)) && snapshot.leadsOutside(path)),
    );
    if (outside) return new InputError(`it reads ${outside}, which is outside the repository`, place);
    const { path } = await program("kubectl", how);
    // Flux lets a kustomization name a file above its own directory, and repositories rely on that.
    const climbs = inputs.some((file) => this.#named.get(file)?.some((named) => this.#isAbove(named, file)));
    const args = ["kustomize", ".", ...(climbs ? ["--load-restrictor=LoadRestrictionsNone"] : [])];
    const options = { cwd: join(snapshot.root, directory), cancelSignal: how.signal, timeout: BUILD_MS };
    const built = await execa(path, args, { ...options, env: { GIT_TERMINAL_PROMPT: "0" }, reject: false });
    how.signal.throwIfAborted();
    if (built.failed) {
      const said = built.stderr
        .replace(/^#.*\n/gm, "")
        .replaceAll(`${snapshot.root}/`, "")
        .split("\n")[0];
      return new InputError(`kustomize cannot build it: ${built.timedOut ? "it took too long" : said}`, place);
    }
    const written = this.#writtenIn(inputs);
    return parseDocuments(built.stdout, place.file, { lenient: true }).map(({ value }) => ({
      value,
      placeOf: (at) => written.get(kindAndName(value))?.placeOf(at) ?? place,
    }));
  }

  #isAbove(path: string, kustomization: string): boolean {
    return this.snapshot.files.has(path) && posix.relative(posix.dirname(kustomization), path).startsWith("..");
  }

  /** Where each object was first written, which says more than the kustomization's name. */
  #writtenIn(inputs: string[]): Map<string, SourceDocument> {
    const documents = inputs
      .filter((file) => MANIFEST_ENDING.test(file))
      .map((file) => this.snapshot.documentsOf(file))
      .flatMap((read) => (read instanceof InputError ? [] : read.flatMap(itemsOf)));
    return new Map(documents.toReversed().map((document) => [kindAndName(document.value), document]));
  }

  #namedBy(file: string): string[] {
    const known = this.#named.get(file);
    if (known) return known;
    const named = pathsNamedBy(this.#valueOf(file), file, (path) =>
      this.snapshot.files.has(path) ? this.snapshot.textOf(path) : undefined,
    );
    this.#named.set(file, named);
    return named;
  }

  #valueOf(file: string): Json {
    const read = this.snapshot.documentsOf(file);
    return read instanceof InputError ? null : (read[0]?.value ?? null);
  }
}

function kindAndName(value: Json): string {
  return `${valueAt(value, "kind")}/${valueAt(value, "metadata.name")}`;
}
