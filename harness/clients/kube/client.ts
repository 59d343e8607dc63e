import { type KindRef, type KubeObject, type ObjectRef, refOf } from "../../kube/objects.ts";
import { valueAt } from "../../util/field-path.ts";
import { type Json, objectsIn, textOf } from "../../util/json.ts";
import { type Call, type Endpoint, KubeError, Transport, unlessStatus } from "./transport.ts";

export interface Resource {
  plural: string;
  namespaced: boolean;
}

export type Query = KindRef & {
  namespace?: string | undefined;
  labelSelector?: string | undefined;
  fieldSelector?: string | undefined;
  /** Fetches each object's metadata alone. */
  metadataOnly?: boolean | undefined;
  /** Lists the objects as they were at this resource version. */
  at?: string;
};

export interface Listing {
  items: KubeObject[];
  resourceVersion: string;
}

export interface WriteOptions {
  dryRun?: boolean;
  subresource?: string;
  /** Names the request in the server's audit log. */
  auditId?: string;
  fieldManager?: string;
  signal?: AbortSignal | undefined;
}

const PAGE_SIZE = "500";
const PATCH_TYPES = { merge: "application/merge-patch+json", json: "application/json-patch+json" } as const;

/** One identity's access to one cluster. */
export class KubeClient {
  readonly transport: Transport;
  readonly #resources = new Map<string, Resource>();

  constructor(endpoint: Endpoint) {
    this.transport = new Transport(endpoint);
  }

  /** Undefined only when the server says that it has no such kind; a failed query throws. */
  async resource({ apiVersion, kind }: KindRef): Promise<Resource | undefined> {
    const key = `${apiVersion}/${kind}`;
    if (!this.#resources.has(key)) {
      const discovery = await unlessStatus(404, this.transport.json({ path: apiPath(apiVersion) }));
      for (const entry of objectsIn(valueAt(discovery, "resources"))) {
        const plural = String(entry.name);
        if (plural.includes("/")) continue;
        this.#resources.set(`${apiVersion}/${entry.kind}`, { plural, namespaced: entry.namespaced === true });
      }
    }
    return this.#resources.get(key);
  }

  /** What `resource` last found, without asking again. */
  knownResource({ apiVersion, kind }: KindRef): Resource | undefined {
    return this.#resources.get(`${apiVersion}/${kind}`);
  }

  /** The URL path of an object, or of its collection when there is no name. */
  async pathOf(ref: KindRef & { namespace?: string | undefined; name?: string }): Promise<string> {
    const resource = await this.resource(ref);
    if (!resource) throw new KubeError(404, `the cluster has no kind ${ref.kind} in ${ref.apiVersion}`);
    const namespace = resource.namespaced ? (ref.namespace ?? (ref.name ? "default" : undefined)) : undefined;
    const parts = [...(namespace ? ["namespaces", namespace] : []), resource.plural, ...(ref.name ? [ref.name] : [])];
    return `${apiPath(ref.apiVersion)}/${parts.map(encodeURIComponent).join("/")}`;
  }

  async get(ref: ObjectRef, signal?: AbortSignal): Promise<KubeObject | undefined> {
    const fetch = async (): Promise<Json> => this.transport.json({ path: await this.pathOf(ref), signal });
    return (await unlessStatus(404, fetch())) as KubeObject | undefined;
  }

  /** In pages, which are all of one resource version. If that expires between two, it asks for all at once. */
  async list(query: Query, signal?: AbortSignal): Promise<Listing> {
    const { apiVersion, kind } = query;
    const call = { ...(await this.collection(query, "PartialObjectMetadataList")), signal };
    const read = (parameters: Call["query"]): Promise<Json> =>
      this.transport.json({ ...call, query: { ...call.query, ...parameters } });
    let pages = [await read({ limit: PAGE_SIZE })];
    for (let next = nextOf(pages); next; next = nextOf(pages)) {
      const fromToken = {
        limit: PAGE_SIZE,
        continue: next,
        resourceVersion: undefined,
        resourceVersionMatch: undefined,
      };
      const page = await unlessStatus(410, read(fromToken));
      pages = page === undefined ? [await read({})] : [...pages, page];
    }
    return {
      items: pages
        .flatMap((page) => objectsIn(valueAt(page, "items")))
        .map((item) => ({ ...item, apiVersion, kind }) as KubeObject),
      resourceVersion: String(valueAt(pages[0], "metadata.resourceVersion")),
    };
  }

  /** The call that lists or watches a query. */
  async collection(query: Query, partialKind: string): Promise<Call> {
    const { apiVersion, kind, namespace, labelSelector, fieldSelector } = query;
    return {
      path: await this.pathOf({ apiVersion, kind, namespace }),
      query: {
        labelSelector,
        fieldSelector,
        ...(query.at && { resourceVersion: query.at, resourceVersionMatch: "Exact" }),
      },
      headers: query.metadataOnly ? { accept: `application/json;as=${partialKind};g=meta.k8s.io;v=v1` } : {},
    };
  }

  async create(object: KubeObject, options: WriteOptions = {}): Promise<KubeObject> {
    const { apiVersion, kind, namespace = "default" } = refOf(object);
    return this.#write(
      { method: "POST", path: await this.pathOf({ apiVersion, kind, namespace }), body: object },
      options,
    );
  }

  /** Server-side apply, with conflicts forced and unknown fields refused. */
  async apply(object: KubeObject, options: WriteOptions = {}): Promise<KubeObject> {
    const path = await this.pathOf(refOf(object));
    const headers = { "content-type": "application/apply-patch+yaml" };
    return this.#write({ method: "PATCH", path, body: object, headers, query: { force: "true" } }, options);
  }

  /** A JSON Patch when `patch` is a list, else a merge patch. */
  async patch(ref: ObjectRef, patch: Json, options: WriteOptions = {}): Promise<KubeObject> {
    const headers = { "content-type": PATCH_TYPES[Array.isArray(patch) ? "json" : "merge"] };
    return this.#write({ method: "PATCH", path: await this.pathOf(ref), body: patch, headers }, options);
  }

  /** False if there was nothing to delete. `deleteOptions` is the API's DeleteOptions. */
  async delete(ref: ObjectRef, options: WriteOptions = {}, deleteOptions: Json = {}): Promise<boolean> {
    const remove = async (): Promise<KubeObject> =>
      this.#write({ method: "DELETE", path: await this.pathOf(ref), body: deleteOptions }, options);
    return (await unlessStatus(404, remove())) !== undefined;
  }

  close(): void {
    this.transport.close();
  }

  async #write(call: Call, options: WriteOptions): Promise<KubeObject> {
    return (await this.transport.json({
      ...call,
      path: options.subresource ? `${call.path}/${options.subresource}` : call.path,
      query: {
        ...call.query,
        fieldManager: options.fieldManager ?? "fleetproof",
        fieldValidation: "Strict",
        dryRun: options.dryRun ? "All" : undefined,
      },
      headers: { ...call.headers, ...(options.auditId ? { "audit-id": options.auditId } : {}) },
      signal: options.signal,
    })) as KubeObject;
  }
}

function nextOf(pages: Json[]): string | undefined {
  return textOf(valueAt(pages.at(-1), "metadata.continue"));
}

function apiPath(apiVersion: string): string {
  return apiVersion.includes("/") ? `/apis/${apiVersion}` : `/api/${apiVersion}`;
}
