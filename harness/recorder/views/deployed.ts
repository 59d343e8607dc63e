import type { DeployedFacts, FieldChange } from "../../evidence/entries.ts";
import type { KubeObject } from "../../kube/objects.ts";
import { HELM_STORAGE_TYPE } from "../../kube/secrets.ts";
import { DRIFT_IGNORE_ANNOTATION, SVELTOS_DOMAIN } from "../../sveltos/names.ts";
import { isAgentObject } from "../../sveltos/ownership.ts";
import { differingPaths, formatPath, type PathSegment, parsePath, valueAt } from "../../util/field-path.ts";
import type { Json, JsonObject } from "../../util/json.ts";
import type { Quote } from "../../util/quote.ts";
import { progressOf } from "./progress.ts";
import { Rendered } from "./rendered.ts";

/** A CRD's schema can change in thousands of places. */
const MAX_PATHS = 100;
/** Controllers keep their own books in these. */
const BOOKKEEPING = new RegExp(
  `^((deployment|pv|volume|volume\\.beta)\\.kubernetes\\.io/(?!storage-class)|deprecated\\.daemonset|kubectl\\.kubernetes\\.io/last-applied|${SVELTOS_DOMAIN}/(hash|owner|reference|reason))`,
);

/** Makes a value at a path of an object fit for the evidence. */
export type Show = (value: Json, object: KubeObject, path: PathSegment[]) => Json;

/** Follows one object, and tells how each version differs from the one before, and from what Sveltos rendered. */
export class DeployedObject {
  #previous: { uid: string | undefined; content: JsonObject } | undefined;
  readonly #rendered = new Rendered();

  /** Undefined until Sveltos has written it. */
  next(object: KubeObject, show: Show, quote: Quote): DeployedFacts | undefined {
    const { uid, annotations = {} } = object.metadata;
    const content = contentOf(object);
    const before = this.#previous?.uid === uid ? this.#previous?.content : undefined;
    this.#previous = { uid, content };
    const changed = before ? differingPaths(before, content).map(formatPath) : [];
    const isMachinery = isAgentObject(object) || object.type === HELM_STORAGE_TYPE;
    const comparison = isMachinery ? undefined : this.#rendered.compare(object, content, changed);
    if (!comparison) return undefined;

    const change = (path: string, from: Json | undefined): FieldChange => {
      const segments = parsePath(path);
      const [old, now] = [valueAt(from, path), valueAt(content, path)].map((value) =>
        value === undefined ? undefined : show(value, object, segments),
      );
      return { path, from: old, to: now };
    };
    // The volume that a claim is first bound to has another name on each cluster.
    const isBinding = (path: string): boolean => path === "spec.volumeName" && valueAt(before, path) === undefined;
    const release = annotations["meta.helm.sh/release-name"];
    return {
      release: release && `${annotations["meta.helm.sh/release-namespace"]}/${release}`,
      hook: "helm.sh/hook" in annotations || undefined,
      ignoresDrift: DRIFT_IGNORE_ANNOTATION in annotations || undefined,
      changes: firstOf(changed.filter((path) => !isBinding(path)))?.map((path) => change(path, before)),
      by: changed.length > 0 || !before ? firstOf(comparison.writers) : undefined,
      differences: firstOf(comparison.differences)?.map(({ path, rendered, manager }) => ({
        ...change(path, rendered),
        manager,
      })),
      progress: progressOf(object, quote),
    };
  }
}

function contentOf({ apiVersion: _, kind: __, status: ___, metadata, ...body }: KubeObject): JsonObject {
  const less = (map: Record<string, string> = {}): JsonObject =>
    Object.fromEntries(Object.entries(map).filter(([key]) => !BOOKKEEPING.test(key)));
  return { ...body, metadata: { labels: less(metadata.labels), annotations: less(metadata.annotations) } };
}

function firstOf<T>(items: T[]): T[] | undefined {
  return items.length > 0 ? items.slice(0, MAX_PATHS) : undefined;
}
