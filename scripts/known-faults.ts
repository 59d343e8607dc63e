import { z } from "zod";
import { readDocument } from "../harness/files/documents.ts";
import { validate } from "../harness/files/validate.ts";
import type { Receipt } from "../harness/receipt/schema.ts";
import { sveltosVersion } from "../harness/steps/fields/common.ts";
import { DEFAULT_VERSION, type VersionName } from "../harness/sveltos/versions.ts";

const faultSchema = z.strictObject({
  /** Those that have the fault. */
  versions: z.array(sveltosVersion).min(1),
  /** The first shows the fault, and any others rest on the same release. */
  fails: z.array(z.string()).min(1),
  /** What fails on the other versions. */
  otherwise: z.array(z.string()).default([]),
});

/** The ids that `<scenario>.fails` says must fail on this version. */
export function namedClaims(scenarioFile: string, version: VersionName = DEFAULT_VERSION): string[] {
  const { versions, fails, otherwise } = validate(faultSchema, readDocument(scenarioFile.replace(/\.\w+$/, ".fails")));
  return versions.includes(version) ? fails : otherwise;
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
  const wanted = named.length > 0 ? 1 : 0;
  return [
    ...(status === wanted ? [] : [`exit status: ${status}, expected ${wanted}`]),
    ...(ranToItsEnd ? [] : [`outcome: ${run.outcome}, expected finished or halted`]),
    ...[...new Set([...named, ...verdicts.keys()])].flatMap((id) => {
      const [verdict = "no such claim", expected] = [verdicts.get(id), named.includes(id) ? "fail" : "pass"];
      return verdict === expected || cutShort.includes(id) ? [] : [`${id}: ${verdict}, expected ${expected}`];
    }),
  ];
}
