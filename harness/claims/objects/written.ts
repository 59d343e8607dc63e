import type { RecordOf } from "../../evidence/entries.ts";
import type { Version } from "../../evidence/facts.ts";
import type { Window } from "../../evidence/window.ts";
import { describeRef, type ObjectRef, objectKey } from "../../kube/objects.ts";
import { type DeedOf, targetsOf } from "../../scenario/plan-general.ts";
import { isProfile } from "../../sveltos/kinds.ts";
import { listed } from "../../util/words.ts";
import { allOf, broken, type Claim, type Finding, pending, satisfied } from "../claim.ts";
import { asStored, describeFields } from "../cluster/objects.ts";

export function appliedClaim(deed: DeedOf<"apply" | "make-authority">, cluster: string): Claim {
  const targets = targetsOf(deed);
  const names = listed(targets.map(describeRef));
  const what = deed.kind === "apply" ? "The step's objects are applied" : "A new certificate authority is stored";
  return {
    name: "applied",
    cluster,
    says: `${what} on ${cluster}, and that is seen to land.`,
    expected: names,
    standIns: [],
    reads: [cluster],
    check: (window) =>
      allOf(targets.map((ref) => landed(window, cluster, ref, (version) => satisfied(describeRef(ref), version)))),
  };
}

export function patchedClaim({ target, set, remove }: DeedOf<"patch">, cluster: string): Claim {
  const paths = { ...set, ...Object.fromEntries(remove.map((path) => [path, undefined])) };
  return {
    name: "patched",
    cluster,
    says: `${describeRef(target)} is changed on ${cluster}, and that is seen to land.`,
    expected: describeFields(paths, set),
    standIns: [],
    reads: [cluster],
    check: (window) =>
      landed(window, cluster, target, (version) => {
        // The removal of a list's item moves the next one to its path.
        const took =
          Object.entries(set).every(([path, value]) => asStored(value, version.fields[path])) &&
          remove.every((path) => version.fields[path] === undefined || /\[\d+\]$/.test(path));
        const observed = describeFields(paths, version.fields);
        if (!window.contains(version)) return broken(`the patch changed nothing: ${observed}`, version);
        return took ? satisfied(observed, version) : broken(`the server stored ${observed}`, version);
      }),
  };
}

/** A profile's finalizer waits for the withdrawal, which has claims of its own. */
export function deletedClaim({ target }: DeedOf<"delete">, cluster: string): Claim {
  const mayLinger = isProfile(target);
  return {
    name: "deleted",
    cluster,
    says: `${describeRef(target)} is deleted on ${cluster}, and that is seen to land.`,
    expected: mayLinger ? "it was there, and is gone or marked for deletion" : "it was there, and is gone",
    standIns: [],
    reads: [cluster],
    check: (window) =>
      afterWrite(window, cluster, target, (write) => {
        const last = window.changes(cluster, target).findLast(({ uid }) => uid === write.data.uid);
        if (last?.change === "deleted") return satisfied("it is gone", write, last);
        if (!last?.deleting) return pending("the watch shows no deletion", write);
        return (mayLinger ? satisfied : pending)("it is marked for deletion", write, last);
      }),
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
  judge: (write: RecordOf<"action">) => Finding,
): Finding {
  const find = (action: string): RecordOf<"action"> | undefined =>
    window.history.actions(window.step, action, cluster).find(({ data }) => data.object === objectKey(ref));
  const [write, rejected] = [find("wrote"), find("write-refused")];
  if (rejected) return broken(`${cluster} refused it: ${rejected.data.message}`, rejected);
  return write ? judge(write) : pending(`${describeRef(ref)} was not written`);
}
