import { type ParseOptions, parseDocuments } from "../../files/documents.ts";
import { InputError } from "../../util/errors.ts";
import type { PathSegment } from "../../util/field-path.ts";
import { isJsonObject, type Json } from "../../util/json.ts";
import type { Manifest } from "../manifests/manifests.ts";

/** Reads YAML that a manifest holds as a string. An error gives the line in the user's file. */
export function embeddedDocuments(text: string, holder: Manifest, path: PathSegment[], options?: ParseOptions): Json[] {
  const place = holder.placeOf(path);
  try {
    return parseDocuments(text, place.file, { ...options, secret: holder.object.kind === "Secret" }).map(
      ({ value }) => value,
    );
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const cause = error.message.slice(error.message.indexOf(": ", place.file.length) + 2);
    const line = place.line === undefined ? undefined : place.line + (error.place?.line ?? 0);
    throw new InputError(`in the YAML under ${String(path.at(-1))}: ${cause}`, { file: place.file, line });
  }
}

/** A ConfigMap's or Secret's entries as text, with the path of each. */
export function entriesOf({ object }: Manifest): { path: PathSegment[]; text: string }[] {
  const data = isJsonObject(object.data) ? object.data : {};
  const decode = (text: string): string => (object.kind === "Secret" ? Buffer.from(text, "base64").toString() : text);
  return Object.entries(data).map(([key, value]) => ({ path: ["data", key], text: decode(String(value)) }));
}

/** The object that a profile's reference names. With no namespace, Sveltos looks in the cluster's own. */
export function referenced(
  manifests: Manifest[],
  { kind, name, namespace }: Partial<Record<"kind" | "name" | "namespace", Json>>,
): Manifest | undefined {
  return manifests.find(
    ({ object }) =>
      object.kind === kind &&
      object.metadata.name === name &&
      (!namespace || namespace === (object.metadata.namespace ?? "default")),
  );
}
