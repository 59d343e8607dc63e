import { createInterface } from "node:readline";
import type { KubeClient } from "../../clients/kube/client.ts";
import type { Supervisor } from "../../host/supervisor.ts";
import { POD, refOf } from "../../kube/objects.ts";
import { ADDON_CONTROLLER } from "../../sveltos/names.ts";
import { valueAt } from "../../util/field-path.ts";
import { textOf } from "../../util/json.ts";
import { followFile } from "./audit-file.ts";

const DAY_MS = 86_400_000;

/** Gives the lines of the addon-controller's log as they come. It is a process of the run's own, or else a Deployment. */
export async function followControllerLog(
  client: KubeClient,
  supervisor: Supervisor,
  onLine: (line: string) => void,
  signal: AbortSignal,
): Promise<void> {
  const { name, namespace } = ADDON_CONTROLLER;
  const child = supervisor.children().find((one) => one.name === name);
  if (child) return followFile(child.logFile, onLine, signal);
  const pods = (await client.list({ ...POD, namespace }, signal)).items.filter(({ metadata }) =>
    metadata.name.startsWith(`${name}-`),
  );
  await Promise.all(
    pods.map(async (pod) => {
      const query = { container: textOf(valueAt(pod, "spec.containers[0].name")), follow: "true", tailLines: "0" };
      const input = await client.transport.open(
        { path: `${await client.pathOf(refOf(pod))}/log`, query, signal },
        DAY_MS,
      );
      for await (const line of createInterface({ input })) onLine(line);
    }),
  );
}
