import { documentAt, readDocuments, type SourceDocument } from "../../files/documents.ts";
import { validate } from "../../files/validate.ts";
import { describeRef, type KindRef, type KubeObject, objectKey, refOf } from "../../kube/objects.ts";
import { isProfile, SVELTOS_CONFIG_API } from "../../sveltos/names.ts";
import { describePlace, InputError, type Place } from "../../util/errors.ts";
import type { PathSegment } from "../../util/field-path.ts";
import { isJsonObject, type JsonObject } from "../../util/json.ts";
import { schemaFor } from "./object-schemas.ts";
import { without, withoutNulls, withoutServerFields } from "./server-fields.ts";

export interface Manifest {
  object: KubeObject;
  placeOf(path: readonly PathSegment[]): Place;
}

/** The Kubernetes objects of a file, checked, and as their author wrote them. */
export function readManifests(file: string): Manifest[] {
  const manifests = readDocuments(file).flatMap(itemsOf).map(toManifest);
  if (manifests.length === 0) throw new InputError("the file holds no Kubernetes object", { file });
  refuseDuplicates(manifests);
  return manifests;
}

export function toManifest(document: SourceDocument): Manifest {
  const { value } = document;
  if (!isJsonObject(value) || (value.apiVersion === undefined && value.kind === undefined)) {
    throw new InputError("this is not a Kubernetes object: it has no apiVersion and kind", document.placeOf([]));
  }
  if (Array.isArray(value.items) && value.metadata === undefined) {
    throw new InputError("this has items, so its kind must be List", document.placeOf(["kind"]));
  }
  if (value.apiVersion === undefined && /^(Cluster)?Profile$/.test(String(value.kind))) {
    throw new InputError(`it has no apiVersion; write apiVersion: ${SVELTOS_CONFIG_API}`, document.placeOf([]));
  }
  const authored = withoutServerFields(value);
  const kind = { apiVersion: String(value.apiVersion), kind: String(value.kind) };
  const known = isProfile(kind) || (kind.apiVersion === "v1" && ["ConfigMap", "Secret"].includes(kind.kind));
  const checked = known ? withoutEmptyFields(authored, kind) : authored;
  validate(schemaFor(kind), { ...document, value: checked });
  const object = known ? asStored(checked as KubeObject) : (checked as KubeObject);
  return { object, placeOf: (path) => document.placeOf(path) };
}

export function refuseDuplicates(manifests: readonly Manifest[]): void {
  const seen = new Map<string, Manifest>();
  for (const manifest of manifests) {
    const ref = refOf(manifest.object);
    const first = seen.get(objectKey(ref));
    if (first) {
      const cause = `${describeRef(ref)} is already defined at ${describePlace(first.placeOf([]))}; keep one of them`;
      throw new InputError(cause, manifest.placeOf([]));
    }
    seen.set(objectKey(ref), manifest);
  }
}

/** Opens a `List`, a typed list such as the API returns, or a bare JSON array. */
export function itemsOf(document: SourceDocument): SourceDocument[] {
  const { value } = document;
  if (Array.isArray(value)) return value.flatMap((_, index) => itemsOf(documentAt(document, [index])));
  if (!isJsonObject(value) || typeof value.kind !== "string" || !value.kind.endsWith("List")) return [document];
  if (!Array.isArray(value.items)) return value.kind === "List" && !value.items ? [] : [document];
  const items = itemsOf(documentAt(document, ["items"]));
  if (value.kind === "List") return items;
  const implied = { apiVersion: value.apiVersion ?? null, kind: value.kind.slice(0, -"List".length) };
  return items.map((item) => (isJsonObject(item.value) ? { ...item, value: { ...implied, ...item.value } } : item));
}

function withoutEmptyFields(object: JsonObject, kind: KindRef): JsonObject {
  if (isProfile(kind)) return withoutNulls(object) as JsonObject;
  return Object.fromEntries(Object.entries(object).filter(([, value]) => value !== null));
}

/** As `kubectl apply` would store a profile, ConfigMap or Secret, so that one object has one digest. */
function asStored(object: KubeObject): KubeObject {
  const metadata =
    object.kind === "ClusterProfile"
      ? without(object.metadata, ["namespace"])
      : { ...object.metadata, namespace: object.metadata.namespace ?? "default" };
  if (object.kind !== "Secret") return { ...object, metadata } as KubeObject;
  const entriesOf = (field: string): [string, string][] => Object.entries((object[field] ?? {}) as object);
  const data = [
    ...entriesOf("data").map(([key, encoded]) => [key, encoded.replaceAll("\n", "")]),
    ...entriesOf("stringData").map(([key, plain]) => [key, Buffer.from(plain).toString("base64")]),
  ];
  const rest = without(object, ["data", "stringData"]);
  return { ...rest, metadata, ...(data.length > 0 ? { data: Object.fromEntries(data) } : {}) } as KubeObject;
}
