import { packagePath } from "../../harness/util/package-root.ts";
import { PILOT_THEN_WIDEN } from "../command.ts";

/** A scenario whose right verdict is known. */
export interface Subject {
  name: string;
  file: string;
  /** A workload cluster that it rolls out to. */
  cluster: string;
  /** The one step whose claims must fail. With none, the scenario must pass. */
  failsIn?: string;
  /** What the harness prints as each part of the run begins, and how long that part lasts at the least. */
  stages: { begins: string; ms: number }[];
}

const START = { begins: "control planes", ms: 3000 };

export const MAIN_PROOF: Subject = {
  name: "pilot-then-widen",
  file: PILOT_THEN_WIDEN,
  cluster: "pilot",
  stages: [
    START,
    { begins: "step pilot", ms: 11_000 },
    { begins: "step widen", ms: 11_000 },
    { begins: "step drift", ms: 9000 },
  ],
};

/** Each fails only if something happens in a window, so a stall could hide its fault. */
export const MUST_FAIL: [Subject, Subject] = [
  {
    name: "frozen-stand-ins",
    file: packagePath("test/fixtures/faults/frozen-stand-ins/scenario.yaml"),
    cluster: "east",
    failsIn: "scale",
    stages: [START, { begins: "step first", ms: 11_000 }, { begins: "step scale", ms: 3000 }],
  },
  {
    name: "endless-upgrades",
    file: packagePath("scenarios/known-faults/endless-upgrades.yaml"),
    cluster: "staging",
    failsIn: "retries",
    stages: [START, { begins: "step install", ms: 11_000 }, { begins: "step retries", ms: 3000 }],
  },
];
