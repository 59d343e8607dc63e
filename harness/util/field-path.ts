import { isJsonObject, type Json, type JsonObject, sameJson } from "./json.ts";

export type PathSegment = string | number;

const SEGMENT = /(?:^|\.)([^.[\]"\s]+)|\[(0|[1-9]\d*)\]|\[("(?:[^"\\]|\\.)*")\]/y;
const PLAIN_KEY = /^[^.[\]"\s/]+$/;

/** Reads `spec.containers[0].env` or `metadata.labels["a.b/c"]`. Undefined if the text is no path. */
export function tryParsePath(path: string): PathSegment[] | undefined {
  if (path === "" || path.startsWith(".")) return undefined;
  const segments: PathSegment[] = [];
  for (let offset = 0; offset < path.length; offset = SEGMENT.lastIndex) {
    SEGMENT.lastIndex = offset;
    const match = SEGMENT.exec(path);
    if (!match) return undefined;
    try {
      segments.push(match[1] ?? (match[2] === undefined ? (JSON.parse(match[3] ?? "") as string) : Number(match[2])));
    } catch {
      return undefined;
    }
  }
  return segments;
}

export function parsePath(path: string): PathSegment[] {
  const segments = tryParsePath(path);
  if (!segments) throw new TypeError(`${JSON.stringify(path)} is not a field path`);
  return segments;
}

export function formatPath(segments: readonly PathSegment[]): string {
  return segments
    .map((segment, index) => {
      if (typeof segment === "number") return `[${segment}]`;
      if (!PLAIN_KEY.test(segment)) return `[${JSON.stringify(segment)}]`;
      return index === 0 ? segment : `.${segment}`;
    })
    .join("");
}

/** The one spelling of a path. */
export function normalPath(path: string): string {
  return formatPath(parsePath(path));
}

export function labelPath(key: string): string {
  return formatPath(["metadata", "labels", key]);
}

/** The value at a path, or undefined where there is none. */
export function valueAt(root: Json | undefined, path: string | readonly PathSegment[]): Json | undefined {
  let node = root;
  for (const segment of typeof path === "string" ? parsePath(path) : path) {
    if (typeof segment === "number") node = Array.isArray(node) ? node[segment] : undefined;
    else node = isJsonObject(node) && Object.hasOwn(node, segment) ? node[segment] : undefined;
  }
  return node;
}

/** A copy with the value at a path replaced, or removed when `value` is undefined. Missing maps are made. */
export function withValueAt<T extends Json>(
  root: T,
  path: string | readonly PathSegment[],
  value: Json | undefined,
): T {
  const segments = typeof path === "string" ? parsePath(path) : path;
  const put = (node: Json | undefined, depth: number): Json | undefined => {
    const segment = segments[depth];
    if (segment === undefined) return value;
    if (node === undefined && value === undefined) return undefined;
    const child = put(valueAt(node, [segment]), depth + 1);
    const parent = formatPath(segments.slice(0, depth)) || "the root";
    if (typeof segment === "number") {
      const list = node ?? [];
      if (!Array.isArray(list) || segment > list.length) throw new RangeError(`${parent} has no item ${segment}`);
      return child === undefined ? list.toSpliced(segment, 1) : list.toSpliced(segment, 1, child);
    }
    const map = node ?? {};
    if (!isJsonObject(map)) throw new RangeError(`${parent} is not a map`);
    if (child !== undefined) return { ...map, [segment]: child };
    return Object.fromEntries(Object.entries(map).filter(([key]) => key !== segment));
  };
  return put(root, 0) as T;
}

/** Every scalar and empty container, by path. */
export function leavesOf(root: Json): JsonObject {
  const leaves: [string, Json][] = [];
  const walk = (node: Json, path: PathSegment[]): void => {
    const children = childrenOf(node);
    if (children.length === 0 && path.length > 0) leaves.push([formatPath(path), node]);
    for (const [segment, child] of children) walk(child, [...path, segment]);
  };
  walk(root, []);
  return Object.fromEntries(leaves);
}

/** The shortest paths at which two values differ. */
export function differingPaths(a: Json | undefined, b: Json | undefined, path: PathSegment[] = []): PathSegment[][] {
  if (sameJson(a, b)) return [];
  const comparable = (Array.isArray(a) && Array.isArray(b)) || (isJsonObject(a) && isJsonObject(b));
  if (!comparable) return [path];
  const segments = new Set([...childrenOf(a), ...childrenOf(b)].map(([segment]) => segment));
  return [...segments].flatMap((segment) =>
    differingPaths(valueAt(a, [segment]), valueAt(b, [segment]), [...path, segment]),
  );
}

function childrenOf(node: Json | undefined): [PathSegment, Json][] {
  if (Array.isArray(node)) return [...node.entries()];
  return isJsonObject(node) ? Object.entries(node) : [];
}

/** Whether `path` is `parent`, or lies under it. Both are as `formatPath` writes them. */
export function isWithin(path: string, parent: string): boolean {
  return path === parent || path.startsWith(`${parent}.`) || path.startsWith(`${parent}[`);
}

/** Later items before earlier ones, and a field before what holds it, so that no removal moves another's target. */
export function lastFirst(a: PathSegment[], b: PathSegment[]): number {
  const depth = a.findIndex((segment, index) => segment !== b[index]);
  if (depth < 0 || depth === b.length) return b.length - a.length;
  return (a[depth] as PathSegment) < (b[depth] as PathSegment) ? 1 : -1;
}
