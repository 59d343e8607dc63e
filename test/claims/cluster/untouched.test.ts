import { describe, expect, test } from "vitest";
import { History } from "../../../harness/evidence/history.ts";
import { changesOf } from "../../../harness/receipt/derive/changes.ts";
import { type Evidence, verdictsOf } from "../../support/evidence.ts";

const verdicts = verdictsOf("pilot-then-widen");
const LIB = "lib.projectsveltos.io";
/** In the step `widen`, `pilot` has the profile's release, and must be left alone. */
const [STEP, CLUSTER] = ["widen", "pilot"];
const CLAIM = `${STEP}/untouched/${CLUSTER}`;

const add = (run: Evidence, ...entries) => run.insertBefore(run.action(STEP, "began"), ...entries);
const latest = (run: Evidence, values: object) => run.latest(STEP, { type: "object", cluster: CLUSTER, ...values });
const by = (...names: string[]) => ({ managers: { all: names, last: names } });

function theirs(run: Evidence, more: object) {
  const place = { namespace: "kube-system", name: "theirs", uid: "theirs", change: "added" };
  return { ...latest(run, { kind: "Deployment" }), ...place, deployed: undefined, ...more };
}

function theirRelease(run: Evidence, more = {}) {
  const release = latest(run, { kind: "Release" });
  const facts = { ...release.facts, release: "theirs", manifest: [] };
  return { ...release, namespace: "kube-system", name: "theirs.v2", change: "added", facts, ...more };
}

function ourWorkload(run: Evidence, more: object) {
  const workload = run.all({ cluster: CLUSTER, kind: "Deployment" }).find(({ deployed }) => deployed);
  return { ...latest(run, { name: workload.name, kind: "Deployment" }), content: "other", ...more };
}

describe("with no audit log", () => {
  const unaudited = (edit: (run: Evidence) => unknown) =>
    verdicts((run) => {
      for (const cluster of run.all({ type: "cluster" })) cluster.audited = false;
      run.remove(...run.all({ type: "write" }));
      const { namespace, facts } = latest(run, { kind: "Release" });
      for (const summary of run.all({ kind: "ClusterSummary" }))
        summary.facts.releases = [`${namespace}/${facts.release}`];
      edit(run);
    });
  const helmOwned = { deployed: { release: "kube-system/theirs", by: ["manager"] }, ...by("manager") };

  test.each<[string, (run: Evidence) => object[]]>([
    ["nothing", () => []],
    ["another party's Helm upgrade", (run) => [theirRelease(run), theirs(run, helmOwned)]],
    ["the pruning of its history", (run) => [theirRelease(run, { change: "deleted" })]],
    ["its hook", (run) => [theirRelease(run), theirs(run, { deployed: { hook: true }, ...by("manager") })]],
    ["an operator named `manager`", (run) => [theirs(run, by("manager"))]],
    ["that operator's deletion", (run) => [theirs(run, { change: "deleted", ...by("manager") })]],
    ["its write to Sveltos's workload", (run) => [ourWorkload(run, by("manager (not Sveltos)"))]],
    ["a report", (run) => [theirs(run, { apiVersion: `${LIB}/v1beta1`, kind: "EventReport", ...by("manager") })]],
  ])("%s is no write by Sveltos", (_, entries) => {
    expect(unaudited((run) => add(run, ...entries(run)))[CLAIM]).toBe("pass");
  });

  test.each<[string, (run: Evidence) => object[]]>([
    ["an upgrade of its release", (run) => [{ ...latest(run, { kind: "Release" }), name: "v9", change: "added" }]],
    ["a change of its workload", (run) => [ourWorkload(run, by("manager"))]],
    ["a deletion of it", (run) => [ourWorkload(run, { change: "deleted", ...by("manager") })]],
    ["an apply of any object", (run) => [theirs(run, by("application/apply-patch"))]],
    ["a write in its own namespace", (run) => [theirs(run, { namespace: "projectsveltos", ...by("manager") })]],
    [
      "a release of a profile outside the scenario",
      (run) => {
        const summary = run.all({ kind: "ClusterSummary" }).find(({ facts }) => facts.cluster.endsWith(CLUSTER));
        const facts = { ...summary.facts, features: {}, releases: ["kube-system/theirs"] };
        return [{ ...summary, name: "outside", facts }, theirRelease(run)];
      },
    ],
  ])("%s is one", (_, entries) => {
    expect(unaudited((run) => add(run, ...entries(run)))[CLAIM]).toBe("fail");
  });

  test("any release may be Sveltos's in evidence that does not name them", () => {
    const judged = unaudited((run) => {
      for (const { facts } of run.all({ kind: "ClusterSummary" })) delete facts.releases;
      add(run, theirRelease(run));
    });
    expect(judged[CLAIM]).toBe("fail");
  });

  test.each([
    ["another party's", () => helmOwned, "pass"],
    ["Sveltos's", (run) => ({ deployed: ourWorkload(run, {}).deployed }), "fail"],
  ])("an object of %s release that is made again is its own to answer for", (_, owned, verdict) => {
    let changes = "";
    const judged = unaudited((run) => {
      const first = theirs(run, owned(run));
      add(run, first, { ...first, change: "deleted" }, { ...first, uid: "again" });
      const history = new History();
      for (const [index, entry] of run.records.entries()) history.append({ ...entry, seq: index + 1 });
      changes = JSON.stringify(changesOf(run.plan, history));
    });
    expect(judged[`${STEP}/nothing-destroyed/${CLUSTER}`]).toBe(verdict);
    expect(changes.includes("kube-system/theirs")).toBe(verdict === "fail");
  });
});

