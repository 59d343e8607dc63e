import pLimit from "p-limit";
import { type Image, parseImage, pulledName, referenceOf } from "../../../kube/image.ts";
import type { KubeObject } from "../../../kube/objects.ts";
import { RigError } from "../../../util/errors.ts";
import { valueAt } from "../../../util/field-path.ts";
import { type JsonObject, textOf } from "../../../util/json.ts";
import { containersOf, startedImages } from "../../shared/pods.ts";
import type { KindCluster } from "../cluster.ts";
import { componentOf } from "../components.ts";
import type { KindContext } from "../context.ts";
import { type CachedImage, cachedImage } from "./cache.ts";
import { imagesOnNode, nameOnNode, pullFrom } from "./on-nodes.ts";
import { loginsOfPod } from "./pull-secrets.ts";
import { type ImageRegistry, startImageRegistry } from "./served.ts";
import { type ImageSource, isSubstituted, PullError } from "./source.ts";

const PULLS_AT_ONCE = 3;
const NO_LOGINS =
  "Nodes pulled their images from the harness's cache, so whether a cluster can reach an image's registry, and log in, " +
  "was not put to the test.";

/** Gets each pod's images to its node: from their registries into the cache once, and from there to every node. */
export class ImageSupply {
  readonly #context: KindContext;
  readonly #inTurn = pLimit(PULLS_AT_ONCE);
  /** By the name that pods ask for. One answer for the whole run, even if a tag moves. */
  readonly #pulls = new Map<string, Promise<CachedImage>>();
  readonly #pulled = new Map<string, CachedImage>();
  /** What runs under each name that pods ask for. */
  readonly #meanings = new Map<string, string>();
  readonly #underWay = new Set<string>();
  /** What has been done for an image, or for an image on a node. */
  readonly #done = new Map<string, Promise<void>>();
  readonly #builtIn = new Map<KindCluster, Set<string>>();
  #registry: Promise<ImageRegistry> | undefined;
  #retriedBy = 0;

  constructor(context: KindContext) {
    this.#context = context;
  }

