import type { Json } from "../util/json.ts";

const QUANTITY = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:([KMGTPE])i|([numkMGTPE])|[eE]([+-]?\d{1,3}))?$/;

/** A resource quantity in billionths, exactly, however it is spelt. Undefined if the value is no quantity. */
export function amountOf(value: Json | undefined): bigint | undefined {
  const match = typeof value === "string" || typeof value === "number" ? QUANTITY.exec(String(value)) : null;
  if (!match) return undefined;
  const [, sign, whole = "", fraction = "", binary, decimal, exponent = "0"] = match;
  const digits = BigInt(whole + fraction) * 1024n ** BigInt(binary ? "KMGTPE".indexOf(binary) + 1 : 0);
  const power = 9 - fraction.length + (decimal ? 3 * ("num kMGTPE".indexOf(decimal) - 3) : Number(exponent));
  const scale = 10n ** BigInt(Math.abs(power));
  // Kubernetes rounds up.
  const amount = power < 0 ? (digits + scale - 1n) / scale : digits * scale;
  return sign === "-" ? -amount : amount;
}

/** Whether `stored` is how Kubernetes writes the resource quantity `written`: `0.5` as "500m", `2` as "2". */
export function sameQuantity(written: Json | undefined, stored: Json): boolean {
  if (typeof stored !== "string" || (typeof written !== "string" && typeof written !== "number")) return false;
  // Two bare numbers as text, such as versions "1.10" and "1.1", are simply different.
  if (typeof written === "string" && !/[a-z]/i.test(written + stored)) return false;
  const [a, b] = [amountOf(written), amountOf(stored)];
  return a !== undefined && a === b;
}
