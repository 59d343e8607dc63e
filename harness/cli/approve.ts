import { stringify } from "yaml";
import { type ApproveRequest, approveStep } from "../api/approve.ts";
import type { DryRunResult, RevisionReview } from "../api/types.ts";
import { isHashed } from "../kube/secrets.ts";
import { loadPlan } from "../runner/load.ts";
import type { Json } from "../util/json.ts";
import { hunksOf } from "../util/line-diff.ts";
import { printableLines, shown } from "../util/words.ts";
import { print, tell } from "./print.ts";
import { STATUS } from "./status.ts";

export async function approveCommand(file: string, flags: ApproveRequest & { json?: boolean }): Promise<number> {
  const result = approveStep(await loadPlan(file, flags), file, flags);
  print(flags, result, textOf);
  if (!result.required)
    tell(
      `warning: step ${result.step} only declares its approver, so a run will not read this; give it \`approval.signed\``,
    );
  return STATUS.pass;
}

function textOf({ step, by, reason, key, clusters, revisions, files }: DryRunResult): string {
  return printableLines([
    `Step ${step} changes ${clusters.join(", ") || "no cluster"}.`,
    ...revisions.flatMap(reviewLines),
    "",
    files.length > 0
      ? `Approved by ${by}: ${reason}`
      : `Nothing was signed.${by ? ` ${by} would approve${reason ? `: ${reason}` : "."}` : ""}`,
    ...row("key", key ? [key] : []),
    ...row("wrote", files),
  ]);
}

function reviewLines(review: RevisionReview): string[] {
  const { id, digest, proposedBy, replaces, returnsTo, promotedFrom, changes, fileChanges, objects = [] } = review;
  return [
    "",
    id,
    ...row("digest", [digest]),
    ...row("proposed by", proposedBy ? [`${proposedBy} (declared)`] : []),
    ...row("replaces", [replaces ?? "nothing: it is the record's first revision"]),
    ...row("returns to", returnsTo ? [returnsTo] : []),
    ...row("promotes", promotedFrom ? [promotedFrom] : []),
    ...row("changes", changes.flatMap(changeLines)),
    ...row("files", fileChanges.flatMap(fileLines)),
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
  const hunks = hunkLines(path, from, to);
  return hunks.length > 0 ? hunks : [`${path}: ${valueText(from)} → ${valueText(to)}`];
}

function fileLines({ path, from, to }: RevisionReview["fileChanges"][number]): string[] {
  if (from === undefined) return [`${path}, added:`, ...marked("+", linesOf(to))];
  if (to === undefined) return [`${path}, removed:`, ...marked("-", linesOf(from))];
  return hunkLines(path, from, to);
}

function hunkLines(path: string, from: Json | undefined, to: Json | undefined): string[] {
  return hunksOf(linesOf(from), linesOf(to)).flatMap(({ line, removed, added }) => [
    `${path}, from line ${line}:`,
    ...marked("-", removed),
    ...marked("+", added),
  ]);
}

function marked(mark: string, lines: string[]): string[] {
  return lines.map((line) => `  ${mark} ${isHashed(line) ? valueText(line) : line}`);
}

function valueText(value: Json | undefined): string {
  return typeof value === "string" && isHashed(value) ? "(sealed)" : shown(value);
}

function linesOf(value: Json | undefined): string[] {
  if (value === undefined) return [];
  return typeof value === "string" ? value.split("\n") : [valueText(value)];
}

function row(label: string, lines: string[]): string[] {
  return lines.map((line, index) => `  ${(index === 0 ? label : "").padEnd(13)}${line}`);
}
