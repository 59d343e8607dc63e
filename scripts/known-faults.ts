import { readText } from "../harness/files/text.ts";
import type { Receipt } from "../harness/receipt/schema.ts";
import { InputError } from "../harness/util/errors.ts";

/** The ids in `<scenario>.fails`, one on each line. The first shows the fault, and any others rest on the same release. */
export function namedClaims(scenarioFile: string): string[] {
  const file = scenarioFile.replace(/\.\w+$/, ".fails");
  const ids = readText(file).match(/\S+/g);
  if (!ids) throw new InputError("it names no claim", { file });
  return ids;
}

/** Each way in which a run is not the known fault. There is none only if exactly the named claims failed. */
export function departures(named: string[], status: number | undefined, { run, claims, phases }: Receipt): string[] {
  const verdicts = new Map(claims.map(({ id, verdict }) => [id, verdict]));
  // A failure outranks a broken environment, so the exit status alone would hide one.
  const ranToItsEnd = run.outcome === "finished" || run.outcome === "halted";
  // A step stops soon after a claim has failed, whether or not a slow machine has let the others be met.
  const halted = phases.filter(({ outcome, faults }) => outcome === "halted" && !faults).map(({ name }) => name);
  const cutShort = claims.flatMap(({ id, step, verdict }) =>
    verdict === "inconclusive" && halted.includes(`step:${step}`) && !named.includes(id) ? [id] : [],
  );
  return [
    ...(status === 1 ? [] : [`exit status: ${status}, expected 1`]),
    ...(ranToItsEnd ? [] : [`outcome: ${run.outcome}, expected finished or halted`]),
    ...[...new Set([...named, ...verdicts.keys()])].flatMap((id) => {
      const [verdict = "no such claim", expected] = [verdicts.get(id), named.includes(id) ? "fail" : "pass"];
      return verdict === expected || cutShort.includes(id) ? [] : [`${id}: ${verdict}, expected ${expected}`];
    }),
  ];
}
