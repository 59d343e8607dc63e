import { once } from "node:events";
import { connect } from "node:net";
import { ownScript } from "../../host/own-script.ts";
import { freePort } from "../../host/ports.ts";
import type { Link, Links } from "../provider.ts";
import { type ServerContext, startServer, stopServer } from "../shared/server.ts";

/** Sveltos goes through a relay to whatever a step may cut it off from. Stopping the relay cuts it off. */
export class Relays implements Links {
  readonly #context: ServerContext;
  readonly #wanted: string[];
  readonly #ports = new Map<string, { from: number; to: number }>();

  constructor(context: ServerContext, links: Link[] = []) {
    this.#context = context;
    this.#wanted = links.map(nameOf);
  }

  /** Gives the URL by which Sveltos is to reach a server. */
  async route(link: Link, url: string): Promise<string> {
    if (!this.#wanted.includes(nameOf(link))) return url;
    const { protocol, port } = new URL(url);
    const from = await freePort();
    this.#ports.set(nameOf(link), { from, to: Number(port) });
    await this.restore(link);
    return `${protocol}//127.0.0.1:${from}`;
  }

  cut(link: Link): Promise<void> {
    return stopServer(this.#context, nameOf(link));
  }

  async restore(link: Link): Promise<void> {
    const { from, to } = this.#portsOf(link);
    const { command, args } = ownScript(new URL("./relay-main.ts", import.meta.url));
    const spec = { name: nameOf(link), command, args: [...args, String(from), String(to)], env: {} };
    await startServer(this.#context, async () => ({ spec, isReady: (signal) => this.test(link, signal) }));
  }

  async test(link: Link, signal = this.#context.signal): Promise<void> {
    const socket = connect(this.#portsOf(link).from, "127.0.0.1");
    await once(socket, "connect", { signal }).finally(() => socket.destroy());
  }

  #portsOf(link: Link): { from: number; to: number } {
    const ports = this.#ports.get(nameOf(link));
    if (!ports) throw new RangeError(`There is no ${nameOf(link)}`);
    return ports;
  }
}

function nameOf(link: Link): string {
  return link === "registry" ? "relay-to-registry" : `relay-to-cluster-${link.cluster}`;
}
