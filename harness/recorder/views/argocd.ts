import type { ApplicationFacts } from "../../evidence/facts.ts";
import type { KubeObject } from "../../kube/objects.ts";
import { valueAt } from "../../util/field-path.ts";
import { objectsIn, textOf } from "../../util/json.ts";
import { type Quote, quoteAll } from "../../util/quote.ts";

export function applicationFacts(application: KubeObject, quote: Quote): ApplicationFacts {
  const status = (path: string): string | undefined => textOf(valueAt(application, `status.${path}`));
  const phase = status("operationState.phase");
  const conditions = objectsIn(valueAt(application, "status.conditions")).map(({ message }) => message);
  // No delivery removes an object that only an earlier revision had, which Argo CD counts as out of sync.
  const unsynced = objectsIn(valueAt(application, "status.resources")).filter(
    (resource) => resource.status !== "Synced",
  );
  const onlyLeftovers =
    status("sync.status") === "OutOfSync" && unsynced.length > 0 && unsynced.every((it) => it.requiresPruning === true);
  return {
    sync: onlyLeftovers ? "Synced" : status("sync.status"),
    revision: status("sync.revision"),
    phase,
    applied: status("operationState.syncResult.revision"),
    messages: quoteAll([...conditions, phase === "Succeeded" ? undefined : status("operationState.message")], quote),
  };
}
