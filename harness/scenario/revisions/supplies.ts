import { isUtf8 } from "node:buffer";
import type { ArchiveFile } from "../../artifacts/archive.ts";
import { blobUrl } from "../../artifacts/artifact.ts";
import { filesUnder, listDirectory, secretFilesAmong, servedBy } from "../../artifacts/source-files.ts";
import { readBytes } from "../../files/text.ts";
import { describeRef, isSameObject, type KubeObject, type ObjectRef, refOf } from "../../kube/objects.ts";
import { hashSecrets, sealScalar } from "../../kube/secrets.ts";
import type { Tree } from "../../plan/plan.ts";
import type { LocalSource } from "../../steps/fields/common.ts";
import type { At, Planner } from "../../steps/model/planner.ts";
import { FLUX_API, localFilesOf, SERVED_FROM } from "../../sveltos/flux.ts";
import { remoteUrlsOf } from "../../sveltos/references.ts";
import { confinedReferences, liesIn, mayName } from "../../sveltos/templates.ts";
import { digestOf, digestOfJson } from "../../util/digest.ts";
import { type Place, UnplannableError } from "../../util/errors.ts";
import { valueAt, withValueAt } from "../../util/field-path.ts";
import type { Manifest } from "../manifests/manifests.ts";
import { referenced } from "./embedded-yaml.ts";

interface Scenario extends Pick<Planner, "secrets" | "requires" | "placeOf" | "refuse"> {
  read<T>(relative: string, at: At, reader: (path: string) => T): T;
  /** Those of every step. */
  everyProfile(): KubeObject[];
}

type Given<Source> = Source & { at: At };
type Directory = Given<Extract<LocalSource, { directory: string }>>;

/** What a scenario gives its profiles that their own files lack: placeholders, and local files for their sources. */
export class Supplies {
  readonly trees: Tree[] = [];
  /** Those that a revision has, in words. */
  readonly placeholdersUsed = new Set<string>();
  readonly placeholders: Manifest[] = [];
  readonly #sources = new Map<string, Given<LocalSource>>();
  readonly #unused = new Set<Given<LocalSource>>();
  readonly #files = new Map<string, ArchiveFile[]>();
  /** By the URL that took its place. */
  readonly #urls = new Map<string, string>();

  constructor(private readonly scenario: Scenario) {}

  /** From now on. */
  serve(sources: LocalSource[] | undefined, at: At): void {
    for (const [index, source] of (sources ?? []).entries()) {
      const given = { ...source, at: [...at, "sources", index] };
      this.#sources.set("url" in source ? source.url : describeRef(source), given);
      this.#unused.add(given);
    }
  }

  /** A misspelt name must not leave the user believing that their files were tested. */
  refuseUnused(): void {
    for (const { at } of this.#unused) this.scenario.refuse(at, "no revision reads this source");
  }

  /** The files that a revision's copy of a Flux source serves, if they are local. */
  filesOf(source: KubeObject): ArchiveFile[] | undefined {
    return this.#files.get(localFilesOf(source) ?? "");
  }

  /** What the sources serve now, to the profiles among these. */
  everyFile(manifests: Manifest[]): Buffer[] {
    return [...this.#sources.values()].flatMap((given) => {
      if ("url" in given) return this.scenario.read(given.file, [...given.at, "file"], readBytes);
      const { object } = referenced(manifests, given) ?? bareSource(given, this.scenario.placeOf(given.at));
      return this.#read(object, given, []).map(({ bytes }) => bytes);
    });
  }

  /** The objects beside these profiles, with the placeholders and sources that they read. */
  othersFor(profiles: Manifest[], others: Manifest[]): Manifest[] {
    const references = profiles.flatMap(({ object }) => confinedReferences(object));
    const isRead = ({ object }: Manifest): boolean => references.some((reference) => mayName(reference, object));
    const own = ({ object }: Manifest): Manifest | undefined =>
      others.find((other) => isSameObject(refOf(other.object), refOf(object)));
    const placeholders = this.placeholders.filter((one) => isRead(one) && !own(one));
    for (const { object } of placeholders) this.placeholdersUsed.add(describeRef(refOf(object)));
    const sources = [...this.#sources.values()].flatMap((given) => {
      if ("url" in given) return [];
      const bare = bareSource(given, this.scenario.placeOf(given.at));
      return isRead(bare) ? this.#withFiles(own(bare) ?? bare, given, profiles) : [];
    });
    return [...others.filter((other) => !sources.some((source) => own(source) === other)), ...placeholders, ...sources];
  }

  /** With each remote URL that has a local file pointed to the fleet's registry, which needs no login. */
  redirected(profile: Manifest): Manifest {
    const object = remoteUrlsOf(profile.object).reduce((result, { url: written, path: at }) => {
      const given = this.#sources.get(this.#urls.get(written) ?? written);
      if (!given || !("url" in given)) return result;
      const bytes = this.scenario.read(given.file, [...given.at, "file"], readBytes);
      const served = blobUrl(digestOf(bytes));
      this.#addTree([{ path: "content", bytes }], given, given.url);
      this.#urls.set(served, given.url);
      return withValueAt(withValueAt(result, [...at, "url"], served), [...at, "secretRef"], undefined);
    }, profile.object);
    return { ...profile, object };
  }

  #withFiles(source: Manifest, given: Directory, profiles: Manifest[]): Manifest {
    const { object } = source;
    if (valueAt(object, "spec.include"))
      throw new UnplannableError("a source that includes others cannot be served", source.placeOf(["spec", "include"]));
    return {
      ...source,
      object: withValueAt(object, SERVED_FROM, this.#addTree(this.#read(object, given, profiles), given)),
    };
  }

  /** Only what the scenario's profiles read, so that the rest of a repository stays out of the evidence. */
  #read(source: KubeObject, given: Directory, profiles: Manifest[]): ArchiveFile[] {
    const directories = [...this.scenario.everyProfile(), ...profiles.map(({ object }) => object)]
      .flatMap(confinedReferences)
      .flatMap((reference) => (mayName(reference, source) && reference.directories) || []);
    return this.scenario.read(given.directory, [...given.at, "directory"], (root) =>
      filesUnder(servedBy(source, listDirectory(root)), liesIn(directories)),
    );
  }

  #addTree(read: ArchiveFile[], given: Given<LocalSource>, url?: string): string {
    const { secrets, requires } = this.scenario;
    const secretFiles = secretFilesAmong(read);
    const stored = read.map(({ path, bytes }) => {
      const seal = (text: string): string => (secretFiles.includes(path) ? sealScalar(text, secrets) : text);
      return [path, isUtf8(bytes) ? seal(bytes.toString()) : { base64: seal(bytes.toString("base64")) }];
    });
    const files: Tree["files"] = hashSecrets(Object.fromEntries(stored), "", [], secrets);
    const digest = digestOfJson(files);
    if (!this.trees.some((tree) => tree.digest === digest && tree.url === url)) this.trees.push({ digest, files, url });
    this.#files.set(digest, read);
    this.#unused.delete(given);
    requires.add(url === undefined ? "flux-sources" : "local-charts");
    return digest;
  }
}

/** For a Flux source that no file defines. */
export function bareSource({ kind, namespace, name }: Required<Omit<ObjectRef, "apiVersion">>, place: Place): Manifest {
  return { object: { apiVersion: FLUX_API, kind, metadata: { namespace, name } }, placeOf: () => place };
}
