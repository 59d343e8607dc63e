import { type KubeObject, refOf } from "../../kube/objects.ts";
import { credentialIn, hashSecrets } from "../../kube/secrets.ts";
import type { Expectation } from "../../plan/plan.ts";
import { isFluxSource } from "../../sveltos/flux.ts";
import { knownAfterPatches } from "../../sveltos/patches.ts";
import { isScript, isTemplate } from "../../sveltos/references.ts";
import { InputError } from "../../util/errors.ts";
import { leavesOf, parsePath, valueAt } from "../../util/field-path.ts";
import { type Json, type JsonObject, objectsIn, textOf } from "../../util/json.ts";
import type { Manifest } from "../manifests/manifests.ts";
import { without } from "../manifests/server-fields.ts";
import { embeddedDocuments, entriesOf, referenced } from "./embedded-yaml.ts";

/** A CRD can have tens of thousands of leaves; the evidence keeps the first of them. */
const MAX_FIELDS = 200;
/** Not compared: the server owns them, or never gives them back. */
const NOT_COMPARED = /^(apiVersion|kind|status|stringData|metadata\.(?!labels|annotations))/;
/** The server takes these as unset, and fills in a default. */
const LEFT_TO_THE_SERVER = /^(?!data\b|metadata\b).*=""$|\.(nodePort|targetPort)=0$/;

/** The objects that a profile's `policyRefs` put on a cluster, each with the fields that its text fixes. */
export function planPolicyObjects(
  profile: Manifest,
  others: Manifest[],
): { objects: Expectation[]; unlisted: boolean } {
  const objects: Expectation[] = [];
  let unlisted = false;
  for (const ref of objectsIn(valueAt(profile.object, "spec.policyRefs"))) {
    const holder = referenced(others, ref);
    if (
      !holder ||
      isFluxSource(holder.object.kind) ||
      isTemplate(holder.object) ||
      isScript(holder.object) ||
      ref.deploymentType === "Local"
    ) {
      unlisted = true;
      continue;
    }
    for (const { path, text } of entriesOf(holder)) {
      const secret = holder.object.kind === "Secret" || credentialIn(text, undefined) !== undefined;
      // Sveltos gets the text itself, so it means what Kubernetes makes of it.
      const read = (yaml: string): Json[] => embeddedDocuments(yaml, holder, path, { lenient: true });
      // It also takes a list of texts, each of which is a manifest.
      for (const document of read(text).flatMap((one) => (isListOfTexts(one) ? one.flatMap(read) : [one]))) {
        if (!isObject(document)) {
          throw new InputError(
            `${String(path.at(-1))} must hold objects with an apiVersion, a kind and a name`,
            holder.placeOf(path),
          );
        }
        const known = knownAfterPatches(document, profile.object.spec);
        if (known) objects.push({ ...refOf(document), fields: secret ? {} : comparedFields(known, document.kind) });
        else unlisted = true;
      }
    }
  }
  return { objects: lessAutoscaled(objects), unlisted };
}

function isListOfTexts(value: Json): value is string[] {
  return Array.isArray(value) && value.length > 0 && value.every((item) => typeof item === "string");
}

function isObject(value: Json): value is KubeObject {
  return ["apiVersion", "kind", "metadata.name"].every((path) => textOf(valueAt(value, path)));
}

function comparedFields(known: JsonObject, kind: string): JsonObject {
  const leaves = Object.entries(leavesOf(known))
    .filter(([path, value]) => typeof value !== "object" && !NOT_COMPARED.test(path))
    .filter(([path, value]) => !LEFT_TO_THE_SERVER.test(`${path}=${JSON.stringify(value)}`))
    .slice(0, MAX_FIELDS)
    // A patch may bring in a credential.
    .filter(([path, value]) => hashSecrets(value, kind, parsePath(path)) === value);
  return Object.fromEntries(leaves);
}

function lessAutoscaled(objects: Expectation[]): Expectation[] {
  const keyOf = (namespace: string | undefined, name: Json | undefined): string => JSON.stringify([namespace, name]);
  const scaled = new Set(objects.map(({ namespace, fields }) => keyOf(namespace, fields["spec.scaleTargetRef.name"])));
  return objects.map((object) =>
    scaled.has(keyOf(object.namespace, object.name))
      ? { ...object, fields: without(object.fields, ["spec.replicas"]) }
      : object,
  );
}
