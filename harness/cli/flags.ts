import { traitsOf } from "../plan/fleet.ts";
import type { ManyOptions } from "../runner/run-many.ts";
import type { PlanOptions } from "../scenario/make-plan.ts";
import { InputError } from "../util/errors.ts";
import { pairsOf } from "../util/pairs.ts";

/** The flags that are a run's options just as they are. */
type AsGiven = Pick<
  ManyOptions,
  "provider" | "kubeconfig" | "yes" | "out" | "sign" | "registry" | "jobs" | "nodeImage" | "locked"
>;

/** As the command line gives them. */
export interface RunFlags extends PlanOptions, AsGiven {
  component?: string[];
  context?: string[];
  source?: string[];
  image?: string[];
  imageMirror?: string[];
  keep?: boolean;
  keepOnFailure?: boolean;
  json?: boolean;
}

export function runOptionsOf(flags: RunFlags): ManyOptions {
  if (flags.out === "") throw new InputError("--out needs a directory");
  if ((flags.context || flags.kubeconfig !== undefined) && !traitsOf(flags.provider)?.usesExistingClusters) {
    throw new InputError("--context and --kubeconfig are for existing clusters; add --provider kubeconfig");
  }
  return {
    ...flags,
    keep: flags.keep || (flags.keepOnFailure && "on-failure"),
    components: pairsOf("--component", "NAME=PATH", flags.component),
    contexts: pairsOf("--context", "CLUSTER=CONTEXT", flags.context),
    images: pairsOf("--image", "FROM=TO", flags.image),
    imageMirrors: pairsOf("--image-mirror", "HOST=URL", flags.imageMirror),
    sources: pairsOf("--source", "NAME=PATH", flags.source),
  };
}
