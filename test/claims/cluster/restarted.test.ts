import { expect, test } from "vitest";
import { Evidence } from "../../support/evidence.ts";
import { committedRun } from "../../support/receipts.ts";

const upgrade = () => new Evidence(committedRun("sveltos-upgrade"));

test("an object that the new controller changes fails the upgrade, though it is as rendered", () => {
  const run = upgrade();
  const last = run.latest("deploy", { cluster: "east", kind: "Deployment", name: "admission" });
  const changes = [{ path: "metadata.labels.new", to: "label" }];
  run.insertBefore(run.end("upgrade"), {
    ...last,
    change: "modified",
    deployed: { ...last.deployed, changes, by: ["manager"] },
  });
  expect(run.judge()["upgrade/unchanged/east"]).toMatchObject({
    verdict: "fail",
    observed: expect.stringContaining("metadata.labels.new"),
  });
});

test("the same program is no upgrade", () => {
  const run = upgrade();
  run.action("upgrade", "sveltos-started").data = run.action("upgrade", "sveltos-stopped").data;
  expect(run.verdicts()["upgrade/restarted"]).toBe("fail");
});
