import { type FieldManager, ownedPaths } from "../../kube/managed-fields.ts";
import type { KubeObject } from "../../kube/objects.ts";
import { distinctManagersOf, isSveltosManager } from "../../sveltos/ownership.ts";
import { canonicalJson } from "../../util/digest.ts";
import { differingPaths, formatPath, isWithin, parsePath, valueAt } from "../../util/field-path.ts";
import { isJsonObject, type JsonObject } from "../../util/json.ts";

export interface Comparison {
  /** The field managers that made this version. One that only removes fields leaves no name. */
  writers: string[];
  /** `rendered` is the content to read the old value from. A field that was added has none. */
  differences: { path: string; rendered: JsonObject | undefined; manager: string | undefined }[];
}

/**
 * What Sveltos rendered for one object. The server's own copy of Sveltos's last write stands for it, so defaults and
 * spellings are never differences, and `managedFields` tell which of its fields came from Sveltos.
 */
export class Rendered {
  #applied: { content: JsonObject; paths: string[]; stamp: string } | undefined;
  /** What others have added, as `<manager> <value>`. It outlasts Sveltos's next apply, which may move it in its list. */
  #added = new Set<string>();

  /** `changed` are the paths at which `content` differs from the version before. Undefined until Sveltos has written. */
  compare(object: KubeObject, content: JsonObject, changed: string[]): Comparison | undefined {
    const all = distinctManagersOf(object);
    if (!this.#applied && !all.some(({ name }) => isSveltosManager(name))) return undefined;
    const managers = all.map((manager) => ({ ...manager, paths: ownedPaths(manager.fields, content).map(formatPath) }));
    const own = managers.filter(({ name }) => isSveltosManager(name));
    const others = managers.filter((manager) => !own.includes(manager));
    const ownPaths = own.flatMap(({ paths }) => paths);
    const ownerOf = (path: string): FieldManager | undefined => others.find(({ paths }) => covers(paths, path));

    // Times are whole seconds, but whoever changes a value comes to own it.
    const stamp = `${object.metadata.uid} ${own.map(({ time }) => time)}`;
    const isOwnValue = (path: string): boolean =>
      valueAt(content, path) !== undefined && covers(ownPaths, path) && !ownerOf(path);
    const isBySveltos =
      own.length > 0 &&
      (stamp !== this.#applied?.stamp || (changed.length > 0 && changed.every((path) => isOwnValue(path))));
    const applied = isBySveltos || !this.#applied ? { content, paths: ownPaths, stamp } : this.#applied;
    this.#applied = applied;

    // A label or an annotation that somebody adds changes nothing that was rendered.
    const isAddition = (path: string): boolean => !/(^|\.)metadata(\.|\[|$)/.test(path) && ownerOf(path) !== undefined;
    const differing = differingPaths(applied.content, content)
      .map(formatPath)
      .filter(
        (path) => (valueAt(applied.content, path) !== undefined && covers(applied.paths, path)) || isAddition(path),
      );
    const markOf = (path: string): string => `${ownerOf(path)?.id} ${canonicalJson(valueAt(content, path) ?? null)}`;
    const outlasting = others
      .flatMap(({ paths }) => (this.#added.size > 0 ? paths.flatMap(withParents) : []))
      .filter((path) => this.#added.has(markOf(path)) && !differing.includes(path))
      .filter(
        (path) =>
          !ownPaths.some((owned) => isWithin(owned, path) && (owned !== path || !isJsonObject(valueAt(content, path)))),
      );
    const paths = [...new Set([...differing, ...outlasting])];
    this.#added = new Set(paths.filter(isAddition).map(markOf));

    return {
      writers: [
        ...new Set(isBySveltos ? own.map(({ name }) => name) : changed.flatMap((path) => ownerOf(path)?.name ?? [])),
      ],
      differences: paths.map((path) => ({
        path,
        rendered: differing.includes(path) ? applied.content : undefined,
        manager: ownerOf(path)?.name,
      })),
    };
  }
}

/** Whether a manager has fields at or under a path, or has a value that contains it as one whole. */
function covers(owned: string[], path: string): boolean {
  const isWhole = (outer: string): boolean => !owned.some((inner) => inner !== outer && isWithin(inner, outer));
  return owned.some((one) => isWithin(one, path) || (isWithin(path, one) && isWhole(one)));
}

function withParents(path: string): string[] {
  return parsePath(path).map((_, index, segments) => formatPath(segments.slice(0, index + 1)));
}