  /** The images that are being pulled now. */
  get underWay(): string[] {
    return [...this.#underWay];
  }

  /** Until then a pod may be waiting for an image, or for its kubelet's next try. */
  get busyUntil(): number {
    return this.#underWay.size > 0 ? performance.now() : this.#retriedBy;
  }

  /** Call once a cluster exists. */
  registry(): Promise<ImageRegistry> {
    this.#registry ??= startImageRegistry(this.#context);
    return this.#registry;
  }

  /** Pulls the images of a manifest's workloads, so that a failure comes before any cluster. */
  async prefetch(objects: KubeObject[]): Promise<void> {
    const containers = objects.flatMap((object) => containersOf(valueAt(object, "spec.template")));
    await Promise.all(
      containers.flatMap((it) => this.#sourceOf(it.image) ?? []).map((source) => this.#pull(source, false)),
    );
  }

  /** From now on, the cluster's nodes pull from here alone. */
  async attach(cluster: KindCluster): Promise<void> {
    const registry = await this.registry();
    const containers = [...cluster.containers.values()];
    const [builtIn] = await Promise.all([
      imagesOnNode(this.#context, containers[0] ?? ""),
      ...containers.map((container) => pullFrom(this.#context, container, registry, { alone: true })),
    ]);
    this.#builtIn.set(cluster, new Set(builtIn.map(pulledName)));
    this.#context.accommodation(NO_LOGINS);
    // A kubelet would start these without a pull.
    const replaced = builtIn.filter(({ digest }) => !digest).map((image) => this.#context.sourceOf(image));
    for (const source of replaced.filter((it) => isSubstituted(it))) {
      await Promise.all(containers.map((container) => this.#name(source, container)));
      this.#report(source, (await this.#pull(source, false)).digest);
    }
  }

  /** Lets the nodes of a kept fleet pull what the cache lacks. */
  async release(): Promise<void> {
    const registry = await this.registry();
    const containers = [...this.#builtIn.keys()].flatMap((cluster) => [...cluster.containers.values()]);
    const context = { ...this.#context, signal: AbortSignal.timeout(60_000) };
    await Promise.all(containers.map((container) => pullFrom(context, container, registry, { alone: false })));
  }

  /** Call with each version of each pod that did not come with the cluster. `isOurs`: the rollout did not bring it. */
  observe(cluster: KindCluster, pod: KubeObject, isOurs: boolean): void {
    const node = cluster.containers.get(textOf(valueAt(pod, "spec.nodeName")) ?? "");
    for (const container of containersOf(pod))
      if (node) this.#provide(cluster, pod, container, node).catch((error: unknown) => this.#failed(error, isOurs));
    for (const started of startedImages(pod)) {
      const source = this.#sourceOf(started.image);
      const ran = this.digestThatRan(started);
      if (source && ran && this.#isFirstMeaning(source.asked, meaningOf(source))) this.#report(source, ran);
    }
  }

  /** For a substitute, a node gives the digest in the name that it was told. */
  digestThatRan({ image, digest }: { image: string; digest: string }): string | undefined {
    const source = this.#sourceOf(image);
    return source && isSubstituted(source) ? this.#pulled.get(pulledName(source.asked))?.digest : digest;
  }

  async #provide(cluster: KindCluster, pod: KubeObject, container: JsonObject, node: string): Promise<void> {
    const source = this.#sourceOf(container.image);
    if (!source) return;
    const name = pulledName(source.asked);
    this.#requireOneMeaning(source.asked, meaningOf(source));
    const always = container.imagePullPolicy === "Always";
    const isOnNode = container.imagePullPolicy === "Never" || (!always && this.#builtIn.get(cluster)?.has(name));
    if (isOnNode && !isSubstituted(source)) return;
    const logins = (): Promise<string | undefined> =>
      loginsOfPod(this.#context, cluster.client, pod, source.location.host);
    const { digest } = await this.#pull(source, always, logins);
    if (!source.asked.digest) this.#requireOneMeaning({ ...source.asked, digest }, { ...source.asked, digest });
    if (!isOnNode && !(source.asked.digest && isSubstituted(source, digest))) return this.#serve(source);
    if (always)
      throw new RigError(
        `--image cannot replace ${name}: pod ${pod.metadata.namespace}/${pod.metadata.name} on ${cluster.name} names it ` +
          "by digest, with imagePullPolicy Always. Use --image-mirror, or another policy.",
      );
    await this.#name(source, node);
  }

  /** A node keeps each image under its repository and digest too, whatever tag a pod gave. */
  #requireOneMeaning(name: Image, meaning: Image): void {
    if (this.#isFirstMeaning(name, meaning)) return;
    throw new RigError(
      `Pods name ${pulledName(name)} in ways that --image treats differently, and to a node they are one image. ` +
        `Give FROM as ${name.host}/${name.path}, with no tag or digest.`,
    );
  }

  #isFirstMeaning(name: Image, meaning: Image): boolean {
    const first = this.#meanings.get(pulledName(name)) ?? pulledName(meaning);
    this.#meanings.set(pulledName(name), first);
    return first === pulledName(meaning);
  }

  #pull(source: ImageSource, always: boolean, logins?: () => Promise<string | undefined>): Promise<CachedImage> {
    const name = pulledName(source.asked);
    return once(this.#pulls, name, async () => {
      const began = performance.now();
      this.#underWay.add(name);
      try {
        const options = { revalidate: always || isSubstituted(source), dockerConfig: await logins?.() };
        const pulled = await this.#inTurn(() => cachedImage(this.#context, source, options));
        this.#pulled.set(name, pulled);
        return pulled;
      } finally {
        this.#underWay.delete(name);
        // A kubelet doubles its back-off, so its next try may be as far off as its first.
        this.#retriedBy = Math.max(this.#retriedBy, 2 * performance.now() - began);
      }
    });
  }

  #serve(source: ImageSource): Promise<void> {
    return once(this.#done, pulledName(source.asked), async () =>
      (await this.registry()).serve(source.asked, await this.#pull(source, false)),
    );
  }

  #name(source: ImageSource, container: string): Promise<void> {
    return once(this.#done, `${pulledName(source.asked)} ${container}`, async () => {
      await this.#serve(source);
      await nameOnNode(this.#context, container, await this.registry(), source.asked, await this.#pull(source, false));
    });
  }

  /** A rollout that names an image which does not exist is at fault itself, and its claims will say so. */
  #failed(error: unknown, isOurs: boolean): void {
    if (isOurs || !(error instanceof PullError && error.doesNotExist)) this.#context.fail(error);
    else void once(this.#done, error.message, async () => this.#context.progress(error.message));
  }

  #report(source: ImageSource, digest: string): void {
    const component = componentOf(source, digest);
    const { origin } = this.#pulled.get(pulledName(source.asked)) ?? {};
    // Only a digest could show that a mirror's image is the one that was asked for.
    const isOnTrust = origin && !component.substitution && !source.asked.digest && origin !== pulledName(source.asked);
    const substitution = isOnTrust
      ? { asked: referenceOf(source.asked), ran: origin, mirrored: true }
      : component.substitution;
    this.#context.component({ ...component, substitution });
  }

  #sourceOf(reference: unknown): ImageSource | undefined {
    const image = parseImage(String(reference ?? ""));
    return image && this.#context.sourceOf(image);
  }
}

function meaningOf(source: ImageSource): Image {
  return isSubstituted(source) ? source.image : source.asked;
}

function once<T>(started: Map<string, Promise<T>>, key: string, work: () => Promise<T>): Promise<T> {
  const promise = started.get(key) ?? work();
  started.set(key, promise);
  return promise;
}
