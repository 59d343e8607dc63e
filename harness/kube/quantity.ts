import type { Json } from "../util/json.ts";

const QUANTITY = /^(\d+(?:\.\d+)?|\.\d+)(m|k|[MGTPE]|[KMGTPE]i)?$/;
const POWERS = "KMGTPE";

/** Whether `stored` is how Kubernetes writes the resource quantity `written`: `0.5` as "500m", `2` as "2". */
export function sameQuantity(written: Json | undefined, stored: Json): boolean {
  if (typeof stored !== "string" || (typeof written !== "string" && typeof written !== "number")) return false;
  // Two bare numbers as text, such as versions "1.10" and "1.1", are simply different.
  if (typeof written === "string" && !/[a-z]/i.test(written + stored)) return false;
  const [a, b] = [thousandths(String(written)), thousandths(stored)];
  return a !== undefined && a === b;
}

function thousandths(text: string): number | undefined {
  const [, amount, suffix = ""] = QUANTITY.exec(text) ?? [];
  if (amount === undefined) return undefined;
  if (suffix === "m") return Number(amount);
  const power = suffix === "" ? 0 : POWERS.indexOf(suffix.charAt(0).toUpperCase()) + 1;
  return Math.round(Number(amount) * 1000 * (suffix.endsWith("i") ? 1024 : 1000) ** power);
}
