import { tryParseDocuments } from "../files/documents.ts";
import { ACTION } from "../sveltos/templates.ts";
import { canonicalJson } from "../util/digest.ts";
import { isJsonObject, type Json, objectsIn, stringsIn } from "../util/json.ts";
import type { Labels } from "./labels.ts";

const TEMPLATED = "fleetproof-template-value";
/** Every node has these. */
const BUILT_IN = /^(beta\.)?kubernetes\.io\/os$/;
const KEY = /^([a-z0-9.-]+\/)?\w([\w.-]{0,61}\w)?$/;
const VALUE = /^(\w([\w.-]{0,61}\w)?)?$/;

/** The node labels that pods ask for, by a `nodeSelector` or a required affinity, in these texts and the YAML inside them. */
export function nodePoolsAskedIn(texts: string[]): Labels[] {
  const pools = texts
    .flatMap(selectorsIn)
    .map((selector) => Object.fromEntries(Object.entries(selector).filter(isAsked)));
  return distinctPools(pools.filter((pool) => Object.keys(pool).length > 0));
}

export function distinctPools(pools: Labels[]): Labels[] {
  return [...new Map(pools.map((pool) => [canonicalJson(pool), pool])).values()];
}

export function isLabel(key: string, value: string): boolean {
  return KEY.test(key) && VALUE.test(value);
}

export function describePool(pool: Labels): string {
  return Object.entries(pool)
    .map(([key, value]) => `${key}=${value}`)
    .join(",");
}

function isAsked(entry: [string, Json]): entry is [string, string] {
  const [key, value] = entry;
  return typeof value === "string" && isLabel(key, value) && !BUILT_IN.test(key) && !(key + value).includes(TEMPLATED);
}

function selectorsIn(value: Json): Record<string, Json>[] {
  if (typeof value === "string") {
    if (!/nodeSelector\w*["']?(:|\s)/.test(value)) return [];
    const text = value.replace(/^\s*\{\{.*\}\}\s*$/gm, "").replace(ACTION, TEMPLATED);
    const documents = text.split(/^---.*$/m).flatMap((one) => tryParseDocuments(one, { lenient: true }) ?? []);
    return documents.flatMap((one) => (typeof one.value === "string" ? [] : selectorsIn(one.value)));
  }
  if (Array.isArray(value)) return value.flatMap(selectorsIn);
  if (!isJsonObject(value)) return [];
  const patched = /\/nodeSelector$/.test(String(value.path)) ? value.value : null;
  const terms = objectsIn(value.nodeSelectorTerms).slice(0, 1);
  return [
    ...objectsIn([value.nodeSelector ?? null, patched ?? null]),
    ...terms.map(({ matchExpressions }) =>
      Object.fromEntries(
        objectsIn(matchExpressions).flatMap(({ key, operator, values }) =>
          operator === "In" || operator === "Exists" ? [[key, stringsIn(values)[0] ?? ""]] : [],
        ),
      ),
    ),
    ...Object.values(value).flatMap(selectorsIn),
  ];
}
