// What is done to a node's containerd.
import { type Image, parseImage, pulledName } from "../../../kube/image.ts";
import { REGISTRY_PORT } from "../../shared/registry-service.ts";
import { HOSTS_DIRECTORY } from "../config.ts";
import type { KindContext } from "../context.ts";
import { runDocker } from "../engine.ts";
import type { CachedImage } from "./cache.ts";
import type { ImageRegistry } from "./served.ts";

type Context = Pick<KindContext, "engine" | "signal">;

const WRITE_HOSTS = 'rm -rf "$1" && mkdir -p "$1/_default" && printf %s "$2" >"$1/_default/hosts.toml"';

/**
 * With `alone`, the node pulls from nowhere else, so no image can run in place of its substitute, or be pulled twice.
 * containerd reads the file at each pull.
 */
export async function pullFrom(
  { engine, signal }: Context,
  container: string,
  { address }: ImageRegistry,
  { alone }: { alone: boolean },
): Promise<void> {
  const url = `http://${address}:${REGISTRY_PORT}`;
  // containerd ignores a file that has a server and no host.
  const hosts = `${alone ? `server = "${url}"\n` : ""}[host."${url}"]\ncapabilities = ["pull", "resolve"]\n`;
  await runDocker(engine, ["exec", container, "sh", "-c", WRITE_HOSTS, "sh", HOSTS_DIRECTORY, hosts], signal);
}

/** The images that came with the node. */
export async function imagesOnNode(context: Context, container: string): Promise<Image[]> {
  const names = (await ctr(context, container, ["images", "list", "--quiet"])).split("\n");
  return names.flatMap((name) => (name.includes("/") && parseImage(name.trim())) || []);
}

/**
 * Gives a node a served image under another name. No registry can serve other bytes for a digest,
 * but a kubelet that finds the name on its node asks none.
 */
export async function nameOnNode(
  context: Context,
  container: string,
  { address }: ImageRegistry,
  name: Image,
  { manifest }: CachedImage,
): Promise<void> {
  const served = `${address}:${REGISTRY_PORT}/${name.path}@${manifest}`;
  await ctr(context, container, ["content", "fetch", "--plain-http", served]);
  await ctr(context, container, ["images", "tag", "--force", served, pulledName(name)]);
}

function ctr({ engine, signal }: Context, container: string, args: string[]): Promise<string> {
  return runDocker(engine, ["exec", container, "ctr", "--namespace=k8s.io", ...args], signal);
}
