import { isHashed } from "../../kube/secrets.ts";
import { notRealLines } from "../../receipt/not-real-text.ts";
import { markdownText as text } from "../../report/markdown-text.ts";
import { groupBy } from "../../util/group-by.ts";
import { counted, listed } from "../../util/words.ts";
import type { CheckOutcome, ClassOutcome, NotChecked, ObjectChange, Trouble } from "./outcome.ts";
import { fitted, type Section } from "./sections.ts";

/** GitHub takes 65,536 characters. The rest is left for whoever posts it. */
export const COMMENT_LIMIT = 60_000;

const SEALED = /sealed:sha256:\w+/g;
const MAX_VALUE = 200;
const MAX_SENTENCE = 700;

export function commentOf(outcome: CheckOutcome): string {
  const { verdict, summary, classes, warnings, notChecked, unreadFiles, receipts } = outcome;
  const troubles = (title: string, noun: string, all: Trouble[], priority: number): Section => ({
    ...{ opening: [`### ${title}`, ""], noun, priority },
    items: troubleLines(all),
  });
  const [touched, others] = [true, false].map((wanted) => notChecked.filter(({ isTouched }) => isTouched === wanted));
  const sections: Section[] = [
    {
      opening: [`## fleetproof check: ${verdict}`, "", cut(summary, MAX_SENTENCE), ""],
      items: circumstances(outcome),
      noun: "notes",
      priority: 0,
    },
    troubles("Newly failing", "failures", outcome.newlyFailing, 1),
    {
      opening: ["### Touched, and not checked", ""],
      items: (touched ?? []).map(uncheckedLine),
      noun: "unchecked things",
      priority: 1,
    },
    troubles("Undecided", "undecided claims", outcome.undecided, 3),
    {
      opening: ["### Clusters", "", "| Class | Clusters | Profiles | Objects |", "| --- | --- | --- | --- |"],
      ...{ items: classes.map(classRow), noun: "classes", priority: 2 },
    },
    folded("The clusters of each class", classes.map(membersLine), "lists of clusters", 7),
    ...classes.map((one, index) =>
      changeSection(`Class ${index + 1}: ${counted(one.clusters.length, "cluster")}`, one.objects),
    ),
    changeSection("The management cluster", outcome.management),
    {
      opening: ["### Warnings", ""],
      items: warnings.map((one) => `- ${cut(one, MAX_SENTENCE)}`),
      noun: "warnings",
      priority: 2,
    },
    troubles("Already broken at the base", "earlier faults", outcome.alreadyBroken, 4),
    folded("Not checked, and not touched", (others ?? []).map(uncheckedLine), "untouched things", 8),
    folded(
      "Changed, but read by no profile",
      unreadFiles.map((file) => `- ${cut(file)}`),
      "unread files",
      8,
    ),
    { opening: [], items: receipts.map((file) => `- Receipt: ${cut(file)}`), noun: "receipts", priority: 3 },
  ];
  return fitted(sections, COMMENT_LIMIT);
}

function circumstances(outcome: CheckOutcome): string[] {
  const { base, fleet, standIns, substituted, unpinned } = outcome;
  const lines: [string, string | undefined | false][] = [
    ["Base", `${base.ref} (${base.commit.slice(0, 12)})`],
    [
      "Fleet",
      fleet?.from === "selectors" && "none was given, so the clusters are made up from the profiles' selectors",
    ],
    ["Stand-ins", fleet && (standIns.join(", ") || "none")],
    ["Substituted", substituted.join(", ")],
    ...unpinned.map(({ address, digest, resolved }): [string, string] => [
      "Not pinned",
      `${address}, fetched as ${resolved ? `${resolved}, ` : ""}${digest}`,
    ]),
    ...notRealLines(outcome).map(([label, said]): [string, string] => [
      label.charAt(0).toUpperCase() + label.slice(1),
      said,
    ]),
  ];
  return lines.flatMap(([label, said]) => (said ? `- ${label}: ${cut(said, MAX_SENTENCE)}` : []));
}

/** Claims that saw the same are said once. */
function troubleLines(troubles: Trouble[]): string[] {
  return [...groupBy(troubles, ({ observed, class: index }) => `${index} ${observed}`).values()].map((same) => {
    const [{ class: index, observed }] = same as [Trouble];
    const claims = listed(
      same.map(({ claim }) => claim),
      ", ",
      3,
    );
    return `- ${index === undefined ? "" : `Class ${index + 1}: `}${cut(observed, MAX_SENTENCE)} (${cut(claims)})`;
  });
}

