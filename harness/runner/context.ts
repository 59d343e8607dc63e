import type { Supervisor } from "../host/supervisor.ts";
import type { Provider } from "../providers/provider.ts";
import type { Journal } from "../recorder/journal.ts";
import type { FetchedSource } from "../sources/fetched.ts";
import type { Job, RunEvent, RunOptions } from "./types.ts";

/** One run, once it has a directory and a supervisor. */
export interface RunContext {
  id: string;
  job: Job;
  options: RunOptions;
  provider: Provider;
  sources: FetchedSource[];
  journal: Journal;
  supervisor: Supervisor;
  signal: AbortSignal;
  abort(reason: unknown): void;
  redact(text: string): string;
  tell(event: RunEvent): void;
}