describe("in the audit log", () => {
  const write = (more: object) => ({
    ...{ type: "write", cluster: CLUSTER, actor: "sveltos", verb: "update", code: 200 },
    ...{ group: LIB, namespace: "projectsveltos", name: "x", ...more },
  });

  test.each([
    [{ resource: "healthcheckreports", subresource: "status" }, "pass"],
    [{ resource: "eventreports" }, "pass"],
    [{ resource: "classifierreports" }, "pass"],
    [{ resource: "reloaderreports", verb: "delete" }, "pass"],
    [{ resource: "healthchecks" }, "pass"],
    [{ resource: "eventsources" }, "pass"],
    [{ group: "", resource: "serviceaccounts", subresource: "token" }, "pass"],
    [{ group: "", resource: "serviceaccounts" }, "fail"],
    [{ resource: "resourcesummaries" }, "fail"],
    [{ resource: "reloaders" }, "fail"],
    [{ group: "example.test", resource: "healthchecks" }, "fail"],
    [{ group: "apps", resource: "deployments" }, "fail"],
  ])("the write %j by Sveltos's identity gives %s", (more, verdict) => {
    expect(verdicts((run) => add(run, write(more)))[CLAIM]).toBe(verdict);
  });

  test("a HealthCheck that a profile deploys is no other manager's", () => {
    const judged = verdicts((run) => {
      const deployed = { by: ["application/apply-patch"] };
      const check = theirs(run, { apiVersion: `${LIB}/v1beta1`, kind: "HealthCheck", name: "x", deployed });
      const watch = { type: "watch", cluster: CLUSTER, kind: `HealthCheck.${LIB}`, state: "synced" };
      add(run, { ...watch, resource: "healthchecks" }, check, write({ resource: "healthchecks" }));
    });
    expect(judged[CLAIM]).toBe("fail");
  });

  test("a report does not show that Sveltos deployed anything", () => {
    const judged = verdicts((run) => {
      for (const one of run.all({ type: "write", cluster: CLUSTER, actor: "sveltos" }))
        Object.assign(one, { group: LIB, resource: "eventreports" });
      run.timeOut("pilot");
    });
    expect(judged[`pilot/provisioned/${CLUSTER}`]).toBe("fail");
  });
});
