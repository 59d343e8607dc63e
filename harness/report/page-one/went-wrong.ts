import type { Receipt, ReceiptClaim } from "../../receipt/schema.ts";
import { groupBy } from "../../util/group-by.ts";
import { counted } from "../../util/words.ts";
import { clusterNames } from "../cluster-names.ts";
import { clipped, joined, type Part, type Phrase, say } from "../phrase.ts";
import { plainClaim } from "../plain-claims.ts";
import { withoutSeals } from "../record/values.ts";
import { doubtOf, type Failure, type Finding, nameOf } from "./failure.ts";
import { type Line, linesOf } from "./line.ts";

const MAX_CHARACTERS = 600;
const MAX_QUOTED = 2;

const ENDINGS: Partial<Record<Receipt["run"]["outcome"], string>> = {
  interrupted: "The run was interrupted",
  error: "The run broke off",
  "cut-short": "The evidence stops before the run's end",
};

/** The first thing that went wrong, its cause, what follows from it, and what was therefore not run. */
export function wentWrong({ run, phases, verdict }: Receipt, { findings, notRun, untested }: Failure): Line[] {
  if (verdict === "pass") return [];
  const [first, ...others] = findings;
  const claim = first?.claims[0];
  const ending = ENDINGS[run.outcome] ?? (!first && run.outcome === "halted" && "The run halted");
  const faults = [...new Set(phases.flatMap(({ faults = [] }) => faults))].map(message);
  const hasFailed = claim?.verdict === "fail";
  const trouble = linesOf([
    ["Ended early", ending && say`${ending}${run.reason ? say`: ${message(run.reason)}` : "."}`],
    ["Unhealthy", faults.length > 0 && say`The test's own components: ${joined(faults, "; ", 2)}`],
  ]);
  const found = linesOf([
    [hasFailed ? "First failure" : "Not proven", first && say`In step ${claim?.step}, ${headline(first)}`, claim?.id],
    [hasFailed ? "Cause" : "Seen", claim && [message(claim.observed)]],
    ["Follows from it", first && first.follows.length > 0 && consequences(first.follows)],
    [
      "Apart from that",
      others.length > 0 &&
        joined(
          others.map((one) => say`In step ${one.claims[0].step}, ${headline(one)}`),
          " ",
          2,
        ),
    ],
  ]);
  return [
    ...(hasFailed ? [...found, ...trouble] : [...trouble, ...found]),
    ...linesOf([
      [
        "Therefore not run",
        notRun.length > 0 && say`${joined(notRun, ", ", 12)}, with ${counted(untested.length, "claim")}.`,
      ],
    ]),
  ];
}

/** Sveltos gives an error in its status and again in its log. Judge 1 had its own words for a timeout. */
function message(text: string): Part {
  const plain = withoutSeals(text).replace("timed out on a healthy rig", "timed out; all components were healthy");
  const ending = / \([^()]*\)$/.exec(plain)?.[0] ?? "";
  const clauses = plain.slice(0, plain.length - ending.length).split("; ");
  const said = clauses.filter((clause, index) => clause.length < 40 || !clauses[index - 1]?.endsWith(clause));
  return clipped(said.join("; ") + ending, MAX_CHARACTERS);
}

function headline({ claims: [first, ...rest] }: Finding): Phrase {
  if (first.verdict === "fail") return say`this did not hold: “${plainClaim(first)}”${elsewhere(rest)}`;
  const [doubt, more] = [doubtOf(first), rest.length > 0 && ` and ${counted(rest.length, "other claim")}`];
  return say`“${plainClaim(first)}”${more} could not be decided${doubt && `: ${withoutSeals(doubt)}`}.`;
}

function elsewhere(claims: ReceiptClaim[]): Phrase {
  const clusters = claims.flatMap(({ cluster }) => cluster ?? []).sort();
  return clusters.length > 0 ? say` Nor did it on ${clusterNames(clusters)}.` : [];
}

function consequences(claims: ReceiptClaim[]): Phrase {
  const groups = [...groupBy(claims, nameOf).values()];
  const each = groups.flatMap(([first, ...rest]) =>
    first
      ? [say`“${plainClaim(first)}”${rest.length > 0 && ` (and on ${counted(rest.length, "other cluster")})`}`]
      : [],
  );
  const unquoted = groups.slice(MAX_QUOTED).flat().length;
  const short = say`${joined(each.slice(0, MAX_QUOTED), " ")}${unquoted > 0 && ` and ${unquoted} more`}`;
  return say`${counted(claims.length, "claim")} did not pass either: ${{ short, long: joined(each, " ") }}`;
}
