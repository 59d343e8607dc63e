import { isKubeObject } from "../../kube/objects.ts";
import { amountOf } from "../../kube/quantity.ts";
import { isHashed, type Secrets, sealScalar } from "../../kube/secrets.ts";
import type { Plan } from "../../plan/plan.ts";
import { sealedDigestOf } from "../../plan/revision-digest.ts";
import { isProfile } from "../../sveltos/names.ts";
import { isJsonObject, type Json, type JsonObject, sameJson } from "../../util/json.ts";
import { Redactor } from "../../util/redactor.ts";
import { learnSecrets } from "./learn.ts";

type Scalar = string | number;
/** `value`: only ever written, or compared for equality. `prose`: only ever shown. The rest is `structure`. */
type Role = "structure" | "value" | "prose";
type Change = (scalar: Scalar, role: Role) => Scalar;

/** The server respells a quantity, so its digest would not compare. */
const QUANTITIES = /\b(limits|requests|hard|capacity|sizeLimit)\b/;

const VALUES = ["variant", "values", "set", "restores", "fields", "files", "spec", "annotations"];

/**
 * Planning seals what is secret by its place. This seals the credentials that are left: copies under an innocent
 * name, numbers, and spellings that the credential check lets pass. A plan with none stays as it is.
 * `exposed` tells that a credential stays, since it is also a name, a label or part of a chart.
 */
export function sealPlan(plan: Plan, secrets: Secrets): { plan: Plan; exposed: boolean } {
  const { credentials } = learnSecrets({ ...plan, charts: [] }, secrets);
  if (credentials.size === 0) return { plan, exposed: false };
  const redactor = new Redactor(credentials);
  let exposed = false;
  const spare = (text: string): void => {
    exposed ||= redactor.finds(text);
    redactor.spare(text);
  };
  mapPlan(plan, (scalar, role) => {
    if (role === "structure") spare(withoutDigests(String(scalar)));
    return scalar;
  });
  const sealed = mapPlan(plan, (scalar, role) => {
    const text = String(scalar);
    if (role === "structure" || isHashed(text) || !redactor.finds(text)) return scalar;
    return role === "prose" ? redactor.redact(text) : sealScalar(scalar, secrets);
  });
  const revisions = sealed.revisions.map((revision, index) =>
    sameJson(revision.objects, plan.revisions[index]?.objects)
      ? revision
      : { ...revision, sealedDigest: sealedDigestOf(revision) },
  );
  return { plan: { ...sealed, revisions }, exposed };
}

/** A short value can turn up in one by chance. */
export function withoutDigests(text: string): string {
  return text.replace(/sha256:[0-9a-f]{64}/g, "");
}

/** A copy with each scalar passed through `change`. Keys are shown to it as structure. */
function mapPlan(plan: Plan, change: Change): Plan {
  const each = (node: JsonObject, map: (item: Json, key: string) => Json): JsonObject =>
    Object.fromEntries(Object.entries(node).map(([key, item]) => [change(key, "structure"), map(item, key)]));
  const as = (role: Role, node: Json, isTyped = false, path = ""): Json => {
    if (Array.isArray(node)) return node.map((item) => as(role, item, isTyped, path));
    if (isJsonObject(node)) return each(node, (item, key) => as(role, item, isTyped, `${path} ${key}`));
    if (typeof node !== "string" && typeof node !== "number") return node;
    const stays = (isTyped && typeof node === "number") || (amountOf(node) !== undefined && QUANTITIES.test(path));
    return change(node, stays ? "structure" : role);
  };
  const inProfile = (node: Json): Json => {
    if (Array.isArray(node)) return node.map(inProfile);
    if (!isJsonObject(node)) return as("structure", node);
    // A selector's `values` are a list.
    const isText = (item: Json, key: string): boolean => key === "patch" || (key === "values" && !Array.isArray(item));
    return each(node, (item, key) => (isText(item, key) ? as("value", item) : inProfile(item)));
  };
  const object = (node: JsonObject, isOfProfile: boolean): Json =>
    each(node, (item, key) => {
      if (key === "metadata" && isJsonObject(item))
        return each(item, (part, name) => as(name === "annotations" ? "value" : "structure", part));
      if (key === "apiVersion" || key === "kind") return as("structure", item);
      return isOfProfile ? inProfile(item) : as("value", item);
    });
  const walk = (node: Json): Json => {
    if (Array.isArray(node)) return node.map(walk);
    if (isKubeObject(node)) return object(node, isProfile(node));
    if (!isJsonObject(node)) return as("structure", node);
    return each(node, (item, key) => {
      if (["charts", "labels", "holds"].includes(key)) return as("structure", item);
      if (typeof item === "string" && (key === "description" || key === "reason")) return as("prose", item);
      if (!isJsonObject(item)) return walk(item);
      // The server's schema is asked whether these have the right type, and a digest is no number.
      const isTyped = key === "fields" || "seenIn" in node;
      if (key === "values" && node.kind === "checkpoint")
        return each(item, (one) =>
          each(one as JsonObject, (part, name) => as(name === "value" ? "value" : "structure", part, isTyped)),
        );
      return VALUES.includes(key) ? as("value", item, isTyped) : walk(item);
    });
  };
  return walk(plan) as Plan;
}
