import { registrationOf } from "../../claims/cluster/registration.ts";
import { setFields } from "../../clients/kube/set-fields.ts";
import { MANAGEMENT } from "../../kube/objects.ts";
import { restoreSecrets } from "../../kube/secrets.ts";
import { inspectAfter, inspectBefore } from "../../runner/ca/inspect.ts";
import { makeAuthority, objectsOf } from "../../runner/ca/make-ca.ts";
import type { Acted, StepContext } from "../../runner/context.ts";
import { applyAll, remove, write } from "../../runner/writes.ts";
import type { GeneralStep } from "../../scenario/plan-general.ts";

export async function actGeneral(step: GeneralStep, context: StepContext): Promise<Acted> {
  const deadline = performance.now() + step.timeoutMs;
  if (step.kind === "make-authority") await makeAuthority(step.name, context);
  await inspectBefore(step, context);
  const done = await Promise.all(deedsOf(step, context));
  if (!done.every(Boolean)) return "halted";
  context.record("began");
  await inspectAfter(step, deadline, context);
  return "acted";
}

/** Each gives false if a server refused it. */
function deedsOf(step: GeneralStep, context: StepContext): Promise<boolean>[] {
  const { secrets, window, signal } = context;
  switch (step.kind) {
    case "apply":
      return step.clusters.map((cluster) => applyAll(cluster, restoreSecrets(step.objects, secrets), context));
    case "make-authority":
      return step.clusters.map((cluster) => applyAll(cluster, objectsOf(step.name, step.targets, context), context));
    case "patch": {
      const fields = {
        ...restoreSecrets(step.set, secrets),
        ...Object.fromEntries(step.remove.map((path) => [path, undefined])),
      };
      return step.clusters.map((cluster) =>
        write(cluster, step.target, context, ({ client }) => setFields(client, step.target, fields, { signal })),
      );
    }
    case "delete":
      return step.clusters.map((cluster) => remove(cluster, step.target, context));
    case "label":
      return step.changes.map(({ cluster, labels }) => {
        const ref = registrationOf(window, cluster);
        return write(MANAGEMENT, ref, context, ({ client }) => client.patch(ref, { metadata: { labels } }, { signal }));
      });
    case "add-cluster":
      return step.clusters.map((cluster) => join(cluster, context));
    case "remove-cluster":
      return step.clusters.map((cluster) => remove(MANAGEMENT, registrationOf(window, cluster), context));
    case "expect":
      return [];
  }
}

/** Recording starts before Sveltos knows the cluster, so that no write is missed. */
async function join(name: string, { plan, fleet, startRecording }: StepContext): Promise<boolean> {
  const spec = plan.laterClusters.find((cluster) => cluster.name === name);
  if (!spec) throw new RangeError(`The plan has no cluster ${name} to add`);
  await startRecording(await fleet.addCluster(spec), spec.namespace);
  await fleet.register(spec);
  return true;
}
