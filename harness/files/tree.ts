import { isAlias, isMap, isScalar, isSeq, type ParsedNode, type Scalar, type YAMLMap } from "yaml";
import type { PathSegment } from "../util/field-path.ts";
import type { Json } from "../util/json.ts";
import type { Expansion } from "./expansion.ts";
import { INPUT_LIMITS, TOO_DEEP } from "./limits.ts";
import {
  binaryReading,
  keyProblem,
  kubernetesReading,
  type ScalarValue,
  taggedReading,
  valueProblem,
} from "./scalars.ts";
import { BINARY, MERGE } from "./syntax.ts";
import { NOT_UTF8, UNREADABLE } from "./text.ts";

/** A value, with where it and each of its parts were written. */
export interface Tree {
  value: Json;
  offset: number;
  /** The text of an unquoted scalar. */
  source?: string;
  children?: Map<PathSegment, Tree>;
  /** How many levels of maps and lists it is, with its aliases expanded. */
  depth: number;
}

export interface TreeOptions {
  /** Take whatever Kubernetes would take, as it would: for text that the user did not write. */
  lenient: boolean;
  lossy: boolean;
  /** Shared by the documents of one text. */
  expansion: Expansion;
  /** `discreet` says the same without quoting the file. */
  refuse(offset: number, cause: string, discreet?: string): never;
}

const QUOTE_IT = "YAML readers disagree on this unquoted value; put it in quotes";

/** Turns parsed YAML into JSON, with aliases and merges expanded. */
export function treeOf(root: ParsedNode, { lenient, lossy, expansion, refuse }: TreeOptions): Tree {
  const anchors = new Map<string, { tree: Tree; values: number; characters: number }>();
  expansion.startDocument();

  function build(node: ParsedNode, key?: string): Tree {
    const offset = node.range[0];
    const { values, characters } = expansion;
    const count = (...added: Parameters<Expansion["add"]>): void => {
      const excess = expansion.add(...added);
      if (excess) refuse(offset, excess);
    };
    count(1, isScalar(node) ? node.source.length : 0);
    if (isAlias(node)) {
      const fix = "has no complete anchor before it in this document; if it is text, put it in quotes";
      const anchor =
        anchors.get(node.source) ?? refuse(offset, `the alias *${node.source} ${fix}`, `this alias ${fix}`);
      count(anchor.values, anchor.characters, { aliased: true });
      return anchor.tree;
    }
    const tree = isScalar(node) ? scalar(node, key) : collection(node);
    if (tree.depth > INPUT_LIMITS.depth) refuse(offset, TOO_DEEP);
    if (node.anchor)
      anchors.set(node.anchor, {
        tree,
        values: expansion.values - values,
        characters: expansion.characters - characters,
      });
    return tree;
  }

  function scalar(node: Scalar.Parsed, key: string | undefined): Tree {
    const offset = node.range[0];
    if (lossy && node.source.includes(UNREADABLE)) refuse(offset, NOT_UTF8);
    if (node.tag === BINARY.tag)
      return {
        value: binaryReading(node.source) ?? refuse(offset, "this !!binary value is not base64"),
        offset,
        depth: 0,
      };
    if (node.tag && lenient) {
      const value = taggedReading(node.tag, node.source);
      return value === undefined ? refuse(offset, "this value does not fit its !!tag") : { value, offset, depth: 0 };
    }
    if (!isPlain(node)) return { value: node.value as ScalarValue, offset, depth: 0 };
    const problem = lenient ? undefined : valueProblem(node.source, node.value, key);
    if (problem) refuse(offset, problem, QUOTE_IT);
    const reading = kubernetesReading(node.source);
    // JSON has no negative zero.
    return { value: reading === 0 ? 0 : reading, offset, source: node.source, depth: 0 };
  }

  function collection(node: Exclude<ParsedNode, Scalar.Parsed>): Tree {
    const items = isSeq(node) ? (node.items as ParsedNode[]).map((item) => build(item)) : [];
    const children: Map<PathSegment, Tree> = isMap(node) ? fields(node as YAMLMap.Parsed) : new Map(items.entries());
    const entries = [...children].map(([key, child]) => [key, child.value] as const);
    const value = isMap(node) ? Object.fromEntries(entries) : items.map((item) => item.value);
    const depth = 1 + [...children.values()].reduce((most, child) => Math.max(most, child.depth), 0);
    return { value, offset: node.range[0], children, depth };
  }

  function fields(map: YAMLMap.Parsed): Map<PathSegment, Tree> {
    const children = new Map<PathSegment, Tree>();
    const written = new Set<PathSegment>();
    for (const pair of map.items) {
      const offset = (pair.key ?? map).range[0];
      const key = keyOf(pair.key, offset);
      const child = pair.value ? build(pair.value, key) : { value: null, offset, depth: 0 };
      if (key === "<<" && isScalar(pair.key) && (isPlain(pair.key) || pair.key.tag === MERGE.tag)) {
        for (const [name, merged] of mergedFields(child, offset)) {
          if (children.has(name) && !lenient) {
            const fix = written.has(name) ? "move << to the top of the map" : "write one <<: [*first, *second]";
            const cause = (what: string) => `this merge overrides ${what} for Kubernetes, but not in YAML; ${fix}`;
            refuse(offset, cause(`"${name}"`), cause("a key"));
          }
          children.set(name, merged);
        }
        continue;
      }
      if (written.has(key) && !lenient) {
        const twice = "appears twice; remove one, or put --- between two documents";
        refuse(offset, `the key "${key}" ${twice}`, `this key ${twice}`);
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
