import { traitsOf } from "../../plan/fleet.ts";
import { notRealLines } from "../../receipt/not-real-text.ts";
import type { Receipt } from "../../receipt/schema.ts";
import { groupBy } from "../../util/group-by.ts";
import { counted } from "../../util/words.ts";
import type { Readable } from "../attempt.ts";
import { clusterRanges } from "../cluster-names.ts";
import { joined, type Phrase, say, strong } from "../phrase.ts";
import { capitalised, evidenceNote, judgedAgain, unlockedSources } from "../words.ts";
import { type Line, linesOf } from "./line.ts";

/** The first sentences: how it came out, and whether any cluster that matters took part. */
export function leadOf(attempt: Readable): Phrase {
  return say`${whereItRan(attempt)} ${tally(attempt.receipt)}`;
}

function whereItRan({ receipt: { run, fleet }, record }: Readable): Phrase {
  const names = fleet.clusters.map(({ name }) => name);
  if (!traitsOf(run.provider)?.usesExistingClusters)
    return say`${strong("This was a rehearsal")} on ${counted(names.length, "disposable cluster")}, made for this run. No production or other existing cluster took part, whatever the names below.`;
  const known = new Map(record.registrations.map(({ cluster, as }) => [cluster, as]));
  const placeOf = (name: string): string => {
    const as = known.get(name);
    if (!as) return "";
    return as.endsWith(`/${name}`) ? ` (registered in namespace ${as.split("/")[0]})` : ` (registered as ${as})`;
  };
  const each = [...groupBy(names, placeOf)].map(([place, group]) => clusterRanges(group).join(", ") + place);
  const how = record.steps.length > 0 ? "This ran on existing clusters" : "This was meant for existing clusters";
  return say`${strong(how)}, not disposable ones: ${joined(each, "; ")}, and the management cluster that runs their Sveltos.`;
}

function tally({ claims }: Receipt): string {
  const count = (verdict: string): number => claims.filter((claim) => claim.verdict === verdict).length;
  const [passed, failed, open] = [count("pass"), count("fail"), count("inconclusive")];
  const rest = [failed > 0 && `, ${failed} failed`, open > 0 && `, ${open} could not be decided`].filter(Boolean);
  return `${passed} of ${counted(claims.length, "claim")} passed${rest.join("")}.`;
}

/** All that qualifies the verdict. */
export function caveatLines(attempt: Readable): Line[] {
  const { receipt } = attempt;
  const { sabotage, standIns, components } = receipt;
  const each = standIns.map((name) => {
    const note = components.find((one) => one.name === name && one.kind === "stand-in")?.note;
    return note ? `${name} (${note})` : name;
  });
  const notReal = [...notRealLines(receipt), ["unlocked sources", unlockedSources(receipt)] as const].filter(
    ([, text]) => text,
  );
  return linesOf([
    ["Judged again", judgedAgain(attempt)],
    ["Sabotage", sabotage && `A fault was put in on purpose. ${sabotage.name}: ${sabotage.does}`],
    ["Stood in", each.length > 0 ? `${each.join(", ")}.` : "No component was played by a stand-in."],
    ["Also not real", notReal.map(([label, text]) => `${capitalised(label)}: ${text}.`).join(" ")],
    ["Evidence", evidenceNote(attempt)],
  ]);
}
