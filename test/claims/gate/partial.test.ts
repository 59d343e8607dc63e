import { expect, test } from "vitest";
import { Evidence, verdictsOf } from "../../support/evidence.ts";
import { committedRun } from "../../support/receipts.ts";

const verdictsIf = verdictsOf("max-update");

// Sveltos picks which cluster goes first.
const real = new Evidence(committedRun("max-update"));
const [write] = real.during("unhealthy", { actor: "sveltos", resource: "deployments" });
const reached = write.cluster;
const [waiting, alsoWaiting] = real.step("unhealthy").among.filter((cluster) => cluster !== reached);
const failsOrWaits = (cluster: string) => `unhealthy/fails-or-waits/${cluster}`;

test.each([{ count: 2 }, { failsWith: "another cause" }, { quietMs: 3_600_000 }])(
  "the count is not shown for a step with %j",
  (other) => {
    expect(verdictsIf((run) => Object.assign(run.step("unhealthy"), other))["unhealthy/count"]).toBe("inconclusive");
  },
);

test("one write to a second cluster is one cluster too many", () => {
  const verdicts = verdictsIf((run) => {
    run.insertBefore(run.end("unhealthy"), { ...write, cluster: waiting });
    run.timeOut("unhealthy");
  });
  expect(verdicts).toMatchObject({
    "unhealthy/count": "fail",
    [failsOrWaits(waiting)]: "fail",
    [failsOrWaits(alsoWaiting)]: "pass",
    [failsOrWaits(reached)]: "pass",
  });
});

test("the cluster that is reached must fail for the named cause", () => {
  const verdicts = verdictsIf((run) => {
    run.step("unhealthy").failsWith = "another cause";
    run.timeOut("unhealthy");
  });
  expect(verdicts).toMatchObject({ [failsOrWaits(reached)]: "fail", [failsOrWaits(waiting)]: "pass" });
});

test("a failure that has cleared keeps nobody waiting", () => {
  const verdicts = verdictsIf((run) => {
    const failed = run.latest("unhealthy", { kind: "ClusterSummary", name: `addon-sveltos-${reached}` });
    const features = { Helm: { status: "Provisioned", hash: failed.facts.features.Helm.hash } };
    run.insertBefore(run.end("unhealthy"), { ...failed, facts: { ...failed.facts, features } });
    run.timeOut("unhealthy");
  });
  expect(verdicts).toMatchObject({ "unhealthy/count": "fail", [failsOrWaits(reached)]: "fail" });
});

test("a cluster that waits must stay available throughout", () => {
  const verdicts = verdictsIf((run) => {
    const healthy = run.latest("unhealthy", { cluster: waiting, kind: "Deployment", name: "background" });
    run.insertBefore(run.end("unhealthy"), { ...healthy, facts: { ...healthy.facts, available: 0 } }, healthy);
  });
  expect(verdicts).toMatchObject({ [failsOrWaits(waiting)]: "fail", [failsOrWaits(alsoWaiting)]: "pass" });
});