function uncheckedLine({ what, file, line, cause }: NotChecked): string {
  const place = file === undefined ? "" : ` (${cut(line === undefined ? file : `${file}:${line}`)})`;
  return `- **${cut(what)}**${place}: ${cut(cause, MAX_SENTENCE)}`;
}

function classRow(
  { clusters, ran, membership, gains, loses, objects, isAffected }: ClassOutcome,
  index: number,
): string {
  const profiles = [
    membership && `${membership} the fleet${membership === "leaves" ? ", and keeps its objects" : ""}`,
    gains.length > 0 && `gains ${cut(listed(gains))}`,
    loses.length > 0 && `loses ${cut(listed(loses))}`,
  ];
  const restarts = objects.filter((one) => one.restarts).length;
  const tally = [...groupBy(objects, ({ change }) => change)].map(([change, { length }]) => `${length} ${change}`);
  const seen = [...tally, ...(restarts > 0 ? [counted(restarts, "restart")] : [])].join(", ") || "no change";
  const unseen = isAffected ? "not run" : "not run: nothing that it reads has changed";
  return `| ${index + 1} | ${clusters.length} | ${profiles.filter(Boolean).join("; ") || "the same"} | ${ran ? seen : unseen} |`;
}

function membersLine({ clusters, ran, inferredBecause }: ClassOutcome, index: number): string {
  const rest = text(
    listed(
      clusters.filter((name) => name !== ran),
      ", ",
      100,
    ),
  );
  if (!ran) return `- Class ${index + 1}, not run: ${rest}`;
  const others = inferredBecause ? `Only inferred, since ${inferredBecause}` : "The same for";
  return `- Class ${index + 1}: ran ${text(ran)}.${clusters.length > 1 ? ` ${others}: ${rest}` : ""}`;
}

/** What is removed or restarted keeps its place when the rest has none. */
function changeSection(title: string, objects: ObjectChange[]): Section {
  const isGrave = ({ change, restarts }: ObjectChange): boolean => restarts === true || change.startsWith("deleted");
  const rows = objects.flatMap((one) =>
    changeRows(one).map((row, index) => ({ row, isGrave: index === 0 && isGrave(one) })),
  );
  return {
    opening: [`### ${title}`, "", "| Object | Change | Old | New |", "| --- | --- | --- | --- |"],
    items: rows.map(({ row }) => row),
    priority: (index) => (rows[index]?.isGrave ? 3 : 5),
    noun: "changes to objects",
  };
}

function changeRows({ object, change, restarts, fields = [], more }: ObjectChange): string[] {
  const row = (...cells: string[]): string => `| ${[cut(object), ...cells].join(" | ")} |`;
  const headline = change.startsWith("deleted") ? `**${change}**` : restarts ? "**restarts**" : change;
  return [
    ...(change === "changed" && !restarts ? [] : [row(headline, "", "")]),
    ...fields.map(({ path, from, to }) => row(cut(path), ...valueCells(from, to))),
    ...(more ? [row(`${more} more fields, in the evidence`, "", "")] : []),
  ];
}

/** A secret's digest would let a reader test guesses. */
function valueCells(...values: unknown[]): string[] {
  const [was = "", now = ""] = values.map((value) => JSON.stringify(value)?.replace(SEALED, "hidden"));
  const start = sharedStart(was, now);
  return [was, now].map((shown, index) => {
    const value = values[index];
    if (value === undefined) return "*unset*";
    if (typeof value === "string" && isHashed(value)) return "*hidden*";
    return cut(start > 0 ? `…${shown.slice(start)}` : shown);
  });
}

/** Where to begin showing two long values, so that their first difference is seen. */
function sharedStart(a: string, b: string): number {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  return same < MAX_VALUE / 2 ? 0 : same - MAX_VALUE / 5;
}

function folded(title: string, items: string[], noun: string, priority: number): Section {
  return { opening: [`<details><summary>${title}</summary>`, ""], items, closing: ["", "</details>"], noun, priority };
}

function cut(said: string, most = MAX_VALUE): string {
  const words = said.replace(SEALED, "hidden");
  return text(words.length > most ? `${words.slice(0, most).replace(/[\ud800-\udbff]$/, "")}…` : words);
}
