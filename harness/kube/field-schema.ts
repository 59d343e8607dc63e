import { suggest } from "../files/suggest.ts";
import { formatPath, type PathSegment, parsePath, valueAt } from "../util/field-path.ts";
import { isJsonObject, type Json, type JsonObject, objectsIn, textOf } from "../util/json.ts";
import { listed } from "../util/words.ts";
import { groupOf, type KindRef } from "./objects.ts";
import { omitsZero } from "./omitted-zeros.ts";

/** What a server's schema says of one field path. */
export type FieldSchema = {
  /** Why no object can have the path. */
  wrong?: string;
  /** A JSON Schema type, `quantity` or `int-or-string`. Absent where the schema allows anything. */
  type?: string;
  enum?: Json[];
  /** The value that it has when it is left out. */
  zero?: Json;
};

/** A schema with its `$ref` followed, and the name of the last definition on the way to it. */
type Node = { schema: JsonObject; definition: string };

const ZEROS: JsonObject = { integer: 0, number: 0, boolean: false, string: "", array: [], object: {} };
const BUILT_IN = /^io\.k8s\.(api|apimachinery|apiextensions-apiserver|kube-aggregator)\./;
/** Sveltos's controllers write these objects through Go types that drop a `false` here. */
const SVELTOS_ZEROS = ["SveltosCluster spec.paused"];

/** One kind's part of a document from `/openapi/v3`. */
export class KindSchema {
  readonly #definitions: Json | undefined;
  readonly #root: Node;
  readonly #kind: string;

  /** Undefined if the document lacks the kind. */
  static of(document: Json, { apiVersion, kind }: KindRef): KindSchema | undefined {
    const definitions = valueAt(document, "components.schemas");
    const isOfKind = (one: JsonObject): boolean =>
      one.kind === kind && one.group === groupOf(apiVersion) && one.version === apiVersion.split("/").at(-1);
    for (const [definition, schema] of Object.entries(isJsonObject(definitions) ? definitions : {})) {
      if (isJsonObject(schema) && objectsIn(schema["x-kubernetes-group-version-kind"]).some(isOfKind))
        return new KindSchema(definitions, { schema, definition }, kind);
    }
    return undefined;
  }

  private constructor(definitions: Json | undefined, root: Node, kind: string) {
    this.#definitions = definitions;
    this.#root = root;
    this.#kind = kind;
  }

  get isCustom(): boolean {
    return !BUILT_IN.test(this.#root.definition);
  }

  field(path: string): FieldSchema {
    const segments = parsePath(path);
    if (this.#root.definition === "io.k8s.api.core.v1.Secret" && segments[0] === "stringData")
      return { wrong: "a Secret's stringData is never stored; use data, in base64" };
    let [parent, node] = [this.#root, this.#root];
    for (const [depth, segment] of segments.entries()) {
      const child = childOf(node, segment);
      if (child === "anything") return {};
      if (!child) return { wrong: whyNot(node, formatPath(segments.slice(0, depth)) || this.#kind, segment) };
      [parent, node] = [node, this.#resolve(child, node.definition)];
    }
    const type = typeOf(node);
    if (type === undefined) return {};
    return {
      type,
      ...(Array.isArray(node.schema.enum) ? { enum: node.schema.enum } : {}),
      ...(type in ZEROS && this.#omitsZero(parent, node, segments, type) ? { zero: ZEROS[type] ?? null } : {}),
    };
  }

  #omitsZero(parent: Node, { schema }: Node, segments: PathSegment[], type: string): boolean {
    const field = segments.at(-1);
    // A map's key or a list's item is there or it is not. So is a struct, such as `emptyDir: {}`, or a time.
    if (typeof field !== "string" || !valueAt(parent.schema, ["properties", field])) return false;
    if ((type === "object" && !schema.additionalProperties) || (type === "string" && schema.format)) return false;
    if (BUILT_IN.test(parent.definition)) return omitsZero(parent.definition.split(".").at(-1) ?? "", field, type);
    if (SVELTOS_ZEROS.includes(`${this.#kind} ${formatPath(segments)}`)) return true;
    // A custom resource's spec is stored as it was written. Its status comes from a controller, which leaves zeros
    // out; but a code that is not there yet is no code 0.
    return segments[0] === "status" && schema.nullable !== true && !/code$/i.test(field);
  }

  #resolve(schema: JsonObject, definition: string): Node {
    const reference = textOf(schema.$ref ?? valueAt(schema, "allOf[0].$ref"));
    if (reference === undefined) return { schema, definition };
    const name = reference.slice(reference.lastIndexOf("/") + 1);
    const target = valueAt(this.#definitions, [name]);
    if (!isJsonObject(target)) throw new RangeError(`the schema refers to ${name}, which it lacks`);
    return this.#resolve(target, name);
  }
}

function childOf(node: Node, segment: PathSegment): JsonObject | "anything" | undefined {
  const { schema, definition } = node;
  const type = typeOf(node);
  if (type !== undefined && type !== (typeof segment === "number" ? "array" : "object")) return undefined;
  const child =
    typeof segment === "number"
      ? schema.items
      : (valueAt(schema, ["properties", segment]) ?? schema.additionalProperties);
  if (isJsonObject(child)) return child;
  // Such as a RawExtension.
  const isOpaque = !schema.properties && (type === undefined || BUILT_IN.test(definition));
  return child === true || isOpaque || schema["x-kubernetes-preserve-unknown-fields"] ? "anything" : undefined;
}

function typeOf({ schema, definition }: Node): string | undefined {
  if (definition.endsWith(".api.resource.Quantity")) return "quantity";
  if (schema.format !== "int-or-string" && !schema["x-kubernetes-int-or-string"]) return textOf(schema.type);
  // A CRD spells a quantity as an int-or-string with this in its pattern.
  return textOf(schema.pattern)?.includes("[KMGTPE]i") ? "quantity" : "int-or-string";
}

function whyNot(node: Node, parent: string, segment: PathSegment): string {
  const type = typeOf(node);
  if (typeof segment === "number") return `${parent} is not a list`;
  if (type === "array") return `${parent} is a list; name an item, as in ${parent}[0]`;
  if (type !== "object") return `${parent} has no fields; write a key that has dots as ["a.b/c"]`;
  const fields = Object.keys(isJsonObject(node.schema.properties) ? node.schema.properties : {});
  return `${parent} has no field "${segment}"${suggest(segment, fields) || `; it has ${listed(fields)}`}`;
}
