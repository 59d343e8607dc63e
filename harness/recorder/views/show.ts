import { credentialIn, hashSecret, hashSecrets, isHashed, type Secrets } from "../../kube/secrets.ts";
import type { Plan } from "../../plan/plan.ts";
import { profileOf } from "../../sveltos/profile.ts";
import { referencesOf } from "../../sveltos/references.ts";
import { canonicalJson, digestOf, shortDigest } from "../../util/digest.ts";
import { valueAt } from "../../util/field-path.ts";
import { isJsonObject, type Json, mapStrings } from "../../util/json.ts";
import type { Show } from "./deployed.ts";

const MAX_TEXT_LENGTH = 2000;

/**
 * A template can put a secret value anywhere, in any form. So where a plan involves any, or a fleet has secrets of its
 * own, a string is shown only if the plan has it in clear, and a number only if no known secret has it.
 */
export function showFor(plan: Plan, secrets: Secrets, isExistingFleet = false): Show {
  const readsSecrets = plan.revisions.some((revision) =>
    referencesOf(profileOf(revision)).some(({ kind, features }) => kind === "Secret" && features.length > 0),
  );
  const clear: string[] = [];
  mapStrings(plan, (text) => `${clear.push(text)}`);
  const isClear = (text: string): boolean => clear.some((known) => known.includes(text));
  const isInSecret = (text: string): boolean =>
    [...secrets.values()].some((secret) => secret.includes(text) || Buffer.from(secret, "base64").includes(text));

  const show = (value: Json): Json => {
    const hides = isExistingFleet || readsSecrets || secrets.size > 0;
    if (Array.isArray(value)) return value.map(show);
    if (isJsonObject(value)) return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, show(item)]));
    if (typeof value === "number")
      return hides && Math.abs(value) >= 1000 && isInSecret(`${value}`) ? hashSecret(`${value}`) : value;
    if (typeof value !== "string" || isHashed(value)) return value;
    if (hides && !isClear(value)) return hashSecret(value);
    return value.length > MAX_TEXT_LENGTH
      ? `${value.slice(0, MAX_TEXT_LENGTH).replace(/\p{Surrogate}$/u, "")}… (${shortDigest(digestOf(value))})`
      : value;
  };
  return (value, object, path) => {
    // An environment variable's value goes by the variable's name.
    const name = path.at(-1) === "value" ? valueAt(object, [...path.slice(0, -1), "name"]) : undefined;
    const isCredential = typeof name === "string" && typeof value === "string" && credentialIn(value, name);
    const shown = show(isCredential ? hashSecret(value) : hashSecrets(value, object.kind, path));
    const text = typeof shown === "object" ? canonicalJson(shown) : "";
    return text.length > MAX_TEXT_LENGTH ? `${text.length} characters of JSON (${shortDigest(digestOf(text))})` : shown;
  };
}
