import type { EtcdClient, KeyValues } from "../../../clients/etcd.ts";
import type { StoredFile } from "../../../host/programs/store.ts";
import { CRD, isKind, MANAGEMENT } from "../../../kube/objects.ts";
import { digestOfJson, shortDigest } from "../../../util/digest.ts";
import { messageOf } from "../../../util/errors.ts";
import { installObjects } from "../../shared/install-objects.ts";
import { stopServer } from "../../shared/server.ts";
import type { EmbeddedContext } from "../context.ts";
import { API_SERVER_FLAGS, type ControlPlane, type PlaneSetting, startApiServer } from "../control-plane.ts";
import { prefixOf } from "../etcd.ts";
import { shippedObjects } from "../provision/controller.ts";
import { readSnapshot, writeSnapshot } from "./cache.ts";
import { countObjects, RESOURCES, withNewUids, worthKeeping } from "./content.ts";

const FROM_SNAPSHOT =
  "Each API server started from an etcd snapshot, with the ClusterRoles, ClusterRoleBindings, APIServices, " +
  "PriorityClasses and flow control objects of its first start, and on the management cluster with Sveltos's CRDs. " +
  "Their creation is in no audit log.";

/** Starts API servers on what one of their version stored at its first start, which spares each some 160 writes. */
export class Snapshots {
  readonly #context: EmbeddedContext;
  readonly #etcd: EtcdClient;
  readonly #byKey = new Map<string, Promise<KeyValues>>();

  constructor(context: EmbeddedContext, etcd: EtcdClient) {
    this.#context = context;
    this.#etcd = etcd;
  }

  /** The management cluster has the CRDs of the first controller too. */
  async startApiServer(setting: PlaneSetting, name: string, kubernetesVersion?: string): Promise<ControlPlane> {
    const context = this.#context;
    const { apiServer: path, apiServerDigest: digest } = context.tools.kubernetes(kubernetesVersion);
    const objects = name === MANAGEMENT ? context.tools.controllers[0].objects : undefined;
    const key = digestOfJson([digest, API_SERVER_FLAGS, RESOURCES, objects?.digest ?? null]);
    const provided =
      this.#byKey.get(key) ?? readSnapshot(key).then((found) => found ?? this.#make(key, setting, path, objects));
    this.#byKey.set(key, provided);
    const snapshot = await provided;
    await this.#etcd.write(prefixOf(name), withNewUids(snapshot));
    context.accommodation(FROM_SNAPSHOT);
    return { ...(await startApiServer(context, setting, name, path)), restored: countObjects(snapshot) };
  }

  /** On an API server of its own, which nothing of the run touches. So a first run is like every later one. */
  async #make(key: string, setting: PlaneSetting, command: string, objects?: StoredFile): Promise<KeyValues> {
    const { supervisor, signal, progress } = this.#context;
    progress(
      `Making an etcd snapshot for ${objects ? "the management cluster" : "workload clusters"} (first use only)`,
    );
    // No cluster can have this name.
    const name = `snapshot_${shortDigest(key)}`;
    const { client } = await startApiServer({ supervisor, signal }, setting, name, command);
    let snapshot: KeyValues;
    try {
      const definitions = (objects ? await shippedObjects(objects) : []).filter((object) => isKind(object, CRD));
      await installObjects(client, definitions, signal);
      snapshot = worthKeeping(await this.#etcd.read(prefixOf(name)));
    } finally {
      client.close();
      await stopServer({ supervisor, signal }, `kube-apiserver-${name}`);
    }
    await writeSnapshot(key, snapshot).catch((error: unknown) =>
      progress(`The snapshot could not be cached, so the next run makes it again: ${messageOf(error)}`),
    );
    return snapshot;
  }
}
