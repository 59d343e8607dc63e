import { isAlias, isMap, isScalar, isSeq, type ParsedNode, type Scalar, type YAMLMap } from "yaml";
import type { PathSegment } from "../util/field-path.ts";
import type { Json } from "../util/json.ts";
import { keyProblem, kubernetesReading, type ScalarValue, valueProblem } from "./scalars.ts";
import { NOT_UTF8, UNREADABLE } from "./text.ts";

/** A value, with where it and each of its parts were written. */
export interface Tree {
  value: Json;
  offset: number;
  /** The text of an unquoted scalar. */
  source?: string;
  children?: Map<PathSegment, Tree>;
  /** How many values it holds once its aliases are expanded. */
  size: number;
}

export interface TreeOptions {
  /** Take whatever Kubernetes would take, as it would: for text that the user did not write. */
  lenient: boolean;
  lossy: boolean;
  /** `discreet` says the same without quoting the file. */
  refuse(offset: number, cause: string, discreet?: string): never;
}

const MAX_VALUES = 2_000_000;
const QUOTE_IT = "YAML readers disagree on this unquoted value; put it in quotes";

/** Turns parsed YAML into JSON, with aliases and merges expanded. */
export function treeOf(root: ParsedNode, { lenient, lossy, refuse }: TreeOptions): Tree {
  const anchors = new Map<string, Tree>();

  function build(node: ParsedNode, key?: string): Tree {
    const offset = node.range[0];
    if (isAlias(node)) {
      const fix = "has no complete anchor before it in this document; if it is text, put it in quotes";
      return anchors.get(node.source) ?? refuse(offset, `the alias *${node.source} ${fix}`, `this alias ${fix}`);
    }
    const tree = isScalar(node) ? scalar(node, key) : collection(node);
    if (tree.size > MAX_VALUES) refuse(offset, `this expands to more than ${MAX_VALUES} values; use fewer aliases`);
    if (node.anchor) anchors.set(node.anchor, tree);
    return tree;
  }

  function scalar(node: Scalar.Parsed, key: string | undefined): Tree {
    const offset = node.range[0];
    if (lossy && node.source.includes(UNREADABLE)) refuse(offset, NOT_UTF8);
    if (!isPlain(node)) return { value: node.value as ScalarValue, offset, size: 1 };
    const problem = lenient ? undefined : valueProblem(node.source, node.value, key);
    if (problem) refuse(offset, problem, QUOTE_IT);
    const reading = kubernetesReading(node.source);
    // JSON has no negative zero.
    return { value: reading === 0 ? 0 : reading, offset, source: node.source, size: 1 };
  }

  function collection(node: Exclude<ParsedNode, Scalar.Parsed>): Tree {
    const items = isSeq(node) ? (node.items as ParsedNode[]).map((item) => build(item)) : [];
    const children: Map<PathSegment, Tree> = isMap(node) ? fields(node as YAMLMap.Parsed) : new Map(items.entries());
    const entries = [...children].map(([key, child]) => [key, child.value] as const);
    const value = isMap(node) ? Object.fromEntries(entries) : items.map((item) => item.value);
    const size = [...children.values()].reduce((sum, child) => sum + child.size, 1);
    return { value, offset: node.range[0], children, size };
  }

  function fields(map: YAMLMap.Parsed): Map<PathSegment, Tree> {
    const children = new Map<PathSegment, Tree>();
    const written = new Set<PathSegment>();
    for (const pair of map.items) {
      const offset = (pair.key ?? map).range[0];
      const key = keyOf(pair.key, offset);
      const child = pair.value ? build(pair.value, key) : { value: null, offset, size: 1 };
      if (key === "<<" && isScalar(pair.key) && isPlain(pair.key)) {
        for (const [name, merged] of mergedFields(child, offset)) {
          if (children.has(name) && !lenient) {
            const fix = written.has(name) ? "move << to the top of the map" : "write one <<: [*first, *second]";
            refuse(offset, `this merge overrides "${name}" for Kubernetes, but not in YAML; ${fix}`);
          }
          children.set(name, merged);
        }
        continue;
      }
      if (written.has(key) && !lenient) {
        refuse(offset, `the key "${key}" appears twice; remove one, or put --- between two documents`);
      }
      written.add(key);
      children.set(key, { ...child, offset });
    }
    return children;
  }

  /** In a list of merges, the earlier map wins. */
  function mergedFields(tree: Tree, offset: number): Map<PathSegment, Tree> {
    const maps = Array.isArray(tree.value) ? [...(tree.children?.values() ?? [])].reverse() : [tree];
    if (maps.some((map) => !map.children || Array.isArray(map.value))) refuse(offset, "<< can merge only maps");
    return new Map(maps.flatMap((map) => [...(map.children ?? [])]));
  }

  function keyOf(node: ParsedNode | null, offset: number): string {
    if (!node || !(isScalar(node) || isAlias(node))) {
      return refuse(offset, "a key must be text; if this is a {{ template }}, put the whole value in quotes");
    }
    if (isScalar(node) && isPlain(node) && !lenient) {
      if (/^[\u00A0\u200B]|:\u00A0/.test(node.source))
        refuse(offset, "this line has no-break spaces; use plain spaces");
      const problem = keyProblem(node.source);
      if (problem) refuse(offset, problem, QUOTE_IT);
    }
    const { value, children } = build(node);
    return children ? refuse(offset, "a key must be text") : String(value);
  }

  return build(root);
}

function isPlain(node: Scalar): boolean {
  return node.type === "PLAIN" && node.tag === undefined;
}
