import { type Document, isMap, isScalar, type Node, type Pair, type ScalarTag, visit, YAMLMap } from "yaml";
import { kubernetesReading, taggedReading } from "../../files/scalars.ts";
import { composeDocuments } from "../../files/syntax.ts";
import type { PathSegment } from "../../util/field-path.ts";
import type { Json } from "../../util/json.ts";
import { asSveltosReads } from "./values-yaml.ts";

export interface ValuesEditor {
  set(path: PathSegment[], value: Json): void;
  text(): string;
}

/** Edits valid Helm values. They keep their comments, and what is not set keeps its meaning. */
export function valuesEditor(text: string): ValuesEditor {
  const [document] = composeDocuments(asSveltosReads(text), { compat: "yaml-1.1", customTags: [VERBATIM] });
  const setIn = setterOf(document);
  return {
    set: (path, value) => setIn(path, document.createNode(value)),
    text() {
      visit(document, {
        Collection(_, node) {
          // Go ignores a tag here, and the library would write the collection as the tag's type.
          if (node.tag && !/:(map|seq)$/.test(node.tag)) node.tag = undefined;
        },
        Scalar(_, node) {
          const { type, tag, source, value } = node;
          // As a block, Go would misread text that is blank, or starts with a tab.
          const isBlock = type ? type.startsWith("BLOCK") : String(value).includes("\n");
          if (isBlock && /^[\n ]*(\t|$)/.test(String(value))) node.type = "QUOTE_DOUBLE";
          const reading = tag && source !== undefined ? taggedReading(tag, source) : undefined;
          // The library would write `!!int 010` as 10.
          if (typeof reading === "number" || typeof reading === "boolean") node.value = reading;
          if (type !== "PLAIN" || tag || source === undefined) return;
          // The library would write `no` as "no", 0644 as 644, and a merge as a key.
          if (source === "<<" || kubernetesReading(source) !== value) node.value = new Verbatim(source);
        },
      });
      return document.toString({ lineWidth: 0 });
    },
  };
}

class Verbatim {
  readonly source: string;
  constructor(source: string) {
    this.source = source;
  }
}

const VERBATIM: ScalarTag = {
  tag: "!verbatim",
  default: true,
  identify: (value) => value instanceof Verbatim,
  resolve: (source) => source,
  stringify: ({ value }) => (value as Verbatim).source,
};

/** As `document.setIn`, which searches a map from its start for each key, and so is quadratic in many values. */
function setterOf(document: Document): (path: PathSegment[], value: Node) => void {
  const indexes = new Map<YAMLMap, Map<unknown, Pair>>();
  const keyOf = ({ key }: Pair): unknown => (isScalar(key) ? key.value : key);

  function setIn(map: YAMLMap, [key, ...rest]: PathSegment[], value: Node): void {
    const index = indexes.get(map) ?? new Map(map.items.toReversed().map((pair) => [keyOf(pair), pair]));
    indexes.set(map, index);
    const pair = index.get(key);
    if (rest.length > 0 && isMap(pair?.value)) {
      setIn(pair.value, rest, value);
      return;
    }
    // The library does the rest, in a map of just this pair.
    const alone = new YAMLMap(document.schema);
    if (pair) alone.items.push(pair);
    alone.setIn([key, ...rest], value);
    const [added] = alone.items;
    if (pair || !added) return;
    map.items.push(added);
    index.set(key, added);
  }

  return (path, value) =>
    isMap(document.contents) ? setIn(document.contents, path, value) : document.setIn(path, value);
}
