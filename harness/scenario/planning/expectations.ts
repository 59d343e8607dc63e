import type { ObjectRef } from "../../kube/objects.ts";
import { hashSecrets } from "../../kube/secrets.ts";
import type { Expectation, Watch } from "../../plan/plan.ts";
import { formatPath, parsePath } from "../../util/field-path.ts";
import type { JsonObject } from "../../util/json.ts";
import type { Planner } from "../planner.ts";

/** Has an object's fields recorded, and gives their values in the form that the evidence will hold. */
export function planExpectation(
  planner: Planner,
  { fields = {}, ...ref }: ObjectRef & { fields?: JsonObject },
  on: Watch["on"] = "workload",
): Expectation {
  const planned = plannedFields(planner, ref.kind, fields);
  planner.watch({ ...ref, on, fields: Object.keys(planned) });
  return { ...ref, fields: planned };
}

/** One spelling for each path, and secret values sealed. */
export function plannedFields(planner: Planner, kind: string, fields: JsonObject): JsonObject {
  return Object.fromEntries(
    Object.entries(fields).map(([text, value]) => {
      const path = parsePath(text);
      return [formatPath(path), hashSecrets(value, kind, path, planner.secrets)];
    }),
  );
}
