import { readFileSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "../../harness/util/package-root.ts";

/** Small rollouts. Each has a `scenario.yaml` whose first comments say what is right, and the `evidence/` of a real run. */
export const CASES = packagePath("test/fixtures/verdicts");

export function caseNamed(name: string, cases = CASES) {
  const directory = join(cases, name);
  const file = join(directory, "scenario.yaml");
  const head = Object.fromEntries(
    [...readFileSync(file, "utf8").matchAll(/^# (\w+): (.*)$/gm)].map((match) => match.slice(1)),
  );
  return {
    directory,
    file,
    statuses: (head.run ?? head.plan).split(".")[0].split("|").map(Number),
    prints: head.prints && new RegExp(head.prints),
    secret: head.secret && new RegExp(head.secret),
    lasts: Number(head.lasts ?? 0),
  };
}

/** The claims that fail in each case that must. */
export const FAILING = {
  "addition-outlasts-upgrade": ["upgrade/available/east"],
  "autoscaler-fight": ["install/settled/east"],
  "autoscaler-fight-unwatched": ["install/settled/east"],
  "caught-up-unexpectedly": ["resume/expect-shop/west"],
  "chart-objects-changed": ["drop-service/stays-healthy/east"],
  "collateral-delete": ["pull-request/intact-shop/one"],
  "custom-object-edited": ["edit/stays-healthy/east", "edit/compliance-shop/east"],
  "declared-too-little": ["upgrade/nothing-destroyed/east"],
  "disconnected-cluster-reached": ["upgrade/provisioned/west", "upgrade/release/west", "upgrade/available/west"],
  "empty-map-filled": ["narrow/stays-healthy/east", "narrow/compliance-shop/east"],
  "failed-job": ["first/available/east", "first/gate"],
  "false-removed": ["loosen/stays-healthy/east"],
  "hook-written-over": ["other/intact-shop/east"],
  "interruption-holds-others": ["upgrade/finishes/east"],
  "kustomized-object-edited": ["edit/stays-healthy/east", "edit/compliance-shop/east"],
  "list-grown": ["loosen/stays-healthy/east"],
  "locked-out-cluster-reached": ["upgrade/provisioned/west", "upgrade/release/west", "upgrade/available/west"],
  "management-object-deleted": ["lose/stays-healthy/east"],
  "missing-secret": ["install/available/one"],
  "never-omitted-zero": ["add/never-1/east"],
  "never-without-namespace": ["add/never-1/east"],
  "only-hooks": ["install/available/east"],
  "optional-reference-missing": ["install/available/east"],
  "paused-cluster-drifts": ["drift/reported/west", "drift/restored/west", "drift/recovered/west"],
  "paused-cluster-reached": ["upgrade/redeployed/west"],
  "pod-never-starts": ["install/available/east"],
  "reconnected-cluster-lags": ["reconnect/available-shop/west"],
  "reference-missing": ["install/provisioned/east"],
  "registry-away-reached": ["upgrade/provisioned/west", "upgrade/release/west", "upgrade/available/west"],
  "registry-back-refused": ["back/provisioned-shop/west"],
  "restart-redeploys-nothing": ["restart/redeployed/west"],
  "resumed-cluster-refuses": ["resume/provisioned-shop/west", "resume/nothing-destroyed/west"],
  "secret-in-error": ["install/provisioned/east"],
  "template-error": ["install/provisioned/one"],
  "template-object-edited": ["edit/stays-healthy/east", "edit/compliance-shop/east"],
  "template-renders-nothing": ["first/available/east", "first/gate"],
  "upgrade-wipes-release": ["upgrade/nothing-destroyed/east"],
  "values-break-schema": ["install/provisioned/east", "install/gate"],
  "variable-added": ["add/stays-healthy/east", "add/compliance-shop/east"],
};
