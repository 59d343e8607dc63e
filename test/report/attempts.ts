import { rmSync } from "node:fs";
import { join } from "node:path";
import { readRun } from "../../harness/receipt/read-run.ts";
import { readAttempt } from "../../harness/report/attempt.ts";
import { changeRecordOf } from "../../harness/report/record/change-record.ts";
import { mapStrings } from "../../harness/util/json.ts";
import { committedRun, copyOfRun } from "../support/receipts.ts";

export const HOSTILE =
  '=1+1;@SUM(A1) </title></style><script>document.title="run"</script><img src=x> "\' ]]> &amp; | [a](https://example.invalid) `*b*` $x$ \u001b\u0000\n# c';

/** The real run, with markup and formulas in every text that a scenario or a cluster could supply. */
export function hostileAttempt() {
  const attempt = readAttempt(committedRun());
  const fixed =
    /^(pass|fail|real|stand-in|finished|approval|refusal|publication|delivery|change|drift|repair|sabotage)$/;
  const [receipt, record] = mapStrings([attempt.receipt, attempt.record], (text) => {
    if (fixed.test(text)) return text;
    return text.startsWith("step:") ? `step:${HOSTILE}${text.slice(5)}` : `${HOSTILE}${text}`;
  });
  record.steps[0].statements[0].text.push({ code: HOSTILE }, { code: "<img src=x>" }, { strong: HOSTILE });
  receipt.verdict = "fail";
  receipt.claims[0].verdict = "fail";
  receipt.fleet.clusters[0].labels = { environment: HOSTILE, [HOSTILE]: HOSTILE };
  const cited = new Map([...attempt.cited].map(([seq, entry]) => [seq, { ...entry, note: HOSTILE }]));
  return { ...attempt, file: HOSTILE, receipt, record, cited };
}

/**
 * The real run's last cluster, copied until the fleet has 80, of which `odd-one` fails. For layout only: it would not
 * verify.
 */
export function eightyClusters() {
  const { plan, records, receipt } = readRun(committedRun());
  const model = plan.clusters.at(-1);
  const names = [...Array.from({ length: 77 }, (_, index) => `production-eu-${index + 1}`), "odd-one"];
  const withCopies = (items) =>
    items.flatMap((item) => [
      item,
      ...(item.cluster === model.name ? names : []).map((cluster) => ({
        ...item,
        cluster,
        ...(item.id && { id: item.id.replace(/[^/]+$/, cluster) }),
      })),
    ]);
  receipt.fleet.clusters.push(...names.map((name) => ({ ...receipt.fleet.clusters.at(-1), name })));
  for (const list of ["claims", "matrix", "timeline"]) receipt[list] = withCopies(receipt[list]);
  for (const { clusters } of receipt.changes) if (clusters.includes(model.name)) clusters.push(...names);
  for (const list of [receipt.claims, receipt.matrix])
    list.findLast((one) => one.cluster === "odd-one").verdict = "fail";
  receipt.verdict = "fail";
  return { ...readAttempt(committedRun()), receipt, record: changeRecordOf(receipt, plan, withCopies(records)) };
}

export function runWithoutEvidence() {
  const run = copyOfRun();
  rmSync(join(run.folder, "evidence"), { recursive: true });
  return run;
}
