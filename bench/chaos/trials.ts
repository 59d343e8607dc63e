import { createHash } from "node:crypto";
import { join } from "node:path";
import pLimit from "p-limit";
import { fleetproof } from "../command.ts";
import { printTable, seconds } from "../figures.ts";
import { MAIN_PROOF, MUST_FAIL, type Subject } from "./subjects.ts";
import { type Fault, runTrial } from "./trial.ts";

const AT_ONCE = 6;
const PARTS = [
  "etcd",
  "kube-apiserver",
  "kube-controller-manager",
  "registry",
  "addon-controller",
  "stand-ins",
  "harness",
];
/** In seconds: shorter than a quiet window, longer than one, and long enough to end the run. */
const STALLS = [
  [2, 12],
  [12, 27],
  [35, 50],
] as const;

/** Each part is killed once and stalled three times, in a scenario that must pass and in one that must fail. */
export async function runTrials(seed: string, earlier: string, out: string): Promise<void> {
  const harms = [
    ...PARTS.flatMap((part) => [undefined, ...STALLS].map((stall) => ({ part, stall }))),
    ...[1, 2].map(() => ({ part: "disk", stall: undefined })),
  ];
  const faults = harms.flatMap(({ part, stall }, index) =>
    [MAIN_PROOF, MUST_FAIL[(index + (index >> 2)) % 2] as Subject].map((subject) =>
      drawFault(`${seed}/${index}/${subject.name}`, subject, part, stall),
    ),
  );
  const inTurn = pLimit(AT_ONCE);
  const results = await Promise.all(
    faults.map(async (fault, index) => {
      const trial = { ...fault, earlier, folder: join(out, `trial-${index}-`), start: fleetproof };
      return { ...fault, ...(await inTurn(runTrial, trial)) };
    }),
  );
  const rows = results.map(({ subject, part, stallMs, moment, ending, ms, problems }) => [
    subject.name,
    `${part} ${stallMs === undefined ? "ended" : `stopped for ${seconds(stallMs)}`}, ${moment}`,
    ending,
    seconds(ms),
    problems.join("; ") || "none",
  ]);
  const head = ["Scenario", "Fault", "Ending", "All gone after", "Problems"];
  printTable(`${faults.length} faults, seed ${seed}`, head, rows);
  if (results.some(({ problems }) => problems.length > 0)) throw new Error("Some trials had problems");
}

function drawFault(seed: string, subject: Subject, part: string, stall?: readonly [number, number]): Fault {
  const random = createHash("sha256").update(seed).digest();
  const draw = (index: number): number => random.readUInt16BE(2 * index) / 0x10000;
  const cluster = draw(0) < 0.5 ? "management" : subject.cluster;
  return {
    subject,
    part: part.startsWith("kube-") ? `${part}-${cluster}` : part,
    stallMs: stall && 1000 * (stall[0] + draw(1) * (stall[1] - stall[0])),
    stage: Math.floor(draw(2) * subject.stages.length),
    share: draw(3),
  };
}
