import { expect, test } from "vitest";
import { packagePath } from "../../harness/util/package-root.ts";
import { expectPass, runScenario, variantOf } from "../support/run.ts";
import { observedAt, runWithStrayRevision } from "../support/waves.ts";

const SCENARIO = "scenarios/rollback-and-hold.ts";

test.concurrent("one cluster returns to its first revision, and stays there while the others advance", async () => {
  const run = await runScenario(packagePath(SCENARIO));

  expectPass(run);
  const [first, , back] = run.receipt.records.find(({ name }) => name === "west").revisions;
  expect(back.published[0].ociDigest).toBe(first.published[0].ociDigest);
  expect(back).toMatchObject({ refusals: [{ step: "roll-back" }], approvals: [{ by: "on-call" }] });
  expect(observedAt(run.receipt, "closing")).toEqual([
    "prod-a: r3, Provisioned; background.replicas=3 (pass)",
    "prod-b: r3, Provisioned; background.replicas=3 (pass)",
    "prod-c: r3, Provisioned; background.replicas=1 (pass)",
  ]);
  expect(run.claim("closing/accounted").observed).toMatch(
    /^3 clusters: prod-a, prod-b on east\/r3-\w+; prod-c held at west/,
  );
});

test.concurrent("a held cluster that moves fails the run", async () => {
  const shorter = [
    ['"prod-a", "prod-b"', '"prod-a"'],
    [/ {4}wave\("update-east".*\n/, ""],
    [', from: "east"', ""],
  ];
  const file = variantOf(SCENARIO, { [SCENARIO]: shorter });
  const { receipt, why, failed } = await runWithStrayRevision(file, {
    during: "advance-east",
    record: "west",
    number: 2,
  });

  expect(receipt.verdict, why).toBe("fail");
  expect(failed).toContain("advance-east/held/prod-c");
  expect(failed.filter((id) => !/^advance-east\/.*\/prod-c$/.test(id))).toEqual([]);
});
