/** RFC 8785, as the `canonicalize` package writes it. A frozen judge holds this in its place, and so needs no package. */
export default function canonicalize(value: unknown): string | undefined {
  if (typeof value === "number" && !Number.isFinite(value)) throw new Error(`${value} is not allowed`);
  if (typeof value === "string" && /\p{Surrogate}/u.test(value)) throw new Error("Lone surrogate is not allowed");
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map((item) => canonicalize(item ?? null)).join(",")}]`;
  const fields = Object.entries(value)
    .filter(([, item]) => item !== undefined)
    .sort(([a], [b]) => (a < b ? -1 : 1));
  return `{${fields.map(([key, item]) => `${canonicalize(key)}:${canonicalize(item)}`).join(",")}}`;
}
