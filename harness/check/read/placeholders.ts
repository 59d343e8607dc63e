import { existsSync } from "node:fs";
import { describeRef, refOf } from "../../kube/objects.ts";
import { readManifests } from "../../scenario/manifests/manifests.ts";
import { POLICY_SECRET_TYPE } from "../../sveltos/names.ts";
import { InputError } from "../../util/errors.ts";
import { type Found, foundOf, isConfiguration } from "./objects.ts";

/** Each is a file of Secrets and ConfigMaps, or `Secret/NAMESPACE/NAME` for an empty one. */
export function readPlaceholders(given: string[]): Found[] {
  return given.flatMap((word) => {
    const [, namespace, name] = (!existsSync(word) && /^secret\/([^/]+)\/([^/]+)$/i.exec(word)) || [];
    if (namespace && name) {
      const object = { apiVersion: "v1", kind: "Secret", metadata: { namespace, name }, type: POLICY_SECRET_TYPE };
      return [foundOf({ object, placeOf: () => ({ file: `--placeholder ${word}` }) })];
    }
    return readManifests(word).map((manifest) => {
      if (isConfiguration(manifest.object)) return foundOf(manifest);
      const cause = `a placeholder is a Secret or a ConfigMap, and this is ${describeRef(refOf(manifest.object))}`;
      throw new InputError(cause, manifest.placeOf([]));
    });
  });
}
