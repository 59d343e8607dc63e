import type { ChartObject } from "../../evidence/facts.ts";
import { composeDocuments } from "../../files/syntax.ts";
import { isKubeObject, refOf } from "../../kube/objects.ts";
import { digestOf } from "../../util/digest.ts";
import { valueAt } from "../../util/field-path.ts";
import { isJsonObject, type Json, objectsIn, textOf } from "../../util/json.ts";

/** By the digest of a document. Each cluster stores the same ones again and again, and a CRD can be megabytes. */
const parsed = new Map<string, ChartObject[]>();

/** All that Helm's stored release names: its manifest, its hooks, and the chart's `crds/`. */
export function chartObjects(release: Json | undefined, namespace: string | undefined): ChartObject[] {
  const crds = objectsIn(valueAt(release, "chart.files")).filter(({ name }) =>
    /^crds\/.*\.(ya?ml|json)$/.test(String(name)),
  );
  const inRole = (role: ChartObject["role"], text: string | undefined): ChartObject[] =>
    (text ?? "")
      .split(/^---.*$/m)
      .flatMap(objectsOfDocument)
      .map((ref) => ({ ...ref, namespace: ref.namespace ?? namespace, role: role ?? ref.role }));
  return [
    ...inRole(undefined, textOf(valueAt(release, "manifest"))),
    ...objectsIn(valueAt(release, "hooks")).flatMap(({ manifest }) => inRole("hook", textOf(manifest))),
    ...crds.flatMap(({ data }) => inRole("crd", Buffer.from(String(data), "base64").toString())),
  ];
}

function objectsOfDocument(document: string): ChartObject[] {
  const digest = digestOf(document);
  const known = parsed.get(digest);
  if (known) return known;
  // With the failsafe schema every scalar is text, so the name 1.10 stays 1.10.
  const root: unknown = composeDocuments(document, { schema: "failsafe", merge: true })[0].toJS({ maxAliasCount: -1 });
  const isList = isJsonObject(root) && String(root.kind).endsWith("List") && Array.isArray(root.items);
  const refs = (isList ? objectsIn(root.items) : [root]).filter(isKubeObject).map((object): ChartObject => {
    const isKept = object.metadata.annotations?.["helm.sh/resource-policy"]?.trim().toLowerCase() === "keep";
    const { namespace, ...ref } = refOf(object);
    return {
      ...ref,
      namespace: /^(null|~)$/.test(namespace ?? "") ? undefined : namespace,
      role: isKept ? "kept" : undefined,
    };
  });
  parsed.set(digest, refs);
  return refs;
}
