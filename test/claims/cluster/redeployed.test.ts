import { expect, test } from "vitest";
import { verdictsOf } from "../../support/evidence.ts";

const verdictsIf = verdictsOf("pause-on-failure");

test.each([
  [["Provisioning", "Provisioned"], "pass"],
  [[], "fail"],
  [["Provisioning"], "fail"],
  [["Provisioning", "Failed"], "fail"],
])("where a step says that it reaches a cluster, the statuses %j give `redeployed` %s", (statuses, verdict) => {
  const verdicts = verdictsIf((run) => {
    run.step("add-quota").reaches = ["staging-a"];
    const summary = run.latest("add-quota", { kind: "ClusterSummary", name: "addon-staging-sveltos-staging-a" });
    for (const status of statuses) {
      const features = { Helm: { status, hash: "another" } };
      run.insertBefore(run.end("add-quota"), { ...summary, facts: { ...summary.facts, features } });
    }
    run.timeOut("add-quota");
  });
  expect(verdicts["add-quota/redeployed/staging-a"]).toBe(verdict);
});
