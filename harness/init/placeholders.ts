import { existsSync } from "node:fs";
import { type Manifest, readManifests } from "../scenario/manifests/manifests.ts";
import { asPlaceholder, isAskedFor, madeUpSecret } from "../scenario/manifests/placeholders.ts";

/** Each is a file of Secrets and ConfigMaps, or `Secret/NAMESPACE/NAME` for one that is made up to suit its `readers`. */
export function readPlaceholders(given: string[], readers: Manifest[], served: Buffer[] = []): Manifest[] {
  return given.flatMap((word) =>
    isAskedFor(word) && !existsSync(word)
      ? madeUpSecret(word, readers, served, { file: `--placeholder ${word}` })
      : readManifests(word).map(asPlaceholder),
  );
}
