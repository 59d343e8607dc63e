import { once } from "node:events";
import { rm } from "node:fs/promises";
import { setTimeout as delay } from "node:timers/promises";
import { messageOf } from "../../../../util/errors.ts";
import { log } from "../runtime/faults.ts";
import { keyOf } from "../runtime/informer.ts";
import type { Agent } from "../runtime/site.ts";
import { environmentOf, expand, Unsupported } from "./command.ts";
import type { Container, Pod } from "./pod.ts";
import { type Exit, runSandboxed } from "./sandbox.ts";
import { type ContainerState, type StateOf, timestamp } from "./status.ts";
import { type Directories, prepareVolumes, withMounts } from "./volumes.ts";

/** A container must last this long to be ready, so that a command that fails at once is never seen as ready. */
const SETTLE_MS = 1000;

/** Really runs one pod's commands, with a kubelet's order and restarts. */
export class PodRun {
  readonly #agent: Agent;
  readonly #pod: Pod;
  readonly #place: Directories & { bwrap: string };
  readonly #changed: () => void;
  readonly #subject: string;
  readonly #states = new Map<string, ContainerState>();
  readonly #stop = new AbortController();
  readonly #ended: Promise<void>;

  constructor(agent: Agent, pod: Pod, place: Directories & { bwrap: string }, changed: () => void) {
    this.#agent = agent;
    this.#pod = pod;
    this.#place = place;
    this.#changed = changed;
    this.#subject = `${agent.label}, running Pod ${keyOf(pod.metadata)}`;
    this.#ended = this.#run();
  }

  readonly stateOf: StateOf = ({ name }) =>
    this.#states.get(name) ?? { is: "waiting", reason: "PodInitializing", restarts: 0 };

  async stop(): Promise<void> {
    this.#stop.abort();
    await this.#ended;
    this.#agent.faults.clear(this.#subject);
    await rm(this.#place.scratch, { recursive: true, force: true }).catch(() => undefined);
  }

  async #run(): Promise<void> {
    const { containers, initContainers = [] } = this.#pod.spec;
    for (let attempt = 0; ; attempt++) {
      try {
        if (initContainers.some(({ restartPolicy }) => restartPolicy)) throw new Unsupported("a sidecar container");
        await prepareVolumes(this.#agent.client, this.#pod, this.#place);
        break;
      } catch (error) {
        for (const container of containers) this.#refuse(container, "FailedMount", error, 0);
        if (!(await this.#backOff(attempt))) return;
      }
    }
    this.#states.clear();
    for (const container of initContainers) if (!(await this.#keepRunning(container, true))) return;
    await Promise.all(containers.map((container) => this.#keepRunning(container, false)));
  }

  /** True if the container ended well, and for good. */
  async #keepRunning(container: Container, isInit: boolean): Promise<boolean> {
    const policy = this.#pod.spec.restartPolicy;
    for (let restarts = 0; !this.#stop.signal.aborted; restarts++) {
      try {
        const { code, output } = await this.#runOnce(container, isInit, restarts);
        if (this.#stop.signal.aborted) break;
        const message = `${container.name} exited with status ${code}${output ? `: ${output}` : ""}`;
        log(this.#subject, message);
        if (code === 0 ? isInit || policy !== "Always" : policy === "Never") {
          const end = { exitCode: code, since: timestamp(), restarts, ...(code === 0 ? {} : { message }) };
          this.#set(container, { is: "terminated", ...end });
          return code === 0;
        }
        this.#set(container, { is: "waiting", reason: "CrashLoopBackOff", message, restarts: restarts + 1 });
      } catch (error) {
        this.#refuse(container, "CreateContainerConfigError", error, restarts);
      }
      await this.#backOff(restarts);
    }
    return false;
  }

  async #runOnce(container: Container, isInit: boolean, restarts: number): Promise<Exit> {
    const { command = [], args = [], readinessProbe, workingDir } = container;
    // With nothing to run, a container that only keeps its pod alive (`pause`) idles.
    const idles = command.length === 0;
    if (idles && (isInit || args.length > 0 || this.#pod.spec.restartPolicy !== "Always"))
      throw new Unsupported(`the image's entrypoint (give ${container.name} a command)`);
    if (readinessProbe && !readinessProbe.exec) throw new Unsupported("a readiness probe over the network");
    const env = environmentOf(this.#pod, container);
    const exited = new AbortController();
    const signal = AbortSignal.any([this.#stop.signal, exited.signal]);
    return withMounts(this.#pod, container, this.#place, async (mounts) => {
      const setting = { env, mounts, hostname: this.#pod.metadata.name, workingDir: workingDir || "/" };
      const run = (argv: string[]): Promise<Exit> =>
        runSandboxed(this.#place.bwrap, { ...setting, argv: argv.map((word) => expand(word, env)) }, signal);
      const running = { is: "running", since: timestamp(), restarts } as const;
      const becomeReady = async (): Promise<void> => {
        do await delay(SETTLE_MS, undefined, { signal });
        while (readinessProbe?.exec && (await run(readinessProbe.exec.command)).code !== 0);
        if (!signal.aborted) this.#set(container, { ...running, ready: true });
      };
      this.#set(container, { ...running, ready: false });
      const readying = isInit ? undefined : becomeReady().catch(() => undefined);
      if (idles && !signal.aborted) await once(signal, "abort");
      const exit = idles ? { code: 0, output: "" } : await run([...command, ...args]);
      exited.abort();
      await readying;
      return exit;
    });
  }

  /** What the stand-in cannot do is a fault of the environment, and says nothing about the pod. */
  #refuse(container: Container, reason: string, error: unknown, restarts: number): void {
    if (error instanceof Unsupported) this.#agent.faults.raise(this.#subject, error.message);
    this.#set(container, { is: "waiting", reason, message: messageOf(error), restarts });
  }

  #set({ name }: Container, state: ContainerState): void {
    this.#states.set(name, state);
    this.#changed();
  }

  /** False if the pod was stopped meanwhile. */
  #backOff(attempt: number): Promise<boolean> {
    return delay(Math.min(250 * 2 ** attempt, 10_000), true, { signal: this.#stop.signal }).catch(() => false);
  }
}
