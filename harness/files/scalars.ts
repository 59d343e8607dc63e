import { isUtf8 } from "node:buffer";

/** Kubernetes reads YAML with go-yaml, which is neither YAML 1.1 nor 1.2. */

export type ScalarValue = string | number | boolean | null;

const TRUE = /^(?:y|Y|yes|Yes|YES|on|On|ON|true|True|TRUE)$/;
const FALSE = /^(?:n|N|no|No|NO|off|Off|OFF|false|False|FALSE)$/;
const NULL = /^(?:|~|null|Null|NULL)$/;
const PREFIXED_INTEGER = /^([-+]?)(0x[\da-f]+|0o?[0-7]+|0b[01]+)$/i;
const DECIMAL = /^[-+]?(?:\.\d+|\d+(?:\.\d*)?)(?:e[-+]?\d+)?$/i;
const NOT_FINITE = /^(?:[-+]?\.(?:inf|Inf|INF)|\.(?:nan|NaN|NAN))$/;

/** What Kubernetes and Helm make of an unquoted scalar. */
export function kubernetesReading(source: string): ScalarValue {
  if (TRUE.test(source)) return true;
  if (FALSE.test(source)) return false;
  if (NULL.test(source)) return null;
  if (NOT_FINITE.test(source)) return Number.NaN;
  const digits = /^[-+\d]/.test(source) ? source.replaceAll("_", "") : source.replace(/(?<=\d)_(?=\d)/g, "");
  const [, sign, integer] = PREFIXED_INTEGER.exec(digits) ?? [];
  if (integer) return (sign === "-" ? -1 : 1) * Number(integer.replace(/^0(?=\d)/, "0o"));
  return DECIMAL.test(digits) && Number.isFinite(Number(digits)) ? Number(digits) : source;
}

const TYPE_TAGS = new Map<string, (reading: ScalarValue) => boolean>([
  ["tag:yaml.org,2002:bool", (reading) => typeof reading === "boolean"],
  ["tag:yaml.org,2002:int", Number.isInteger],
  ["tag:yaml.org,2002:float", (reading) => typeof reading === "number"],
  ["tag:yaml.org,2002:null", (reading) => reading === null],
]);

/** What they make of a tagged one, quoted or not; undefined if it is not of the tag's type. Other tags make it text. */
export function taggedReading(tag: string, source: string): ScalarValue | undefined {
  const fits = TYPE_TAGS.get(tag);
  if (!fits) return source;
  const reading = kubernetesReading(source);
  return fits(reading) ? reading : undefined;
}

/**
 * Why an unquoted value cannot be taken as Kubernetes reads it, and the fix; undefined if it can.
 * `key` is the field that holds it. The words quote the value, so they are not for a Secret's.
 */
export function valueProblem(source: string, yamlReading: unknown, key: string | undefined): string | undefined {
  const reading = kubernetesReading(source);
  const asText = JSON.stringify(source);
  if (Number.isNaN(reading)) return `${source} is a number that JSON cannot hold; for text, write ${asText}`;
  if (typeof reading === "number" && Math.abs(reading) > Number.MAX_SAFE_INTEGER) {
    return `${source} reads as a number too large to keep exactly; write ${asText}`;
  }
  if (reading === yamlReading || isFileMode(source, key)) return undefined;
  const fix = typeof reading === "string" ? asText : `${reading}, or ${asText} for text`;
  return `${source} is ${describe(reading)} to Kubernetes but ${describe(yamlReading)} in YAML 1.2; write ${fix}`;
}

/** Keys become text, so an unquoted key must come out as it was written. */
export function keyProblem(source: string): string | undefined {
  const reading = String(kubernetesReading(source));
  if (reading === source) return undefined;
  return `Kubernetes reads the key ${source || "here"} as "${reading}"; write ${JSON.stringify(source)}`;
}

/** Nobody who writes `defaultMode: 0644` means six hundred and forty-four. */
function isFileMode(source: string, key: string | undefined): boolean {
  return /^0[0-7]{2,4}$/.test(source) && /mode|perm|umask/i.test(key ?? "");
}

function describe(reading: unknown): string {
  if (typeof reading === "string") return "text";
  return typeof reading === "number" ? `the number ${reading}` : String(reading);
}

/** What Kubernetes and Helm make of a `!!binary` scalar: text, with U+FFFD for each byte that is none. */
export function binaryReading(source: string): string | undefined {
  const encoded = source.replace(/[\r\n]/g, "");
  if (encoded.length % 4 !== 0 || !/^[A-Za-z0-9+/]*={0,2}$/.test(encoded)) return undefined;
  const bytes = Buffer.from(encoded, "base64");
  if (isUtf8(bytes)) return bytes.toString();
  let text = "";
  for (let start = 0; start < bytes.length; ) {
    const length = [1, 2, 3, 4].find((some) => isUtf8(bytes.subarray(start, start + some)));
    text += length ? bytes.toString("utf8", start, start + length) : "\uFFFD";
    start += length ?? 1;
  }
  return text;
}
