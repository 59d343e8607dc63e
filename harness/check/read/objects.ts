import type { ArchiveFile } from "../../artifacts/archive.ts";
import type { SourceDocument } from "../../files/documents.ts";
import {
  describeRef,
  groupOf,
  isKubeObject,
  type KindRef,
  type KubeObject,
  objectKey,
  refOf,
} from "../../kube/objects.ts";
import { itemsOf, type Manifest, toManifest } from "../../scenario/manifests/manifests.ts";
import { withoutServerFields } from "../../scenario/manifests/server-fields.ts";
import { isFluxObject } from "../../sveltos/flux.ts";
import { isCluster, isProfile, SVELTOS_CONFIG_API, SVELTOS_DOMAIN } from "../../sveltos/names.ts";
import { isSet } from "../../sveltos/sets.ts";
import { digestOfJson } from "../../util/digest.ts";
import { describePlace, InputError } from "../../util/errors.ts";
import { valueAt } from "../../util/field-path.ts";
import { groupBy } from "../../util/group-by.ts";
import { isJsonObject } from "../../util/json.ts";

/** An object of the repository. */
export interface Found extends Manifest {
  key: string;
  /** Of all that the repository says of it. */
  digest: string;
  /** Why it cannot be applied as it is. */
  problem?: InputError;
  /** It has several definitions, which differ. */
  isAmbiguous?: true;
  /** Of a Flux source that serves local files: those that profiles read. */
  files?: ArchiveFile[];
  /** In words: it is served from the checkout, but names a branch that is not known to be the base's. */
  offBranch?: string | undefined;
  /** Of a profile: the directories that it reads of an archive of this very repository. */
  archived?: string[];
  /** Of a profile: its remote URLs that serve a file of the repository. There are no `bytes` where a side lacks it. */
  remoteFiles?: { url: string; path: string; bytes: Buffer | undefined }[];
}

export function isConfiguration({ apiVersion, kind }: KindRef): boolean {
  return apiVersion === "v1" && (kind === "ConfigMap" || kind === "Secret");
}

export function isOfSveltos({ apiVersion }: KindRef): boolean {
  return groupOf(apiVersion).endsWith(SVELTOS_DOMAIN);
}

/** Passes over what is no Kubernetes object, unless it was clearly meant to be a profile. */
export function objectsOf(documents: SourceDocument[]): Found[] {
  return documents.flatMap(itemsOf).flatMap((document) => {
    const { value, placeOf } = document;
    if (!isJsonObject(value)) return [];
    const kind = { apiVersion: String(value.apiVersion ?? ""), kind: String(value.kind ?? "") };
    const isMeantAsProfile =
      /^(Cluster)?Profile$/.test(kind.kind) &&
      ((kind.kind === "ClusterProfile" && !kind.apiVersion.includes("/")) ||
        valueAt(value, "spec.clusterSelector") !== undefined);
    if (!isKubeObject(value) && !isOfSveltos(kind) && !isMeantAsProfile) return [];
    const metadata = { name: "", ...(isJsonObject(value.metadata) && value.metadata) };
    const object = withoutServerFields({ ...value, ...kind, metadata }) as KubeObject;
    if (isCluster(kind) || isFluxObject(kind) || (isSet(kind) && kind.kind === "Set"))
      object.metadata = { ...object.metadata, namespace: object.metadata.namespace ?? "default" };
    if (!isProfile(kind) && !isConfiguration(kind) && !isMeantAsProfile) return [foundOf({ object, placeOf })];
    if (isMeantAsProfile && kind.apiVersion.includes("/") && !isProfile(kind)) {
      const problem = new InputError(
        `Sveltos's profiles have apiVersion: ${SVELTOS_CONFIG_API}`,
        placeOf(["apiVersion"]),
      );
      return [{ ...foundOf({ object, placeOf }), problem }];
    }
    try {
      return [foundOf(toManifest(document))];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const problem =
        "sops" in value ? new InputError("it is encrypted by SOPS; give a --placeholder", placeOf([])) : error;
      return [{ ...foundOf({ object, placeOf }), problem }];
    }
  });
}

export function foundOf({ object, placeOf }: Manifest): Found {
  return { object, placeOf, key: objectKey(refOf(object)), digest: digestOfJson(object) };
}

/** One for each key. Nothing says which of two different definitions is applied last. */
export function byKey(objects: Found[]): Map<string, Found> {
  const entries = [...groupBy(objects, ({ key }) => key)].map(([key, same]): [string, Found] => {
    const [first] = same as [Found];
    const other = same.find(({ digest }) => digest !== first.digest);
    if (!other) return [key, first];
    const cause = `${describeRef(refOf(first.object))} has another definition at ${describePlace(other.placeOf([]))}; name only the paths that one management cluster applies`;
    const digest = digestOfJson([...new Set(same.map((one) => one.digest))].sort());
    return [key, { ...first, digest, problem: new InputError(cause, first.placeOf([])), isAmbiguous: true }];
  });
  return new Map(entries);
}
