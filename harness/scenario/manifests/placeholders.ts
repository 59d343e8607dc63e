import { describeRef, type KubeObject, refOf } from "../../kube/objects.ts";
import { POLICY_SECRET_TYPE } from "../../sveltos/names.ts";
import { confinedReferences, mayName } from "../../sveltos/templates.ts";
import { InputError, type Place } from "../../util/errors.ts";
import { stringsIn } from "../../util/json.ts";
import { entriesOf } from "../revisions/embedded-yaml.ts";
import { type Manifest, toManifest } from "./manifests.ts";

const MADE_UP = "placeholder";
/** As `(getResource "db").data.password`, `index $data "ca.crt"` and `getField "db" "data.user"`. */
const KEY_READ = /[."]data\.(\w+)|(?:\.data\)?|index\s+\$\w+)\s+["`]([\w.-]+)["`]/g;

/** Whether a placeholder is asked for as `Secret/NAMESPACE/NAME`, and not given in a file. */
export function isAskedFor(word: string): boolean {
  return /^secret\/[^/]+\/[^/]+$/i.test(word) && !/\.(ya?ml|json)$/i.test(word);
}

/**
 * A Secret with a made-up value for each key that the templates of its readers name. Read in any other way, it gives nothing.
 * `served` are the files of local sources.
 */
export function madeUpSecret(word: string, manifests: Manifest[], served: Buffer[], place: Place): Manifest {
  const [, namespace = "", name = ""] = word.split("/");
  const secret: KubeObject = {
    apiVersion: "v1",
    kind: "Secret",
    metadata: { namespace, name },
    type: POLICY_SECRET_TYPE,
  };
  const entries = manifests.flatMap(({ object }) => {
    const references = confinedReferences(object);
    return references
      .filter((reference) => mayName(reference, secret))
      .flatMap(({ path }): [string, string][] => {
        if (path.at(-1) === "credentials") return [["config.json", '{"auths":{}}']];
        if (path[1] !== "templateResourceRefs") return [];
        const read = manifests.filter((other) => references.some((reference) => mayName(reference, other.object)));
        const texts = [
          ...served.map(String),
          ...stringsIn(object.spec),
          ...read.flatMap(entriesOf).map(({ text }) => text),
        ];
        return [...texts.join("\n").matchAll(KEY_READ)].map(([, dotted, quoted = ""]) => [dotted ?? quoted, MADE_UP]);
      });
  });
  return toManifest({ value: { ...secret, stringData: Object.fromEntries(entries) }, placeOf: () => place });
}

export function asPlaceholder(manifest: Manifest): Manifest {
  const { apiVersion, kind } = manifest.object;
  if (apiVersion === "v1" && (kind === "Secret" || kind === "ConfigMap")) return manifest;
  const cause = `a placeholder is a Secret or a ConfigMap, and this is ${describeRef(refOf(manifest.object))}`;
  throw new InputError(cause, manifest.placeOf([]));
}
