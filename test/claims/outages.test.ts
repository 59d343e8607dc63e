import { expect, test } from "vitest";
import { caseNamed } from "../support/cases.ts";
import { Evidence } from "../support/evidence.ts";

function verdictsAfter(name: string, edit: (run: Evidence) => unknown) {
  const run = new Evidence(caseNamed(name).directory);
  edit(run);
  return run.verdicts();
}

function moveBefore(run: Evidence, mark, entry): void {
  run.remove(entry);
  run.insertBefore(mark, entry);
}

const WEST = { kind: "ClusterSummary", name: "shop-sveltos-west" };

test("an outage that did not take is inconclusive", () => {
  const verdicts = verdictsAfter("disconnected-records-move", (run) => {
    for (const step of ["disconnect", "break"]) delete run.action(step, "outage-began").data.refusal;
  });
  expect(verdicts).toMatchObject({
    "disconnect/disconnected/west": "inconclusive",
    "break/credentials-broken/west": "inconclusive",
  });
});

test("an outage that did not end is inconclusive", () => {
  const verdicts = verdictsAfter("disconnected-records-move", (run) => {
    run.action("reconnect", "outage-ended").data.refusal = "connect ECONNREFUSED";
  });
  expect(verdicts["reconnect/reconnected/west"]).toBe("inconclusive");
});

test("a write by Sveltos to a cluster that is cut off fails", () => {
  const verdicts = verdictsAfter("disconnected-records-move", (run) =>
    run.insertBefore(run.action("come", "began"), run.during("install", { cluster: "west", actor: "sveltos" })[0]),
  );
  expect(verdicts["come/untouched/west"]).toBe("fail");
});

test("Provisioned for a revision that was sat out fails, even if it is taken back", () => {
  const verdicts = verdictsAfter("registry-away-in-part", (run) => {
    const last = run.latest("upgrade", WEST);
    const lie = structuredClone(last);
    lie.facts.features.Helm = { status: "Provisioned", hash: last.facts.features.Helm.hash };
    run.insertBefore(last, lie);
  });
  expect(verdicts["upgrade/sits-out/west"]).toBe("fail");
});

test("a cluster has not caught up if it is Provisioned with the hash from before its outage", () => {
  const verdicts = verdictsAfter("reconnected-cluster-lags", (run) => {
    run.latest("reconnect", WEST).facts.features = run.latest("install", WEST).facts.features;
  });
  expect(verdicts["reconnect/provisioned-shop/west"]).toBe("fail");
});

test("an interruption that comes after the rollout proves nothing", () => {
  const verdicts = verdictsAfter("interrupted-every-way", (run) =>
    moveBefore(run, run.end("cut"), run.action("cut", "outage-began")),
  );
  expect(verdicts["cut/interrupted"]).toBe("inconclusive");
});

test("an interruption that comes before the rollout fails", () => {
  const verdicts = verdictsAfter("interrupted-every-way", (run) =>
    moveBefore(run, run.action("cut", "approved"), run.action("cut", "outage-began")),
  );
  expect(verdicts["cut/interrupted"]).toBe("fail");
});

test("a spared cluster that finishes only after the outage fails", () => {
  const verdicts = verdictsAfter("interrupted-every-way", (run) =>
    moveBefore(run, run.action("cut", "outage-began"), run.action("cut", "outage-ended")),
  );
  expect(verdicts["cut/finishes/east"]).toBe("fail");
});
