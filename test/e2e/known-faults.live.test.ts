import { expect, test } from "vitest";
import { runScenario } from "../support/run.ts";

/** The first claim shows the fault. Any others rest on the same release. */
const FAULTS = [
  {
    name: "endless-upgrades",
    fails: ["retries/throughout-same-release"],
    shows: /Secret web\/sh\.helm\.release\.v1\.web\.v\d+ was (created|deleted)/,
  },
  {
    name: "removed-values",
    fails: ["remove-values/release", "remove-values/available"],
    shows: /deployed at Helm revision 2, replicas is 3 and not unset/,
  },
  {
    name: "excluded-field-absent",
    fails: ["upgrade/provisioned", "upgrade/release", "upgrade/available"],
    shows: /error in remove for path: '\/spec\/replicas'/,
  },
  { name: "stranded-release", fails: ["delete-profile/withdrawn"], shows: /release widgets\/widget is still there/ },
  {
    name: "wiped-release",
    fails: ["upgrade/nothing-destroyed"],
    shows: /PersistentVolumeClaim store\/data was deleted and made again/,
  },
];

test.concurrent.each(FAULTS)("Sveltos is caught in $name", async ({ name, fails, shows }) => {
  const run = await runScenario(`scenarios/known-faults/${name}.yaml`);

  expect(run.status, run.stderr).toBe(1);
  const unmet = run.receipt.claims.filter(({ verdict }) => verdict !== "pass").map(({ id, verdict }) => [id, verdict]);
  expect(unmet).toEqual(fails.map((claim) => [`${claim}/staging`, "fail"]));
  expect(run.claim(`${fails[0]}/staging`).observed).toMatch(shows);
});
