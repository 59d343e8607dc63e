import { readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { packagePath } from "../harness/util/package-root.ts";
import { printTable, spread } from "./figures.ts";
import { withFleet } from "./fleet.ts";
import type { TimedRun } from "./phases.ts";

const STEPS = ["pilot", "widen", "drift"];

type Span = { name: string; startTime: string; endTime: string };

/** Sets Chainsaw's own report of its steps beside ours, so that neither side's start-up counts. */
export async function compareWithChainsaw(
  chainsaw: string,
  count: number,
  ours: TimedRun[],
  out: string,
): Promise<void> {
  const theirs: number[][] = [];
  while (theirs.length < count) theirs.push(await runChainsaw(chainsaw, out));
  const oursBy = (withQuiet: boolean): number[][] =>
    ours.map(({ receipt }) =>
      receipt.phases
        .filter(({ name }) => name.startsWith("step:"))
        .map(({ durationMs, quietMs = 0 }) => durationMs - (withQuiet ? 0 : quietMs)),
    );
  const columns = [oursBy(false), theirs, oursBy(true)];
  const sum = (times: number[]): number => times.reduce((total, ms) => total + ms, 0);
  printTable(
    "Against Chainsaw",
    [
      "Step",
      `fleetproof, less quiet windows (${ours.length} runs)`,
      `Chainsaw (${count} runs)`,
      "fleetproof, with them",
    ],
    [
      ...STEPS.map((step, index) => [
        step,
        ...columns.map((runs) =>
          spread(
            runs.map((times) => times[index] ?? 0),
            2,
          ),
        ),
      ]),
      ["All", ...columns.map((runs) => spread(runs.map(sum), 2))],
    ],
  );
}

function runChainsaw(chainsaw: string, out: string): Promise<number[]> {
  return withFleet(async (fleet) => {
    const { kubeconfig } = fleet.cluster("management").access;
    const clusters = ["pilot", "second"].flatMap((name) => ["--cluster", `${name}=${kubeconfig}:${name}`]);
    const report = ["--report-format", "JSON", "--report-path", out, "--report-name", "chainsaw"];
    await execa(chainsaw, ["test", packagePath("bench/chainsaw"), "--no-color", ...clusters, ...report], {
      env: { KUBECONFIG: kubeconfig, HOME: out },
    });
    const { tests } = JSON.parse(readFileSync(join(out, "chainsaw.json"), "utf8")) as { tests: { steps: Span[] }[] };
    return STEPS.map((step) => {
      const span = tests[0]?.steps.find(({ name }) => name === step);
      if (!span) throw new Error(`Chainsaw's report has no step ${step}`);
      return Date.parse(span.endTime) - Date.parse(span.startTime);
    });
  });
}
