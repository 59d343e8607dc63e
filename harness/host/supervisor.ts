export interface ProcessSpec {
  /** Unique in the run; names the log. */
  name: string;
  command: string;
  args: string[];
  /** The whole environment: nothing is inherited. */
  env: Record<string, string>;
  /** Lets Linux fire its timers this much later, and so several at once. */
  timerSlackMs?: number;
  /** It is a command and no server, so its end is no death. */
  ends?: boolean;
}

export interface Child {
  readonly name: string;
  readonly pid: number;
  readonly logFile: string;
  /** Settles when the process has ended, with how it ended and the end of its log. Never rejects. */
  readonly ended: Promise<string>;
  stop(): Promise<void>;
}

/** How to remove something that is no process of ours, such as a kind cluster or a container. */
export type Undo = Omit<ProcessSpec, "name" | "ends" | "timerSlackMs"> & { what: string };

/** Owns all that one run makes. Each thing is in the ledger before it exists, and a watchdog reaps from there. */
export interface Supervisor {
  /** A private directory, removed with the rest. */
  readonly workDir: string;
  start(spec: ProcessSpec): Promise<Child>;
  /** Call before making the thing. Undos run in reverse order, and must succeed when it is absent. */
  willMake(undo: Undo): void;
  /** Called when a process ends that nobody stopped. */
  onDeath(listener: (name: string, account: string) => void): void;
  /** The processes that are running. */
  children(): Child[];
  /** The end of each process's log, with the run's secrets removed. */
  logs(): Promise<{ name: string; text: string }[]>;
  /** Keeps a token or key out of `logs` and of `redact`'s result. */
  keepSecret(value: string): void;
  redact(text: string): string;
  /** Removes everything, in reverse order, and gathers every error. */
  reap(): Promise<void>;
  /** Leaves everything running, for `fleetproof clean` to remove. */
  keep(): Promise<void>;
}
