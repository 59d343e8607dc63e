import { credentialIn, hashSecret, hashSecrets, isHashed, type Secrets } from "../../kube/secrets.ts";
import type { Plan } from "../../plan/plan.ts";
import type { Sealer } from "../../scenario/secrets/sealer.ts";
import { profileOf } from "../../sveltos/profile.ts";
import { referencesOf } from "../../sveltos/references.ts";
import { canonicalJson, digestOf, shortDigest } from "../../util/digest.ts";
import { valueAt } from "../../util/field-path.ts";
import { mapStrings } from "../../util/json.ts";
import type { Show } from "./deployed.ts";

const MAX_TEXT_LENGTH = 2000;

/** Whether a template may put a secret into an object in a form, or from a source, that the run does not know. */
export function involvesSecrets(plan: Plan, secrets: Secrets): boolean {
  return (
    secrets.size > 0 ||
    plan.revisions.some((revision) =>
      referencesOf(profileOf(revision)).some(({ kind, features }) => kind === "Secret" && features.length > 0),
    )
  );
}

/**
 * Cuts an old or new value to size. Known secrets go later, with those of the whole entry. Where there may be unknown
 * ones, `sealer` is given, and a string is shown only if the plan has it in clear.
 */
export function showFor(sealer?: Pick<Sealer, "isClear">): Show {
  const show = (text: string): string => {
    if (isHashed(text)) return text;
    if (sealer && !sealer.isClear(text)) return hashSecret(text);
    return text.length > MAX_TEXT_LENGTH
      ? `${text.slice(0, MAX_TEXT_LENGTH).replace(/\p{Surrogate}$/u, "")}… (${shortDigest(digestOf(text))})`
      : text;
  };
  return (value, object, path) => {
    // An environment variable's value goes by the variable's name.
    const name = path.at(-1) === "value" ? valueAt(object, [...path.slice(0, -1), "name"]) : undefined;
    const isCredential = typeof name === "string" && typeof value === "string" && credentialIn(value, name);
    const shown = mapStrings(isCredential ? hashSecret(value) : hashSecrets(value, object.kind, path), show);
    const text = typeof shown === "object" ? canonicalJson(shown) : "";
    return text.length > MAX_TEXT_LENGTH ? `${text.length} characters of JSON (${shortDigest(digestOf(text))})` : shown;
  };
}
