import { availableParallelism } from "node:os";
import { freeMemory } from "../host/free-memory.ts";
import { PROVIDER_TRAITS } from "../plan/fleet.ts";
import { loadProvider } from "../providers/load.ts";
import { refuseUnusedOverrides } from "../sources/overrides.ts";
import { sourcesOf } from "../sources/requests.ts";
import { InputError } from "../util/errors.ts";
import { needsOf } from "./needs.ts";
import type { RunEvent, RunOptions, RunResult } from "./options.ts";
import { preflight } from "./preflight.ts";
import { runJob } from "./run.ts";
import type { Job } from "./types.ts";

export type JobResult = { job: Job } & ({ result: RunResult } | { error: unknown });

export interface ManyOptions extends Omit<RunOptions, "onEvent"> {
  /** The most runs at once. By default as many as memory holds, up to six for each core. */
  jobs?: number;
  onEvent?(job: Job, event: RunEvent): void;
  onResult?(ended: JobResult): void;
}

/** Of the free memory, the share that fleets may fill. */
export const MEMORY_SHARE = 0.85;

/**
 * Runs jobs side by side, the longest first. A run mostly waits, but its start is all computing, so few start at once.
 * A job that is refused does not stop the others. Results are in the order given; those never begun are left out.
 */
export async function runMany(jobs: Job[], options: ManyOptions): Promise<JobResult[]> {
  const provider = await loadProvider(options.provider);
  const namesImages = options.nodeImage ?? Object.keys({ ...options.images, ...options.imageMirrors })[0];
  if (namesImages !== undefined && !PROVIDER_TRAITS[provider.name].usesContainerEngine)
    throw new InputError(
      `--node-image, --image and --image-mirror do nothing on the ${provider.name} provider; add --provider kind`,
    );
  refuseUnusedOverrides(
    jobs.flatMap(({ plan }) => [...sourcesOf(plan, provider.name), ...provider.sources(needsOf(plan))]),
    options.sources ?? {},
  );
  const results = new Map<Job, JobResult>();
  const finish = (ended: JobResult): void => {
    results.set(ended.job, ended);
    options.onResult?.(ended);
  };
  const queue = jobs.filter((job) => {
    try {
      preflight(job, provider, { ...options, onEvent: undefined });
      return true;
    } catch (error) {
      finish({ job, error });
      return false;
    }
  });
  queue.sort((a, b) => b.plan.steps.length - a.plan.steps.length);

  const cores = availableParallelism();
  const maxRuns = PROVIDER_TRAITS[provider.name].maxRuns(options.jobs, cores);
  const memoryOf = ({ plan }: Job): number => provider.memoryEstimate(needsOf(plan));
  const running = new Map<Job, "starting" | "started">();
  let room = freeMemory() * MEMORY_SHARE;
  let wake = (): void => undefined;

  const launch = async (job: Job): Promise<void> => {
    running.set(job, "starting");
    room -= memoryOf(job);
    const onEvent = (event: RunEvent): void => {
      if (event.type === "started") {
        running.set(job, "started");
        wake();
      }
      options.onEvent?.(job, event);
    };
    const ended = await runJob(job, { ...options, onEvent }).then(
      (result): JobResult => ({ job, result }),
      (error: unknown): JobResult => ({ job, error }),
    );
    running.delete(job);
    if (!("result" in ended && ended.result.kept)) room += memoryOf(job);
    finish(ended);
    wake();
  };

  while (running.size > 0 || (queue.length > 0 && !options.signal?.aborted)) {
    const starting = [...running.values()].filter((state) => state === "starting").length;
    const mayStart = !options.signal?.aborted && running.size < maxRuns && starting < cores;
    const next = mayStart ? queue.findIndex((job) => running.size === 0 || memoryOf(job) <= room) : -1;
    if (next >= 0) void launch(queue.splice(next, 1)[0] as Job);
    else
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
  }
  return jobs.flatMap((job) => results.get(job) ?? []);
}
