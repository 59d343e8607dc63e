import type { Condition, KeyCondition } from "../../plan/step.ts";
import { counted, listed } from "../../util/words.ts";
import { broken, type Claim, pending, satisfied } from "../claim.ts";

export function keyClaim(condition: Condition & KeyCondition): Claim {
  const { id, cluster, authority, nodes } = condition;
  return {
    name: id,
    cluster,
    says: `When the step ends, a search of ${cluster} does not find the private key of ${authority}.`,
    expected: `in no ConfigMap, Secret or workload${nodes.length > 0 ? ", and in no node's trust store" : ""}, plain or encoded`,
    standIns: nodes.length > 0 ? ["node-agent", "node-systems"] : [],
    reads: [cluster],
    check(window) {
      const searches = window.actions("key-sought", cluster).filter(({ data }) => data.authority === authority);
      const found = searches.find(({ data }) => data.foundIn.length > 0);
      if (found) return broken(`it is in ${listed(found.data.foundIn)}`, found);
      const last = searches.at(-1);
      if (!last || last.data.objects === 0) return pending("no object was searched", last);
      return satisfied(`not in ${counted(last.data.objects, "object")} and ${counted(last.data.files, "file")}`, last);
    },
  };
}
