import { expect, test } from "vitest";
import { packagePath } from "../../harness/util/package-root.ts";
import { departures, namedClaims } from "../../scripts/known-faults.ts";
import { runScenario } from "../support/run.ts";

/** What the first of each fault's named claims must observe. */
const SHOWS = {
  "endless-upgrades": /Secret web\/sh\.helm\.release\.v1\.web\.v\d+ was (created|deleted)/,
  "lost-values": /admission.replicas is 3 and not 2/,
  "removed-values": /deployed at Helm revision 2, replicas is 3 and not unset/,
  "excluded-field-absent": /error in remove for path: '\/spec\/replicas'/,
  "stale-kubeconfig": /asked for the client to provide credentials/,
  "stranded-release": /release widgets\/widget is still there/,
  "wiped-release": /PersistentVolumeClaim store\/data was deleted and made again/,
};

const EARLY = "install/provisioned/staging";

test.concurrent.each(Object.entries(SHOWS))("Sveltos is caught in %s", async (name, shows) => {
  const file = packagePath(`scenarios/known-faults/${name}.yaml`);
  const named = namedClaims(file);
  const run = await runScenario(file);

  // If Sveltos loses a race with its own status, it retries the install as an upgrade, and meets this fault a step early.
  const isEarly = name === "excluded-field-absent" && run.failed.includes(EARLY);
  if (isEarly) expect([run.status, run.failed], run.stderr).toEqual([1, [EARLY]]);
  else expect(departures(named, run.status, run.receipt), run.stderr).toEqual([]);
  expect(run.claim(isEarly ? EARLY : named[0]).observed).toMatch(shows);
});
