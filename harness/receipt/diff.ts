import type { Plan } from "../plan/plan.ts";
import { differingPaths, formatPath, valueAt } from "../util/field-path.ts";
import { type Json, sameJson } from "../util/json.ts";
import { notRealLines } from "./not-real-text.ts";
import type { Receipt } from "./schema.ts";

/** A side that lacks the thing has no value. */
export interface Difference {
  what: string;
  a?: Json;
  b?: Json;
}

export interface ReceiptDiff {
  /** Nothing that must match differs. */
  matches: boolean;
  /** Inputs, digests, claims and verdicts. */
  mustMatch: Difference[];
  /** Times, ids, the provider and what it is made of, the words for what was seen, and what only one judge claims. */
  mayDiffer: Difference[];
}

type Facts = [what: string, value: Json | undefined][];

/** With the plans, a difference in the scenario's digest is traced to the fields that cause it. */
export function diffReceipts(a: Receipt, b: Receipt, plans?: [Plan, Plan]): ReceiptDiff {
  // A provider fetches sources of its own, such as Sveltos's manifest. Those that both runs used must be the same.
  const sources = differences(sourcesOf(a), sourcesOf(b));
  const inBoth = (one: Difference): boolean => one.a !== undefined && one.b !== undefined;
  // Likewise, one judge may make claims and matrix rows that another does not.
  const verdicts = differences(verdictsOf(a), verdictsOf(b));
  const isComparable = (one: Difference): boolean => a.run.judge === b.run.judge || inBoth(one);
  // One scenario on two versions of Sveltos is compared by what they did, each object included.
  const planned = plans ? planDifferences(...plans) : [];
  const isOtherVersion = planned.length === 1 && planned[0]?.what === "plan sveltosVersion";
  const isOfVersion = ({ what }: Difference): boolean =>
    isOtherVersion && /^(scenario digest|plan sveltosVersion|source (sveltos|addon-controller).*)$/.test(what);
  const objects = a.changes && b.changes ? differences(objectsOf(a), objectsOf(b)) : [];
  const inputsAndVerdicts = [
    ...differences(essentialsOf(a), essentialsOf(b)),
    ...verdicts.filter(isComparable),
    ...sources.filter(inBoth),
    ...planned,
  ];
  const mustMatch = [...inputsAndVerdicts.filter((one) => !isOfVersion(one)), ...(isOtherVersion ? objects : [])];
  const mayDiffer = [
    ...inputsAndVerdicts.filter(isOfVersion),
    ...differences(circumstancesOf(a), circumstancesOf(b)),
    ...verdicts.filter((one) => !isComparable(one)),
    ...sources.filter((one) => !inBoth(one)),
    ...differences(observationsOf(a), observationsOf(b)).filter(inBoth),
    ...(isOtherVersion ? [] : objects),
  ];
  return { matches: mustMatch.length === 0, mustMatch, mayDiffer };
}

function essentialsOf({ verdict, sabotage, scenario, fleet, records }: Receipt): Facts {
  return [
    ["verdict", verdict],
    ["sabotage", sabotage?.name],
    ["scenario", scenario.name],
    ["scenario digest", scenario.digest],
    ["delivery", scenario.delivery],
    ["fleet size", fleet.size],
    ...records.flatMap(({ name: record, revisions }) =>
      revisions.flatMap(
        ({ name, digest, ociDigest, checks, approvals, published }): Facts => [
          [`revision ${record}/${name}`, { digest, ociDigest }],
          [`revision ${record}/${name} checks`, Object.fromEntries(checks.map((check) => [check.name, check.result]))],
          [`revision ${record}/${name} approvals`, approvals.map(({ by, digest }) => ({ by, digest }))],
          [`revision ${record}/${name} published`, published.map((one) => one.ociDigest)],
        ],
      ),
    ),
  ];
}

function verdictsOf({ claims, matrix }: Receipt): Facts {
  return [
    ...claims.map(({ id, verdict }): Facts[0] => [`claim ${id}`, verdict]),
    ...matrix.map((row): Facts[0] => [`matrix ${row.checkpoint}/${row.cluster}`, row.verdict]),
  ];
}

function objectsOf({ changes = [] }: Receipt): Facts {
  return changes.flatMap(({ step, clusters, objects }) =>
    clusters.flatMap((cluster) =>
      objects.map(({ object, change, fields = [] }): Facts[0] => [
        `object ${step}/${cluster} ${object}`,
        [change, ...fields.map(({ path, to }) => `${path}=${JSON.stringify(to) ?? "unset"}`)].join("; "),
      ]),
    ),
  );
}

function sourcesOf({ sources }: Receipt): Facts {
  return sources.map(({ name, digest }) => [`source ${name}`, digest]);
}

function circumstancesOf(receipt: Receipt): Facts {
  const { run, standIns, fleet, components, accommodations, phases, evidence } = receipt;
  return [
    ...Object.entries(run).map(([name, value]): Facts[0] => [`run ${name}`, value]),
    ["stand-ins", standIns],
    ...notRealLines(receipt),
    ["Kubernetes version", fleet.kubernetesVersion],
    ...components.map(({ name, kind, version, digest }): Facts[0] => [
      `component ${name}`,
      `${kind} ${version} ${digest}`,
    ]),
    ["accommodations", accommodations],
    ...phases.map(({ name, durationMs }): Facts[0] => [`phase ${name}, in ms`, durationMs]),
    ["evidence records", evidence.records],
  ];
}

function observationsOf({ claims, matrix }: Receipt): Facts {
  return [
    ...claims.map(({ id, observed }): Facts[0] => [`observed ${id}`, observed]),
    ...matrix.map((row): Facts[0] => [`observed ${row.checkpoint}/${row.cluster}`, row.observed]),
  ];
}

function planDifferences(...plans: [Plan, Plan]): Difference[] {
  const [a, b] = plans as Json[];
  return differingPaths(a, b).map((path) => ({
    what: `plan ${formatPath(path)}`,
    a: valueAt(a, path),
    b: valueAt(b, path),
  }));
}

function differences(factsOfA: Facts, factsOfB: Facts): Difference[] {
  const [a, b] = [byName(factsOfA), byName(factsOfB)];
  return [...new Set([...a.keys(), ...b.keys()])]
    .map((what) => ({ what, a: a.get(what), b: b.get(what) }))
    .filter((one) => !sameJson(one.a, one.b));
}

/** A name that recurs is numbered, so that no fact hides another. */
function byName(facts: Facts): Map<string, Json | undefined> {
  const counts = new Map<string, number>();
  return new Map(
    facts.map(([what, value]) => {
      const count = (counts.get(what) ?? 0) + 1;
      counts.set(what, count);
      return [count === 1 ? what : `${what} (${count})`, value];
    }),
  );
}
