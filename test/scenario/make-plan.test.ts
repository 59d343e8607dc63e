import { expect, test } from "vitest";
import { objectionsTo } from "../../harness/plan/objections.ts";
import { loadPlan } from "../../harness/runner/load.ts";
import { packagePath } from "../../harness/util/package-root.ts";
import { variantOf } from "../support/run.ts";

const SCENARIO = "scenarios/pilot-then-widen.yaml";
const [PILOT, STAGING] = ["manifests/addon/pilot.yaml", "manifests/addon/staging.yaml"];

const planOf = async (edits) => (await loadPlan(variantOf(SCENARIO, edits))).plan;
const digestsOf = ({ revisions }) => revisions.map(({ digest, ociDigest }) => [digest, ociDigest]);
const shipped = (await loadPlan(packagePath(SCENARIO))).plan;

test("comments, line ends, key order and server-set fields leave the digests as they are", async () => {
  const plan = await planOf({
    [PILOT]: [
      [/^(apiVersion.*\n)(kind.*\n)/, "\ufeff# a comment\n$2$1"],
      ["  name: addon\n", '  name: addon\n  uid: "1"\n  resourceVersion: "7"\n'],
      [/$/, "status: {matchingClusters: []}\n"],
      [/\n/g, "\r\n"],
    ],
    "manifests/charts/addon/templates/deployments.yaml": [[/\n/g, "\r\n"]],
  });
  expect(digestsOf(plan)).toEqual(digestsOf(shipped));
});

test("a change to a local chart is another revision, though the profile is the same", async () => {
  const plan = await planOf({ "manifests/charts/addon/values.yaml": [["replicas: 1", "replicas: 2"]] });
  expect(plan.revisions[0].objects).toEqual(shipped.revisions[0].objects);
  expect(plan.revisions[0].digest).not.toBe(shipped.revisions[0].digest);
});

test("changesOnly is exact in both directions", async () => {
  const objections = async (edits) => {
    const { revisions, steps } = await planOf(edits);
    return objectionsTo(revisions[1], steps[1]);
  };
  expect(await objections({})).toEqual([]);
  expect(await objections({ [STAGING]: [["  syncMode:", "  tier: 5\n  syncMode:"]] })).toEqual([
    "spec.tier changes too",
  ]);
  expect(await objections({ [SCENARIO]: [["matchLabels.rollout]", "matchLabels.rollout, spec.tier]"]] })).toEqual([
    "spec.tier does not change",
  ]);
});

test.each([
  [
    "an unknown field",
    ["reaches: [pilot]", "reaches: [pilot]\n      expects: []"],
    /yaml:17: .*expects.*did you mean "expect"/i,
  ],
  ["an unknown cluster", ["reaches: [second]", "reaches: [secnod]"], /yaml:25: unknown cluster "secnod".*"second"/],
  ["no approval", [/ {6}approval.*\n/, ""], /yaml:1[23]: .*approval/],
  ["the reserved name", ["name: second", "name: management"], /yaml:8: .*management/],
  ["a missing file", ["addon/staging.yaml", "addon/stage.yaml"], /yaml:22: .*stage\.yaml/],
  ["two steps of one name", ["name: widen", "name: pilot"], /yaml:2[01]: two steps are named "pilot"/],
  ["a drift to the planned value", ["{spec.replicas: 1}", "{spec.replicas: 3}"], /yaml:32: .*no drift/],
  ["nothing to prove", [/reaches: \[pilot\][\s\S]*/, "reaches: []\n"], /yaml:1[12]: there is nothing to prove/],
  ["a duration with no unit", ["timeout: 5m", 'timeout: "300"'], /yaml:10: .*duration/],
])("%s is refused, with file, line and cause", async (_, edit, message) => {
  await expect(planOf({ [SCENARIO]: [edit] })).rejects.toMatchObject({
    name: "InputError",
    message: expect.stringMatching(message),
  });
});
