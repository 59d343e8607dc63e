import type { Provisioning } from "../host/programs/program.ts";
import type { JobResult, ManyOptions } from "../runner/run-many.ts";
import type { Job } from "../runner/types.ts";
import type { VersionName } from "../sveltos/versions.ts";

export interface CheckOptions extends Provisioning {
  paths: string[];
  base: string;
  fleet?: string | undefined;
  allowRemoval: string[];
  placeholders: string[];
  /** Each is one node's labels, as `KEY=VALUE,…`. */
  nodeLabels?: string[] | undefined;
  sveltosVersion?: VersionName | undefined;
  locked: boolean;
  /** For each step. */
  timeout: string;
  writeScenario?: string | undefined;
  run: ManyOptions;
  runJobs(jobs: Job[], options: ManyOptions): Promise<JobResult[]>;
}
