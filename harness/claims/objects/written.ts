import type { Action } from "../../evidence/actions.ts";
import type { Version } from "../../evidence/facts.ts";
import type { Window } from "../../evidence/window.ts";
import { describeRef, type ObjectRef, objectKey } from "../../kube/objects.ts";
import { listed } from "../../util/words.ts";
import { allOf, broken, type Claim, type Finding, pending, satisfied } from "../claim.ts";

export function storedClaim(what: string, targets: ObjectRef[], cluster: string): Claim {
  return {
    name: "applied",
    cluster,
    says: `${what} on ${cluster}, and that is seen to land.`,
    expected: listed(targets.map(describeRef)),
    reads: [cluster],
    check: (window) =>
      allOf(targets.map((ref) => landed(window, cluster, ref, (version) => satisfied(describeRef(ref), version)))),
  };
}

/** Judges the first recorded version that holds the step's write. */
export function landed(window: Window, cluster: string, ref: ObjectRef, judge: (version: Version) => Finding): Finding {
  return afterWrite(window, cluster, ref, (write) => {
    const version = window
      .versions(cluster, ref)
      .find(({ seq, uid, rv }) => seq <= window.to && uid === write.data.uid && Number(rv) >= Number(write.data.rv));
    return version ? judge(version) : pending(`the watch does not show the write to ${describeRef(ref)}`, write);
  });
}

export function afterWrite(
  window: Window,
  cluster: string,
  ref: ObjectRef,
  judge: (write: Action<"wrote">) => Finding,
): Finding {
  const isOfRef = ({ data }: Action<"wrote" | "write-refused">): boolean => data.object === objectKey(ref);
  const refusal = window.actions("write-refused", cluster).find(isOfRef);
  if (refusal) return broken(`${cluster} refused it: ${refusal.data.message}`, refusal);
  const write = window.actions("wrote", cluster).find(isOfRef);
  return write ? judge(write) : pending(`${describeRef(ref)} was not written`);
}
