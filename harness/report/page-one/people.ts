import { groupBy } from "../../util/group-by.ts";
import type { Readable } from "../attempt.ts";
import { clipped, code, joined, type Phrase, say, strong } from "../phrase.ts";
import { plainRevisions } from "../plain-claims.ts";
import type { ChangeRecord } from "../record/change-record.ts";
import { duration, moment } from "../words.ts";
import { type Line, linesOf } from "./line.ts";

type SignOffs = ChangeRecord["signOffs"];

export function whoAndWhen({
  receipt: { run, records },
  record: { signOffs, unapproved },
  standing,
}: Readable): Line[] {
  const isVerified = standing === "verified";
  const commit = run.commit && say`${code(run.commit)}${run.uncommittedChanges && ", with uncommitted changes"}`;
  const again = run.reproduces && ` It reproduces run ${run.reproduces}.`;
  const waived = records.flatMap(({ name: record, revisions }) =>
    revisions.flatMap(({ name, checks, approvals }) =>
      checks
        .filter(({ result }) => result === "waived" && approvals.length > 0)
        .map((check) => say`${code(check.name)}, for ${plainRevisions(`${record}/${name}`)}`),
    ),
  );
  return linesOf([
    ["Proposed by", isVerified ? proposers(signOffs) : "Not known without the evidence."],
    ["Approved by", approvers(signOffs, isVerified)],
    ["Outside any approval", unapproved.length > 0 && say`${outside(unapproved)}.`],
    ["Checks waived", waived.length > 0 && say`${joined(waived, "; ", 3)}.`],
    ["Commit", commit ?? "None was recorded."],
    [
      "Ran",
      say`${moment(run.startedAt)}, for ${duration(run.durationMs)}, under the account ${code(run.user)}.${again}`,
    ],
  ]);
}

/** A sync comes first, and with its acts, since its step is also named as approved. */
function outside(unapproved: ChangeRecord["unapproved"]): Phrase {
  const each = unapproved
    .toSorted((a, b) => Number(b.seemsApproved) - Number(a.seemsApproved))
    .map(({ step, acts, seemsApproved }) => {
      const long = say` (${joined(acts, "; ", 3)})`;
      return say`${step}${seemsApproved ? long : { short: [], long }}`;
    });
  return joined(each, ", ", 8);
}

function stepsOf(signOffs: { step: string }[]): Phrase {
  return joined([...new Set(signOffs.map(({ step }) => step))], ", ", 4);
}

function proposers(signOffs: SignOffs): Phrase {
  const named = signOffs.filter(({ proposedBy }) => proposedBy !== undefined);
  if (named.length === 0) return ["Nobody is named."];
  const each = [...groupBy(named, ({ proposedBy }) => proposedBy)].map(([by, own]) => say`${by} (${stepsOf(own)})`);
  return say`${joined(each, "; ", 4)}. ${strong("Declared only")}, not signed.`;
}

function approvers(signOffs: SignOffs, isVerified: boolean): Phrase {
  if (signOffs.length === 0) return ["Nobody: no step that ran had a profile approved."];
  const list = (signed: boolean): Phrase => {
    const all = signOffs
      .filter((one) => one.signed === signed)
      .flatMap(({ step, approvers }) => approvers.map((one) => ({ ...one, step })));
    const each = [...groupBy(all, ({ by, key }) => JSON.stringify([by, key])).values()].map((own) => {
      const { by, key } = own[0] ?? {};
      const reasons = [...groupBy(own, ({ reason }) => reason)].map(
        ([reason, steps]) => say`${stepsOf(steps)}${reason && say`: “${clipped(reason, 80)}”`}`,
      );
      const withKey = key && say`, with key ${clipped(key, 19, code)}`;
      return say`${by}${withKey} (${{ short: stepsOf(own), long: joined(reasons, "; ") }})`;
    });
    return joined(each, "; ", 6);
  };
  const [signed, declared] = [list(true), list(false)];
  const lacking = signOffs.filter((one) => one.approvers.length === 0);
  const declaration = isVerified
    ? say`${strong("Declared only")}: the scenario gives these names, and they have not signed.`
    : say`${strong("Not checked")}: these names are only what the receipt says.`;
  return joined(
    [
      signed.length > 0 && say`${signed}. ${strong("Signed")}, with keys that the scenario names.`,
      declared.length > 0 && say`${declared}. ${declaration}`,
      lacking.length > 0 && say`${strong("Not approved")}: ${stepsOf(lacking)}.`,
    ].filter((one) => one !== false),
    " ",
  );
}
