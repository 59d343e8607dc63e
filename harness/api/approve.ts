import { mkdirSync } from "node:fs";
import { join } from "node:path";
import writeAtomically from "write-file-atomic";
import { suggest } from "../files/suggest.ts";
import { signApproval } from "../plan/approval-statement.ts";
import { effectsOf } from "../plan/effects.ts";
import { objectionsTo } from "../plan/objections.ts";
import { revisionOf } from "../plan/plan.ts";
import { type Approval, publicationsOf } from "../plan/step-kinds.ts";
import { approvalsDirectory, holdsSecret } from "../scenario/approval-files.ts";
import type { Planned } from "../scenario/make-plan.ts";
import { envelopeText } from "../signing/dsse.ts";
import { readPrivateKey } from "../signing/private-key.ts";
import { encodePublicKey, fingerprintOf } from "../signing/public-key.ts";
import { name } from "../steps/fields/common.ts";
import { InputError, messageOf } from "../util/errors.ts";
import { listed, quoted } from "../util/words.ts";
import { reviewOf } from "./review.ts";
import type { ApproveOptions, DryRunResult } from "./types.ts";

export type ApproveRequest = Omit<ApproveOptions, "key"> & { key?: string };

/** Signs nothing unless every revision of the step can be approved. An approver's new file replaces their old one. */
export function approveStep({ plan, secrets }: Planned, file: string, options: ApproveRequest): DryRunResult {
  const refuse = (cause: string): never => {
    throw new InputError(cause, { file });
  };
  const approvable = plan.steps.filter((step) => publicationsOf(step).length > 0);
  const names = approvable.map((step) => step.name);
  const step =
    approvable.find((one) => one.name === options.step) ??
    refuse(
      `no step ${quoted(options.step)} publishes a revision${suggest(options.step, names) || `; these do: ${listed(names)}`}`,
    );
  const publications = publicationsOf(step);
  for (const publication of publications) {
    const objections = objectionsTo(revisionOf(plan, publication.revision), publication);
    if (objections.length > 0) refuse(`${publication.revision} cannot be approved: ${objections.join("; ")}`);
  }

  const approval = publications[0]?.approval ?? {};
  const changed = effectsOf(plan, step).flatMap(({ cluster, change }) => (change === "none" ? [] : cluster));
  const key = options.key === undefined ? undefined : readPrivateKey(options.key);
  const by = key && approverOf(approval, encodePublicKey(key), options);
  const reason = (options.reason ?? approval.reason)?.trim() || undefined;
  if (reason && holdsSecret(reason, plan, secrets))
    refuse("the reason holds a secret value, and would go into the evidence");
  const shown = {
    ...{ step: step.name, by, reason, key: key && fingerprintOf(key), required: approval.signed !== undefined },
    clusters: [...new Set(changed)],
    revisions: publications.map((publication) => reviewOf(plan, publication)),
  };
  if (options.dryRun) return { ...shown, files: [] };
  if (!key || !by) return refuse("an approval needs a key; give --key, or --dry-run to see the change");
  if (!reason) return refuse("an approval needs a reason; give --reason");

  const directory = approvalsDirectory(file, plan, step.name);
  const files = publications.map((publication) => {
    const revision = revisionOf(plan, publication.revision);
    const text = envelopeText(signApproval(plan, revision, { by, reason }, key));
    return write(directory, `${revision.record}.${by}.dsse.json`, text);
  });
  return { ...shown, files };
}

function approverOf(
  { by: declared, signed }: Approval,
  publicKey: string,
  { by, key = "", step }: ApproveRequest,
): string {
  if (!signed) {
    const given = name.safeParse(by ?? declared).data;
    if (given) return given;
    throw new InputError(
      `${quoted(by ?? declared)} cannot name a key; give --by, in lower-case letters, digits and hyphens`,
    );
  }
  const holder = signed.approvers.find((approver) => approver.publicKey === publicKey)?.name;
  const names = listed(signed.approvers.map((approver) => approver.name));
  if (!holder) throw new InputError(`is not the key of an approver of step ${step}: ${names}`, { file: key });
  if (by !== undefined && by !== holder)
    throw new InputError(`is the key of ${holder}, not of ${quoted(by)}`, { file: key });
  return holder;
}

function write(directory: string, fileName: string, text: string): string {
  const file = join(directory, fileName);
  try {
    mkdirSync(directory, { recursive: true });
    writeAtomically.sync(file, text);
  } catch (error) {
    throw new InputError(`it cannot be written: ${messageOf(error)}`, { file });
  }
  return file;
}
