import { stringify } from "yaml";
import { approveStep } from "../api/approve.ts";
import type { ApproveOptions, ApproveResult, RevisionReview } from "../api/types.ts";
import { isHashed } from "../kube/secrets.ts";
import { loadPlan } from "../runner/load.ts";
import type { Json } from "../util/json.ts";
import { printableLines, shown } from "../util/words.ts";
import { print, tell } from "./print.ts";
import { STATUS } from "./status.ts";

export async function approveCommand(file: string, flags: ApproveOptions & { json?: boolean }): Promise<number> {
  const result = approveStep(await loadPlan(file, flags), file, flags);
  print(flags, result, textOf);
  if (!result.required)
    tell(
      `warning: step ${result.step} only declares its approver, so a run will not read this; give it \`approval.signed\``,
    );
  return STATUS.pass;
}

function textOf({ step, by, reason, key, clusters, revisions, files }: ApproveResult): string {
  return printableLines([
    `Step ${step} changes ${clusters.join(", ") || "no cluster"}.`,
    ...revisions.flatMap(reviewLines),
    "",
    files.length > 0 ? `Approved by ${by}: ${reason}` : `Nothing was signed. ${by} would approve: ${reason}`,
    ...row("key", [key]),
    ...row("wrote", files),
  ]);
}

function reviewLines(review: RevisionReview): string[] {
  const { id, digest, proposedBy, replaces, returnsTo, promotedFrom, changes, changedFiles, objects = [] } = review;
  return [
    "",
    id,
    ...row("digest", [digest]),
    ...row("proposed by", proposedBy ? [`${proposedBy} (declared)`] : []),
    ...row("replaces", [replaces ?? "nothing: it is the record's first revision"]),
    ...row("returns to", returnsTo ? [returnsTo] : []),
    ...row("promotes", promotedFrom ? [promotedFrom] : []),
    ...row("changes", changes.flatMap(changeLines)),
    ...row("files", changedFiles),
    ...row(
      "objects",
      objects.flatMap((object) => ["---", ...stringify(object, { lineWidth: 0 }).trimEnd().split("\n")]),
    ),
    ...row(
      "charts",
      Object.entries(review.charts).map(([chart, content]) => `${chart} ${content}`),
    ),
    ...row("WAIVED", review.waived),
  ];
}

function changeLines({ path, from, to }: RevisionReview["changes"][number]): string[] {
  if (![from, to].some((value) => typeof value === "string" && value.includes("\n")))
    return [`${path}: ${valueText(from)} → ${valueText(to)}`];
  // Of a long text, the lines from the first that differs to the last.
  const [old, next] = [linesOf(from), linesOf(to)];
  const start = sharedStart(old, next);
  const end = sharedStart(old.slice(start).reverse(), next.slice(start).reverse());
  const marked = (mark: string, lines: string[]): string[] =>
    lines.slice(start, lines.length - end).map((line) => `  ${mark} ${line}`);
  return [`${path}, from line ${start + 1}:`, ...marked("-", old), ...marked("+", next)];
}

function valueText(value: Json | undefined): string {
  return typeof value === "string" && isHashed(value) ? "(sealed)" : shown(value);
}

function linesOf(value: Json | undefined): string[] {
  if (value === undefined) return [];
  return typeof value === "string" && !isHashed(value) ? value.split("\n") : [valueText(value)];
}

function sharedStart(one: string[], other: string[]): number {
  const first = one.findIndex((line, index) => line !== other[index]);
  return first < 0 ? one.length : first;
}

function row(label: string, lines: string[]): string[] {
  return lines.map((line, index) => `  ${(index === 0 ? label : "").padEnd(13)}${line}`);
}
