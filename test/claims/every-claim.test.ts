import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { chooseTrials, madeToFail } from "../../harness/falsify/trials.ts";
import { packagePath } from "../../harness/util/package-root.ts";
import { CASES, caseNamed } from "../support/cases.ts";
import { Evidence } from "../support/evidence.ts";
import { committedRun } from "../support/receipts.ts";

const SCENARIOS = [
  "pilot-then-widen",
  "pilot-then-widen-argocd",
  "env-rollout",
  "pause-on-failure",
  "rollback-and-hold",
  "max-update",
  "ca-propagation",
  "shared-operator",
  "classifier-lifecycle",
  "large-fleet",
  "sveltos-upgrade",
];
const directories = [
  ...readdirSync(CASES).map((name) => caseNamed(name).directory),
  ...SCENARIOS.map((name) => committedRun(name)),
];

/** A claim's name, less the record, CA or number that it is about. */
const kindOf = (id: string) =>
  /^(provisioned|release|resources|available|selects|baseline|intact|left|compliance|expect|never|lacks-key|(eventually|throughout)(-(dis)?trusts)?)(?=-|$)|.*/.exec(
    id.split("/")[1],
  )[0];

/** For each kind, the first real run in which such a claim passed. */
const passed = new Map();
const sabotaged = new Set();
for (const directory of directories) {
  const run = new Evidence(directory);
  for (const id of chooseTrials(run.plan).flatMap(madeToFail)) sabotaged.add(kindOf(id));
  for (const claim of Object.values(run.judge({ recount: false })))
    if (claim.verdict === "pass" && !passed.has(kindOf(claim.id))) passed.set(kindOf(claim.id), { directory, claim });
}

const writeBySveltos = (run: Evidence, { step, cluster }) =>
  run.insertBefore(run.end(step), {
    type: "write",
    cluster,
    actor: "sveltos",
    verb: "create",
    group: "",
    resource: "pods",
    code: 201,
  });

/** Any other claim must fail when what it cites is taken out, with all other versions of the objects among that. */
const EDITS = {
  "undisturbed-or-counted": writeBySveltos,
  "unwritten-while-paused": writeBySveltos,
  held: writeBySveltos,
  "sits-out": (run: Evidence, { evidence }) => {
    const summary = evidence.map((seq) => run.records[seq - 1]).find(({ kind }) => kind === "ClusterSummary");
    for (const feature of Object.values(summary.facts.features)) feature.status = "Provisioned";
  },
  "data-kept": (run: Evidence, { step }) => run.step(step).mayRemove.splice(0),
};

function removeCited(run: Evidence, { evidence }): void {
  const cited = evidence
    .map((seq) => run.records[seq - 1])
    .filter(({ type }) => !["barrier", "step-end"].includes(type));
  const isVersionOf = (entry, other) =>
    ["type", "cluster", "kind", "namespace", "name"].every((key) => entry[key] === other[key]);
  run.remove(
    ...run.records.filter((entry) =>
      cited.some((other) => entry === other || (other.type !== "action" && isVersionOf(entry, other))),
    ),
  );
}

test.each([...passed.keys()].filter((kind) => !sabotaged.has(kind)))(
  "%s fails on real evidence that is edited",
  (kind) => {
    const { directory, claim } = passed.get(kind);
    const run = new Evidence(directory);
    (EDITS[kind] ?? removeCited)(run, claim);
    run.timeOut(claim.step);
    expect(run.verdicts()[claim.id]).toBe("fail");
  },
);

test("every kind of claim has a sabotage, or is tried above or beside its own code", () => {
  const sources = ["claims", "steps"].flatMap((directory) =>
    readdirSync(packagePath(`harness/${directory}`), { recursive: true, encoding: "utf8" })
      .filter((file) => file.endsWith(".ts"))
      .map((file) => readFileSync(packagePath(`harness/${directory}/${file}`), "utf8")),
  );
  const kinds = sources.flatMap((text) =>
    [...text.matchAll(/name: "([a-z-]+)",\s+(cluster|says)/g)].map((match) => match[1]),
  );
  expect(kinds.length).toBeGreaterThan(40);
  // No committed run has this one: cluster/redeployed.test.ts adds it to real evidence.
  expect(kinds.filter((kind) => !passed.has(kind) && !sabotaged.has(kind)).sort()).toEqual(["redeployed"]);
});
