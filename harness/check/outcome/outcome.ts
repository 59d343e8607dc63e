import type { Verdict } from "../../claims/claim.ts";
import type { NotReal, StepChanges } from "../../receipt/schema.ts";

export type ObjectChange = StepChanges["objects"][number] & {
  /** Its pods are replaced. */
  restarts?: true;
};

export interface ClassOutcome {
  /** Each as `namespace/name`. */
  clusters: string[];
  /** The one that stood for them. Absent if none was run. */
  ran?: string | undefined;
  /** Why the others may yet differ from it. */
  inferredBecause?: string | undefined;
  /** Whether the change alters what its profiles give it. */
  isAffected: boolean;
  membership?: "joins" | "leaves" | undefined;
  gains: string[];
  loses: string[];
  keeps: string[];
  objects: ObjectChange[];
}

/** A claim that did not pass, or a profile that did not work at the base. */
export interface Trouble {
  claim: string;
  /** Its index among the classes. */
  class?: number | undefined;
  expected: string;
  observed: string;
}

export interface NotChecked {
  what: string;
  file?: string | undefined;
  line?: number | undefined;
  cause: string;
  isTouched: boolean;
}

/** What `check --json` prints. */
export interface CheckOutcome extends NotReal {
  verdict: Verdict;
  summary: string;
  base: { ref: string; commit: string };
  /** Absent if the change touches nothing that Sveltos reads. */
  fleet?: { from: "repository" | "file" | "selectors"; clusters: number; ofClusterApi: number };
  standIns: string[];
  placeholders: string[];
  /** The copies of `--source`. */
  substituted: string[];
  /** What was fetched with no pin. */
  unpinned: { address: string; digest: string; resolved?: string | undefined }[];
  classes: ClassOutcome[];
  /** What profiles deploy to the management cluster. */
  management: ObjectChange[];
  newlyFailing: Trouble[];
  undecided: Trouble[];
  alreadyBroken: Trouble[];
  warnings: string[];
  notChecked: NotChecked[];
  /** Changed files that hold Kubernetes objects, none of which a profile reads. */
  unreadFiles: string[];
  receipts: string[];
}

export function untouchedOutcome(base: CheckOutcome["base"]): CheckOutcome {
  return {
    ...{ verdict: "pass", summary: "The change touches nothing that Sveltos reads. No fleet was started.", base },
    ...{ standIns: [], placeholders: [], substituted: [], unpinned: [], classes: [], management: [] },
    ...{
      newlyFailing: [],
      undecided: [],
      alreadyBroken: [],
      warnings: [],
      notChecked: [],
      unreadFiles: [],
      receipts: [],
    },
  };
}
