import { rmSync } from "node:fs";
import { join } from "node:path";
import { readAttempt } from "../../harness/report/attempt.ts";
import { mapStrings } from "../../harness/util/json.ts";
import { committedRun, copyOfRun } from "../support/receipts.ts";

export const HOSTILE =
  '=1+1;@SUM(A1) </title></style><script>document.title="run"</script><img src=x> "\' ]]> &amp; | [a](https://example.invalid) `*b*` $x$ \u001b\u0000\n# c';

/** The real run, with markup and formulas in every text that a scenario or a cluster could supply. */
export function hostileAttempt() {
  const attempt = readAttempt(committedRun());
  const fixed =
    /^(pass|fail|real|stand-in|finished|approval|refusal|publication|delivery|change|drift|repair|sabotage)$/;
  const receipt = mapStrings(attempt.receipt, (text) => {
    if (fixed.test(text)) return text;
    return text.startsWith("step:") ? `step:${HOSTILE}${text.slice(5)}` : `${HOSTILE}${text}`;
  });
  receipt.verdict = "fail";
  receipt.claims[0].verdict = "fail";
  receipt.fleet.clusters[0].labels = { environment: HOSTILE, [HOSTILE]: HOSTILE };
  const cited = new Map([...attempt.cited].map(([seq, record]) => [seq, { ...record, note: HOSTILE }]));
  return { ...attempt, file: HOSTILE, receipt, cited };
}

/** The real run's last cluster, copied until the fleet has 50. For layout only: it would not verify. */
export function fiftyClusters() {
  const attempt = readAttempt(committedRun());
  const { fleet, claims, matrix, timeline } = attempt.receipt;
  const model = fleet.clusters.at(-1);
  for (let number = fleet.clusters.length; number < 50; number++) {
    const cluster = `production-eu-${number}`;
    const copies = (items) => items.filter((item) => item.cluster === model.name).map((item) => ({ ...item, cluster }));
    fleet.clusters.push({ ...model, name: cluster });
    claims.push(...copies(claims).map((claim) => ({ ...claim, id: claim.id.replace(/[^/]+$/, cluster) })));
    matrix.push(...copies(matrix));
    timeline.push(...copies(timeline));
  }
  return attempt;
}

export function runWithoutEvidence() {
  const run = copyOfRun();
  rmSync(join(run.folder, "evidence"), { recursive: true });
  return run;
}
