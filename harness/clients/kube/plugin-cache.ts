import pLimit from "p-limit";
import { type Credential, type PluginCall, runPlugin } from "./exec-credential.ts";

/** Plugins share one terminal, and often one token cache on disk. */
const oneAtATime = pLimit(1);
const plugins = new Map<string, CachedPlugin>();

/** While this is so, the terminal is the plugin's. */
export function isPluginRunning(): boolean {
  return oneAtATime.activeCount > 0;
}

/** Clients that would call a plugin alike share its answer, so that a person logs in once. Each must `release` it. */
export function holdPlugin(call: PluginCall): CachedPlugin {
  const key = JSON.stringify(call);
  const plugin = plugins.get(key) ?? new CachedPlugin(call);
  plugins.set(key, plugin);
  plugin.hold();
  return plugin;
}

export class CachedPlugin {
  readonly #call: PluginCall;
  #credential: Credential | undefined;
  #running: { answer: Promise<Credential>; stop: AbortController } | undefined;
  #holders = 0;

  constructor(call: PluginCall) {
    this.#call = call;
  }

  async credential(): Promise<Credential> {
    if (this.#credential && Date.now() <= this.#credential.expiresAt) return this.#credential;
    if (!this.#running) {
      const stop = new AbortController();
      this.#running = { stop, answer: this.#run(stop) };
    }
    return this.#running.answer;
  }

  /** Forgets a credential that the server refused, unless a newer one has replaced it. */
  refused(credential: Credential): void {
    if (this.#credential === credential) this.#credential = undefined;
  }

  hold(): void {
    this.#holders++;
  }

  /** A request that gives up leaves the plugin running, since a person may be logging in. The last client ends it. */
  release(): void {
    if (--this.#holders > 0) return;
    this.#running?.stop.abort();
    this.#running = undefined;
  }

  async #run(stop: AbortController): Promise<Credential> {
    try {
      this.#credential = await oneAtATime(runPlugin, this.#call, stop.signal);
      return this.#credential;
    } finally {
      if (this.#running?.stop === stop) this.#running = undefined;
    }
  }
}
