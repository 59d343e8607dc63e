import { KINDS_WITH_DATA } from "../../kube/data-holders.ts";
import { counted } from "../../util/words.ts";
import type { Readable } from "../attempt.ts";
import { clusterNames, sharedBy } from "../cluster-names.ts";
import { joined, type Phrase, say } from "../phrase.ts";
import type { StepRecord } from "../record/change-record.ts";
import { type Statement, WEIGHT } from "../record/statement.ts";
import type { Line } from "./line.ts";

/** Page one's steps share this many sentences, though each may have a few. */
const [MAX_STATEMENTS, LEAST_STATEMENTS] = [24, 4];

/** A line for each step that did something, in their order. */
export function stepLines(steps: StepRecord[]): Line[] {
  const most = Math.max(Math.floor(MAX_STATEMENTS / Math.max(steps.length, 3)), LEAST_STATEMENTS);
  return steps.flatMap(({ name, statements }) =>
    statements.length > 0 ? [{ label: name, text: told(statements, most) }] : [],
  );
}

function told(statements: Statement[], most: number): Phrase {
  const sentences = (some: Statement[]): Phrase =>
    joined(
      some.map(({ text }) => say`${text}.`),
      " ",
    );
  const weighty = statements.filter(({ weight }) => weight > WEIGHT.remark);
  const wanted = weighty.length > 0 ? weighty : statements;
  const kept = weightiest(wanted, most, ({ weight }) => weight);
  const rest = kept.length < wanted.length && ` And ${wanted.length - kept.length} more.`;
  return [{ short: say`${sentences(kept)}${rest}`, long: sentences(statements) }];
}

/** As many steps as there is room for. Of equal ones the later stay, since the first only set the scene. */
export function stepsThatFit(steps: StepRecord[], room: number): Line[] {
  const active = steps.filter(({ statements }) => statements.length > 0);
  if (active.length === 0) return [{ label: "Nothing", text: ["No change was recorded."] }];
  if (active.length <= room) return stepLines(active);
  const weightOf = ({ statements }: StepRecord): number => Math.max(...statements.map(({ weight }) => weight));
  const kept = weightiest(active.toReversed(), room - 1, weightOf).toReversed();
  const left = active.filter((step) => !kept.includes(step)).map(({ name }) => name);
  return [
    ...stepLines(kept),
    { label: `${counted(left.length, "step")} not shown`, text: say`${joined(left, ", ", 8)}.` },
  ];
}

function weightiest<Item>(items: Item[], most: number, weightOf: (item: Item) => number): Item[] {
  const kept = new Set(items.toSorted((a, b) => weightOf(b) - weightOf(a)).slice(0, most));
  return items.filter((item) => kept.has(item));
}

/** What may hold data comes first. "None" is said only as far as the evidence reaches. */
export function destroyedLine({ record, receipt, standing }: Readable): Line {
  const holdsData = (object: string): boolean => KINDS_WITH_DATA.some(({ kind }) => object.startsWith(`${kind} `));
  const all = record.steps.flatMap(({ name, destroyed }) => destroyed.map((one) => ({ ...one, step: name })));
  const rank = ({ object, how, isTransient }: (typeof all)[number]): number =>
    (holdsData(object) ? 0 : 2) +
    (how.endsWith("again") ? 0 : 1) +
    (isTransient || how === "created and deleted" ? 4 : 0);
  const found = all
    .toSorted((a, b) => rank(a) - rank(b))
    .map(({ cluster, object, how, step, isTransient }) => ({
      cluster,
      what: say`${object}${isTransient && ", which is not meant to last,"} was ${how} in step ${step}`,
    }));
  const each = sharedBy(found).map(({ what, clusters }) => say`${what}, on ${clusterNames(clusters)}`);
  const isOld = receipt.run.judge === 1;
  const isKnown = standing === "verified" || receipt.changes !== undefined;
  const limits = [
    isOld &&
      isKnown &&
      " This older run recorded only Helm releases, workloads, objects that its scenario names and, in an audit log, Sveltos's own deletions.",
    !isOld &&
      record.blindToLoss.length > 0 &&
      say` The run kept no audit of deletions on ${clusterNames(record.blindToLoss)}, so a volume claim may have gone unseen.`,
    !isOld && isKnown && standing !== "verified" && " Without the evidence, only what Sveltos deployed is known.",
    record.gaps.length > 0 && say` Events were lost on ${clusterNames(record.gaps)}, so there may be more.`,
    record.steps.length > 0 &&
      !["finished", "halted"].includes(receipt.run.outcome) &&
      " The run ended early, so there may be more.",
  ];
  const none = isKnown ? "None was recorded." : "Not known without the evidence.";
  const text = each.length > 0 ? say`${joined(each, "; ", 4)}.` : none;
  return { label: "Deleted or made again", text: joined([text, ...limits.filter((limit) => limit !== false)], "") };
}
