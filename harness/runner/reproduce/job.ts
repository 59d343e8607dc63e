import { join } from "node:path";
import { envelopesOf } from "../../claims/revision/approval.ts";
import { historyOf } from "../../evidence/history.ts";
import type { Secrets } from "../../kube/secrets.ts";
import { EVIDENCE_DIRECTORY, PLAN_FILE } from "../../receipt/layout.ts";
import type { Run } from "../../receipt/read-run.ts";
import { cluster, name } from "../../steps/fields/common.ts";
import { ADDON_CONTROLLER } from "../../sveltos/names.ts";
import { versionNamed } from "../../sveltos/versions.ts";
import { InputError } from "../../util/errors.ts";
import { quoted } from "../../util/words.ts";
import type { Job } from "../types.ts";
import { supplySecrets } from "./secrets.ts";

/** The job that runs a receipt's plan again. It needs nothing but the run's directory and the secret values. */
export function jobToReproduce(
  { file, receipt, plan, records }: Run,
  secretFiles: string[],
  planned?: Map<string, Secrets>,
): Job {
  if (receipt.sabotage) {
    const fix = `run \`fleetproof falsify SCENARIO --only ${receipt.sabotage.name}\``;
    throw new InputError(`this run was sabotaged on purpose; to repeat it, ${fix}`, { file });
  }
  // These names become paths on this machine, and the plan comes from somebody else.
  const clusters = [...plan.clusters, ...plan.laterClusters];
  const bad =
    [plan, ...clusters.flatMap(({ nodes }) => nodes ?? [])].find((named) => !name.safeParse(named.name).success) ??
    clusters.find((named) => !cluster.shape.name.safeParse(named.name).success);
  if (bad)
    throw new InputError(`no scenario could have given the name ${quoted(bad.name)}`, {
      file: join(file, "..", EVIDENCE_DIRECTORY, PLAN_FILE),
    });
  // Existing clusters had a version that no plan names.
  const controller = receipt.components.find((one) => one.name === ADDON_CONTROLLER.name);
  const history = historyOf(records);
  return {
    plan,
    secrets: supplySecrets(plan, secretFiles, planned),
    approvals: new Map(plan.revisions.map(({ id }) => [id, envelopesOf(history, id)])),
    reproduces: { id: receipt.run.id, sources: receipt.sources, sveltosVersion: versionNamed(controller?.version) },
  };
}
