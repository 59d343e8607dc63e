import { isWithin, pathFrom } from "../../artifacts/kustomization.ts";
import { isFluxObject } from "../../sveltos/flux.ts";
import { valueAt } from "../../util/field-path.ts";
import { sameJson } from "../../util/json.ts";
import type { Found } from "../read/objects.ts";
import type { Estates } from "./estate.ts";
import { type Unchecked, uncheckedAs } from "./unchecked.ts";

/** Flux acts on these, and its stand-in does not. */
const UNTRIED = ["secretRef", "certSecretRef", "proxySecretRef", "serviceAccountName", "provider", "verify", "sts"];

/** What only Flux, or the server behind a URL, can say of a source that profiles read. */
export function uncheckedSources({ before, after }: Estates, changed: Set<string>): Unchecked[] {
  const was = ({ key }: Found): Found | undefined => before.objects.find((one) => one.key === key);
  const sources = new Map(after.profiles.flatMap((one) => after.readBy(one)).map((one) => [one.key, one]));
  const edited = [...sources.values()].flatMap((source) => {
    const old = isFluxObject(source.object) ? was(source) : undefined;
    const at = ({ object }: Found, field: string): ReturnType<typeof valueAt> => valueAt(object, ["spec", field]);
    const field = old && UNTRIED.find((one) => !sameJson(at(old, one), at(source, one)));
    return field ? uncheckedAs(source, `only Flux can try its new ${field}`, ["spec", field]) : [];
  });
  // Files that were read before are there. Whether another branch has those that a profile now asks for, it alone can say.
  const elsewhere = after.profiles.flatMap((profile) => {
    const [branch] = [profile, ...after.readBy(profile)].flatMap(({ offBranch }) => offBranch ?? []);
    const isEdited = !sameJson(was(profile)?.object, profile.object);
    return branch && isEdited ? uncheckedAs(profile, `it is edited, and reads ${branch}`) : [];
  });
  // An archive has the repository under a folder of its own.
  const isChanged = (path: string): boolean =>
    [...changed].some((file) => isWithin(file, path) || isWithin(file, pathFrom(".", path.replace(/^[^/]*\/?/, ""))));
  const archives = after.profiles
    .filter(({ archived }) => archived?.some(isChanged))
    .map((profile) =>
      uncheckedAs(profile, "it reads an archive of this repository, which is not made from the checkout"),
    );
  return [...edited, ...elsewhere, ...archives];
}
