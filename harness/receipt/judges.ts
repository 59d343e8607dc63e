import { createRequire } from "node:module";
import { join } from "node:path";
import { JUDGE_VERSION } from "../evidence/entries.ts";
import { publicationsOf } from "../plan/step-kinds.ts";
import { messageOf } from "../util/errors.ts";
import { packagePath } from "../util/package-root.ts";
import { quoted } from "../util/words.ts";
import { checkCoherence } from "./coherence.ts";
import { deriveReceipt } from "./derive.ts";
import { RECORDS_FILE } from "./layout.ts";
import type { Evidence } from "./read/evidence.ts";
import type { Receipt } from "./schema.ts";
import { type SecondOpinion, secondOpinion } from "./second-opinion.ts";
import { UnsoundError, unsound } from "./unsound.ts";

/** What every judge exports. Released judges are never edited, so this cannot change. */
export interface Judge {
  checkCoherence: typeof checkCoherence;
  deriveReceipt: typeof deriveReceipt;
}

/** The kinds of step that could have conditions for judge 1. It would pass any other without a look at them. */
const JUDGE_1_CONDITIONS = [
  "apply",
  "patch",
  "delete",
  "make-authority",
  "label",
  "add-cluster",
  "remove-cluster",
  "expect",
];

export interface Judged extends Evidence {
  receipt: Receipt;
  today: SecondOpinion;
}

/** The receipt that the evidence gives, by the judge that its first entry names, and what today's judge says to it. */
export function judgeAgain(evidence: Evidence): Judged {
  const { folder, plan, records, digests } = evidence;
  try {
    const judge = judgeOf(evidence);
    judge.checkCoherence(evidence);
    const receipt = judge.deriveReceipt(plan, records, digests);
    return { ...evidence, receipt, today: secondOpinion(evidence, receipt) };
  } catch (error) {
    // A released judge has its own copy of the class.
    if (error instanceof Error && error.name === "UnsoundError") throw new UnsoundError([error.message]);
    throw unsound(`is malformed, and cannot be judged: ${messageOf(error)}`, { file: folder });
  }
}

export function releasedJudgeFile(version: number): string {
  return packagePath(`harness/judge/released/${version}.mjs`);
}

export function judgeOf({ folder, plan, records: [run] }: Evidence): Judge {
  if (run?.type !== "run" || run.judge === JUDGE_VERSION) return { checkCoherence, deriveReceipt };
  const refusal = (cause: string): UnsoundError =>
    unsound(`was made for judge ${run.judge}, ${cause}`, { file: join(folder, RECORDS_FILE), line: 1 });
  if (run.judge > JUDGE_VERSION) {
    throw refusal(`and this fleetproof has judge ${JUDGE_VERSION}; verify it with fleetproof ${run.version}`);
  }
  // Otherwise a later run could be relabelled, to keep its scenario's digest and lose the claims that it failed.
  const tooNew =
    run.judge === 1 &&
    plan.steps.find((step) => step.mayRecreate || ("conditions" in step && !JUDGE_1_CONDITIONS.includes(step.kind)));
  if (tooNew) throw refusal(`but the step ${quoted(tooNew.name)} has conditions, which need a later judge`);
  const signed =
    run.judge === 1 && plan.steps.find((step) => publicationsOf(step).some(({ approval }) => approval.signed));
  if (signed) throw refusal(`but the step ${quoted(signed.name)} has signed approvals, which need a later judge`);
  return createRequire(import.meta.url)(releasedJudgeFile(run.judge)) as Judge;
}
